package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.text.Wording;

/** What a methods section needs of an experiment, a line for each fact: the version, the data and every setting. */
public final class Setup {
    private Setup() {}

    public static List<String> of(SweepReport report) {
        SweepPlan plan = report.plan();
        List<TaskSummary> tasks = report.tasks().stream()
                .flatMap(task -> task.result().summary().stream())
                .toList();
        List<String> lines = new ArrayList<>(of(tasks, plan.base(), plan.axes()));
        lines.add("Seeds: " + plan.seed(0) + " to " + plan.seed(plan.seeds() - 1));
        lines.add("Held back: " + (plan.holdsBack() ? plan.validation().describe() : "nothing"));
        lines.add("Runs: " + Wording.number(report.finished()) + " of " + Wording.number(report.planned())
                + (report.finished() < report.planned() ? ", so the sweep is incomplete" : ""));
        return lines;
    }

    public static List<String> of(List<TaskSummary> tasks, Settings base, List<SweepAxis> axes) {
        List<String> lines = new ArrayList<>();
        lines.add("Version: "
                + (tasks.isEmpty()
                        ? "one that recorded neither itself nor the data"
                        : "Likeness " + tasks.get(0).version()));
        for (TaskSummary task : tasks) {
            String of = task.isFolder() ? " of " + task.name() : "";
            lines.add("Training set" + of + ": " + task.training().describe());
            Optional.ofNullable(task.test()).ifPresent(test -> lines.add("Test set" + of + ": " + test.describe()));
        }
        axes.forEach(axis -> lines.add("Varied: " + axis.setting().flag() + " = " + axis.text()));
        lines.add("Fixed: "
                + fixed(base, axes).entrySet().stream()
                        .filter(entry -> entry.getKey() != Setting.SEED)
                        .map(entry -> entry.getKey().flag() + " = " + entry.getValue())
                        .collect(Collectors.joining(", ")));
        return lines;
    }

    /** The settings that these axes leave fixed, and that differ between the two. */
    public static List<Setting> changed(Settings before, Settings now, List<SweepAxis> axes) {
        Map<Setting, String> then = fixed(before, axes);
        Map<Setting, String> later = fixed(now, axes);
        if (!Objects.equals(then.get(Setting.KIND), later.get(Setting.KIND))) {
            return List.of(Setting.KIND);
        }
        return Arrays.stream(Setting.values())
                .filter(setting -> !Objects.equals(then.get(setting), later.get(setting)))
                .toList();
    }

    /** Each setting that has an effect and no axis. A default may follow a varied setting, and then has several values. */
    private static Map<Setting, String> fixed(Settings base, List<SweepAxis> axes) {
        Set<Setting> varied = axes.stream().map(SweepAxis::setting).collect(Collectors.toSet());
        List<Settings> all = SweepPlan.regimes(base, axes);
        Map<Setting, String> fixed = new EnumMap<>(Setting.class);
        for (Setting setting : Setting.values()) {
            List<String> values = all.stream()
                    .filter(setting::bearsOn)
                    .map(each -> each.text(setting))
                    .distinct()
                    .toList();
            if (!varied.contains(setting) && !values.isEmpty()) {
                fixed.put(setting, String.join(" or ", values));
            }
        }
        return fixed;
    }
}
