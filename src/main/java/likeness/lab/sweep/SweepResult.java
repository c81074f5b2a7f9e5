package likeness.lab.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import likeness.ga.Goal;
import likeness.learn.Objective;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;

/**
 * The runs of a sweep that have finished, in the order of their variants and seeds.
 *
 * @param notes what was left out, and why
 * @param task absent from what release 1.0.0 saved
 */
public record SweepResult(
        SweepPlan plan,
        List<SweepRun> runs,
        List<String> notes,
        @Nullable TaskSummary task) {
    public SweepResult {
        runs = List.copyOf(runs);
        notes = List.copyOf(notes);
        int variants = plan.variants().size();
        long place = -1;
        for (SweepRun run : runs) {
            long seedIndex = run.seed() - plan.seed(0);
            long next = (long) run.variant() * plan.seeds() + seedIndex;
            if (run.variant() >= variants || seedIndex < 0 || seedIndex >= plan.seeds() || next <= place) {
                throw new InputException("The sweep's runs do not fit its plan.");
            }
            place = next;
        }
    }

    public Optional<TaskSummary> summary() {
        return Optional.ofNullable(task);
    }

    /** The name of its task. */
    public String name() {
        return summary().map(TaskSummary::name).orElse("the training set");
    }

    /** How many of the plan's {@link SweepPlan#runs()} have finished. */
    public int finished() {
        int varied = plan.runs() / plan.seeds();
        return (int) runs.stream().filter(run -> run.variant() < varied).count();
    }

    /** Each variant that has a run, with its runs. */
    List<Entrant> entrants() {
        List<Variant> variants = plan.variants();
        Map<Integer, List<SweepRun>> runsOfVariant =
                runs.stream().collect(Collectors.groupingBy(SweepRun::variant, TreeMap::new, Collectors.toList()));
        return runsOfVariant.entrySet().stream()
                .map(own -> new Entrant(own.getKey(), variants.get(own.getKey()), own.getValue()))
                .toList();
    }

    /** What all the combinations optimise, unless their losses do not compare: those of several kinds of model, say. */
    public Optional<Objective> soleObjective() {
        List<Objective> objectives = SweepPlan.regimes(plan.base(), plan.axes()).stream()
                .map(Settings::objective)
                .distinct()
                .toList();
        boolean areSameEntities = plan.axes().stream().noneMatch(axis -> axis.setting() == Setting.HELD_BACK_SHARE);
        return objectives.size() == 1 && areSameEntities ? Optional.of(objectives.get(0)) : Optional.empty();
    }

    /** The entrants whose curves are on one scale: none if several kinds of model are compared. */
    public List<Entrant> withComparableCurves() {
        Predicate<Variant> isComparable = comparable();
        return entrants().stream()
                .filter(entrant -> isComparable.test(entrant.variant()))
                .toList();
    }

    /** Tells whether a variant's losses are on the scale of the combinations'. */
    Predicate<Variant> comparable() {
        Optional<Objective> objective = soleObjective();
        return variant -> objective.equals(Optional.of(variant.settings().objective()));
    }

    /** Whether the curves hold losses or strengths. */
    public Goal goal() {
        return runs.isEmpty() ? Goal.LEAST_LOSS : runs.get(0).curve().goal();
    }

    public double floor() {
        return runs.isEmpty() ? 0 : runs.get(0).curve().floor();
    }
}
