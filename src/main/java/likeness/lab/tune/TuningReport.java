package likeness.lab.tune;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.file.SafeFile;
import likeness.ga.Goal;
import likeness.lab.sweep.Rows;
import likeness.lab.sweep.Setup;
import likeness.lab.sweep.Standings;
import likeness.lab.sweep.SweepTables;
import likeness.lab.sweep.TaskSummary;
import likeness.lab.sweep.Variant;
import likeness.lab.sweep.Verdict;
import likeness.learn.Setting;
import likeness.text.Wording;
import likeness.work.Work;

/** A race in words, as a table and as files. It has at least one candidate. */
public record TuningReport(RaceResult tuning) {
    public static final String RACE = "race.csv";
    public static final List<String> FILES = List.of(RACE, SweepTables.VERDICT, SweepTables.SETUP);

    public Verdict verdict() {
        Candidate leader = tuning.candidates().get(0);
        boolean isStart = leader.values().equals(tuning.plan().startingValues());
        String spent = Wording.count(tuning.runs(), "run") + " of "
                + Wording.count(tuning.candidates().size(), "candidate");
        String name = isStart
                ? "Your settings, " + tuning.winner().name() + ","
                : tuning.winner().name();
        String headline = tuning.isOver()
                ? name + " won by " + measure() + ", after " + spent + "."
                : "Unfinished: " + name + (isStart ? " lead" : " leads") + " by " + measure() + ", after " + spent
                        + ".";
        List<String> details = new ArrayList<>();
        tuning.start().filter(start -> !isStart).ifPresent(start -> {
            int shared = Math.min(leader.splits(), start.splits());
            details.add("Its mean is " + format(leader.mean(shared)) + ", against " + format(start.mean(shared))
                    + " for your settings, on the " + Wording.count(shared, "split")
                    + " that both ran. It was chosen on those, so expect less.");
        });
        tuning.tested().forEach(tested -> details.add(describe(tested, isStart)));
        details.add("Iterated F-race, ordered by mean rank. Held back: "
                + tuning.plan().validation().describe()
                + ". A winner need not be better than the rest: a sweep with other seeds tests that.");
        details.addAll(tuning.notes());
        return new Verdict(headline, details);
    }

    /** Means on different numbers of splits do not compare, so each candidate is also set beside the leader on its own. */
    public Standings standings() {
        List<Candidate> candidates = tuning.candidates();
        Candidate leader = candidates.get(0);
        List<Standings.Line> lines = IntStream.range(0, candidates.size())
                .mapToObj(i -> {
                    Candidate candidate = candidates.get(i);
                    Variant variant = tuning.plan().variant(candidate.values());
                    int shared = Math.min(leader.splits(), candidate.splits());
                    return new Standings.Line(
                            i,
                            variant,
                            List.of(
                                    variant.name()
                                            + (candidate
                                                            .values()
                                                            .equals(tuning.plan()
                                                                    .startingValues())
                                                    ? ", yours"
                                                    : ""),
                                    Integer.toString(candidate.round()),
                                    Integer.toString(candidate.splits()),
                                    format(candidate.mean(candidate.splits())),
                                    i == 0 ? "" : format(leader.mean(shared) - candidate.mean(shared))));
                })
                .toList();
        return new Standings(List.of("Setting", "Round", "Splits", "Mean " + measure(), "Behind the first"), lines);
    }

    /** The winner's settings as flags of {@code train}. */
    public String flags() {
        return tuning.winner().settings().chosen().entrySet().stream()
                .map(setting -> "--" + setting.getKey().flag() + " " + setting.getValue())
                .collect(Collectors.joining(" "));
    }

    public void write(Path folder, Work work) {
        TuningPlan plan = tuning.plan();
        List<TaskSummary> tasks = tuning.tasks();
        List<List<Object>> rows = new ArrayList<>();
        for (int place = 0; place < tuning.candidates().size(); place++) {
            Candidate candidate = tuning.candidates().get(place);
            for (int split = 0; split < candidate.splits(); split++) {
                rows.add(Rows.cells(
                        place + 1,
                        candidate.values(),
                        candidate.round(),
                        split + 1,
                        tasks.get(split % tasks.size()).name(),
                        candidate.figures().get(split)));
            }
        }
        List<String> varied =
                plan.axes().stream().map(axis -> axis.setting().flag()).toList();
        Rows.of(
                        Rows.header(
                                "place",
                                varied,
                                "round",
                                "split",
                                "task",
                                "held_back_" + plan.criterion().column()),
                        rows,
                        Function.identity())
                .write(folder.resolve(RACE), work);
        SafeFile.write(
                folder.resolve(SweepTables.VERDICT), verdict().text() + "\nThe winner's flags: " + flags() + "\n");
        List<String> setup = new ArrayList<>(Setup.of(tasks, plan.base(), plan.axes()));
        setup.add("First seed: " + plan.base().text(Setting.SEED));
        setup.add("Held back: " + plan.validation().describe());
        setup.add("Runs: " + Wording.number(tuning.runs()) + " of a budget of " + Wording.number(plan.budget())
                + (tuning.isOver() ? "" : ", when the race was stopped"));
        SafeFile.write(folder.resolve(SweepTables.SETUP), String.join("\n", setup) + "\n");
    }

    private String describe(RaceResult.Tested tested, boolean isStart) {
        return tuning.plan().criterion().onTest(Optional.of(tested.task()))
                + (tested.task().isFolder() ? " of " + tested.task().name() : "") + ", which decided nothing: "
                + format(tested.winner())
                + (isStart ? "." : ", against " + format(tested.start()) + " with your settings.");
    }

    private String measure() {
        return tuning.plan().measure().phrase(Goal.LEAST_LOSS);
    }

    private String format(double figure) {
        return tuning.plan().criterion().format(figure);
    }
}
