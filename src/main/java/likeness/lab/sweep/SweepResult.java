package likeness.lab.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import likeness.ga.Goal;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.text.EnumNames;
import likeness.work.InputException;

/**
 * The runs of a sweep that have finished, in the order of their variants and seeds.
 *
 * @param notes what was left out, and why
 */
public record SweepResult(SweepPlan plan, List<SweepRun> runs, List<String> notes) {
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

    /** The one kind of model that the combinations train, unless they train several, whose losses do not compare. */
    Optional<ModelKind> soleKind() {
        List<String> kinds = plan.axes().stream()
                .filter(axis -> axis.setting() == Setting.KIND)
                .map(SweepAxis::values)
                .findFirst()
                .orElse(List.of(plan.base().text(Setting.KIND)));
        return kinds.size() == 1 ? Optional.of(EnumNames.parse(ModelKind.class, kinds.get(0))) : Optional.empty();
    }

    /** The entrants whose curves are on one scale: none if several kinds of model are compared. */
    public List<Entrant> withComparableCurves() {
        Optional<ModelKind> kind = soleKind();
        return entrants().stream()
                .filter(entrant ->
                        kind.equals(Optional.of(entrant.variant().settings().kind())))
                .toList();
    }

    /** Whether the curves hold losses or strengths. */
    public Goal goal() {
        return runs.isEmpty() ? Goal.LEAST_LOSS : runs.get(0).curve().goal();
    }

    public double floor() {
        return runs.isEmpty() ? 0 : runs.get(0).curve().floor();
    }
}
