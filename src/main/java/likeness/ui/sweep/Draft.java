package likeness.ui.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.lab.sweep.SweepAxis;
import likeness.lab.sweep.SweepPlan;
import likeness.learn.Domain;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.ui.page.Formats;
import likeness.work.InputException;

/** A sweep's plan as it is being typed. The settings that are not varied are the sidebar's. */
record Draft(List<Line> lines, String seeds, boolean baselines, boolean holdsBack) {
    static final Draft FIRST =
            new Draft(List.of(Line.suggested(Setting.SELECTION)), Integer.toString(SweepPlan.USUAL_SEEDS), true, true);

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

    static Draft of(SweepPlan plan) {
        return new Draft(
                plan.axes().stream()
                        .map(axis -> new Line(axis.setting(), axis.text()))
                        .toList(),
                Integer.toString(plan.seeds()),
                plan.baselines(),
                plan.holdsBack());
    }

    SweepPlan plan(Settings base) {
        return new SweepPlan(base, axes(), seedCount(), baselines, holdsBack);
    }

    /** How many runs this makes, as in "3 × 2 × 30 seeds = 180 runs". Refuses what cannot be read. */
    String arithmetic() {
        List<SweepAxis> axes = axes();
        return axes.stream().map(axis -> axis.values().size() + " × ").collect(Collectors.joining())
                + Formats.count(seedCount(), "seed") + " = " + Formats.count(SweepPlan.runs(axes, seedCount()), "run");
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
        return new Draft(changed, seeds, baselines, holdsBack);
    }

    Draft withoutLine(int index) {
        List<Line> changed = new ArrayList<>(lines);
        changed.remove(index);
        return new Draft(changed, seeds, baselines, holdsBack);
    }

    private List<SweepAxis> axes() {
        return lines.stream()
                .map(line -> SweepAxis.parse(line.setting(), line.values()))
                .toList();
    }

    private int seedCount() {
        Domain counts = new Domain.Whole(1, SweepPlan.MAX_RUNS, false);
        return counts.parse(seeds.strip())
                .map(Integer::parseInt)
                .orElseThrow(() -> new InputException("Seeds must be " + counts.describe() + "."));
    }
}
