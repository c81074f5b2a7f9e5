package likeness.ui.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.lab.sweep.Counts;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.SweepAxis;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.Validation;
import likeness.lab.tune.TuningPlan;
import likeness.learn.Domain;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.ui.page.Formats;
import likeness.work.InputException;

/** A sweep's plan as it is being typed. The settings that are not varied are the sidebar's. */
record Draft(List<Line> lines, String seeds, boolean baselines, boolean holdsBack, Scope scope) {
    static final Draft FIRST = new Draft(
            List.of(Line.suggested(Setting.SELECTION)),
            Integer.toString(SweepPlan.USUAL_SEEDS),
            true,
            true,
            Scope.FIRST);

    /**
     * The data, and how it is split.
     *
     * @param tasks the paths of folders; with none, the open data is the task
     * @param budget of a race
     */
    record Scope(List<String> tasks, String folds, String labels, String budget) {
        static final Scope FIRST = new Scope(
                List.of(), Integer.toString(Validation.USUAL_FOLDS), "", Integer.toString(TuningPlan.USUAL_BUDGET));

        /** A project may come from another system, whose paths this one cannot parse. */
        static String nameOf(String task) {
            return task.replaceFirst(".*[/\\\\]", "");
        }

        Scope withTasks(List<String> others) {
            return new Scope(List.copyOf(others), folds, labels, budget);
        }
    }

    /** One varied setting. */
    record Line(Setting setting, String values) {
        static Line suggested(Setting setting) {
            return new Line(
                    setting,
                    switch (setting) {
                        case SELECTION -> "best-together, wheel, tournament";
                        case TOURNAMENT_SIZE -> "2, 4, 8";
                        case POPULATION, GENERATIONS -> "25, 50, 100";
                        case EVALUATIONS -> "500, 1000, 2000";
                        case ELITE -> "0, 1, 2";
                        case MAX_RULES -> "3, 5, 10";
                        case RANK_PRESSURE -> "1.2, 1.6, 2";
                        case BRKGA_ELITE, BRKGA_MUTANTS, HELD_BACK_SHARE -> "0.1, 0.2, 0.3";
                        case BRKGA_BIAS -> "0.6, 0.7, 0.8";
                        default ->
                            setting.domain() instanceof Domain.Choice choice
                                    ? String.join(", ", choice.options())
                                    : setting.domain() instanceof Domain.Switch ? "on, off" : "0.1:0.9:0.2";
                    });
        }
    }

    Draft {
        lines = List.copyOf(lines);
    }

    /** The plan in place of this one, on the same data. */
    Draft replacedBy(SweepPlan plan) {
        return new Draft(
                plan.axes().stream()
                        .map(axis -> new Line(axis.setting(), axis.text()))
                        .toList(),
                Integer.toString(plan.seeds()),
                plan.baselines(),
                plan.holdsBack(),
                new Scope(
                        scope.tasks(),
                        Integer.toString(plan.validation().folds()),
                        plan.validation().labelsText(),
                        scope.budget()));
    }

    SweepPlan plan(Settings base) {
        return new SweepPlan(base, axes(), seedCount(), baselines, holdsBack, validation());
    }

    /** With nothing varied, the usual settings are tuned. */
    TuningPlan tuningPlan(Settings base, Measure measure) {
        return new TuningPlan(
                base,
                lines.isEmpty() ? TuningPlan.usualAxes(base) : axes(),
                TuningPlan.parseBudget(scope.budget()),
                measure,
                Validation.parse(scope.folds(), ""));
    }

    /** Whether this would vary, repeat and split as the plan does. What cannot be read is another plan. */
    boolean describes(SweepPlan plan) {
        try {
            return axes().equals(plan.axes())
                    && seedCount() == plan.seeds()
                    && holdsBack == plan.holdsBack()
                    && baselines == plan.baselines()
                    && validation().folds() == plan.validation().folds()
                    && validation().labels().equals(plan.validation().labels());
        } catch (InputException e) {
            return false;
        }
    }

    /** How many runs this makes, as in "3 × 2 × 30 seeds = 180 runs". Refuses what cannot be read. */
    String arithmetic() {
        List<SweepAxis> axes = axes();
        int tasks = scope.tasks().size();
        validation();
        return axes.stream().map(axis -> axis.values().size() + " × ").collect(Collectors.joining())
                + Formats.count(seedCount(), "seed") + (tasks == 0 ? "" : " × " + Formats.count(tasks, "task")) + " = "
                + Formats.count((long) Math.max(1, tasks) * SweepPlan.runs(axes, seedCount()), "run");
    }

    Draft within(Scope other) {
        return new Draft(lines, seeds, baselines, holdsBack, other);
    }

    /** The settings that may be varied and are not yet, the most often varied first. */
    List<Setting> unvaried() {
        return Stream.concat(
                        Stream.of(Setting.SELECTION, Setting.MUTATION_CHANCE, Setting.POPULATION),
                        Arrays.stream(Setting.values()))
                .distinct()
                .filter(setting ->
                        setting != Setting.SEED && lines.stream().noneMatch(line -> line.setting() == setting))
                .toList();
    }

    /** Puts a line at an index, which may be one past the last. */
    Draft withLine(int index, Line line) {
        List<Line> changed = new ArrayList<>(lines);
        changed.subList(index, Math.min(index + 1, lines.size())).clear();
        changed.add(index, line);
        return new Draft(changed, seeds, baselines, holdsBack, scope);
    }

    Draft withoutLine(int index) {
        List<Line> changed = new ArrayList<>(lines);
        changed.remove(index);
        return new Draft(changed, seeds, baselines, holdsBack, scope);
    }

    private List<SweepAxis> axes() {
        return lines.stream()
                .map(line -> SweepAxis.parse(line.setting(), line.values()))
                .toList();
    }

    private int seedCount() {
        return Counts.parse("Seeds", seeds, 1, SweepPlan.MAX_RUNS);
    }

    private Validation validation() {
        return Validation.parse(scope.folds(), scope.labels());
    }
}
