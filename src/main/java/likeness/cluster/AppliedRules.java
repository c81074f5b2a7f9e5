package likeness.cluster;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.pairs.Groups;
import likeness.schema.EveryColumn;
import likeness.store.Dataset;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.work.Work;

/** {@link HardRules} with the values that they go by in one dataset, which are read once. Immutable. */
public final class AppliedRules {
    public static final AppliedRules NONE = new AppliedRules(List.of());

    /** A value that joins more rows than this, and far more than the others do, is probably nobody's own. */
    private static final int CROWD = 12;

    private static final int TIMES_THE_USUAL = 5;
    private static final int MOST_CROWDS_NAMED = 3;

    private final List<RuleValues> all;
    private final List<RuleValues> parting;
    private final List<RuleValues> joining;

    private AppliedRules(List<RuleValues> all) {
        this.all = all;
        this.parting = ofKinds(HardRule.Kind.WITHIN, HardRule.Kind.NEVER_IF_DIFFERENT);
        this.joining = ofKinds(HardRule.Kind.ALWAYS_IF_SAME);
    }

    /** Refuses a rule whose column the data lacks. */
    public static AppliedRules of(HardRules rules, Dataset dataset, Work work) {
        if (rules.areNone()) {
            return NONE;
        }
        EveryColumn columns = EveryColumn.of(dataset);
        return new AppliedRules(rules.all().stream()
                .map(rule -> new RuleValues(rule, columns, work))
                .toList());
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** What the rules say of two profiles on their own. */
    public Answer verdict(int a, int b) {
        for (RuleValues values : parting) {
            if (values.forbids(values.of(a), values.of(b))) {
                return Answer.DIFFERENT;
            }
        }
        return joiningRule(a, b).isPresent() ? Answer.SAME : Answer.UNKNOWN;
    }

    /** The first "always" rule in whose column the two agree. */
    public Optional<HardRule> joiningRule(int a, int b) {
        for (RuleValues values : joining) {
            if (values.agree(a, b)) {
                return Optional.of(values.rule());
            }
        }
        return Optional.empty();
    }

    /** The dataset in blocks of the profiles that agree in every "within" column. */
    public Dataset blocked(Dataset dataset) {
        return dataset.inBlocks(ofKinds(HardRule.Kind.WITHIN).stream()
                .map(RuleValues::groups)
                .reduce(AppliedRules::intersect)
                .orElse(new int[0]));
    }

    /** What the rules do that their author may not expect. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (RuleValues values : ofKinds(HardRule.Kind.WITHIN)) {
            long blanks = values.blanks();
            if (blanks > 0) {
                warnings.add(
                        "With nothing in " + Wording.quote(values.rule().column()) + ", " + Wording.count(blanks, "row")
                                + " can match no other. To let blanks match, use the rule \"never if different\" instead of \"within\".");
            }
        }
        joining.forEach(values -> warnings.addAll(crowds(values)));
        return warnings;
    }

    List<RuleValues> parting() {
        return parting;
    }

    List<RuleValues> joining() {
        return joining;
    }

    private List<RuleValues> ofKinds(HardRule.Kind... kinds) {
        return all.stream()
                .filter(values -> List.of(kinds).contains(values.rule().kind()))
                .toList();
    }

    private static List<String> crowds(RuleValues values) {
        int[] groupOf = values.groups();
        Groups groups = Groups.of(groupOf);
        long blanks = values.blanks();
        double usual = (double) (groupOf.length - blanks) / Math.max(1, groups.count() - blanks);
        return IntStream.range(0, groups.count())
                .filter(group -> groups.size(group) > Math.max(CROWD, TIMES_THE_USUAL * usual))
                .boxed()
                .sorted(Comparator.comparingInt(group -> -groups.size(group)))
                .limit(MOST_CROWDS_NAMED)
                .map(group -> Wording.count(groups.size(group), "row") + " have "
                        + Wording.quote(values.written(groups.member(group, 0))) + " in "
                        + Wording.quote(values.rule().column())
                        + ", so your rule merges them. If that value is nobody's own, empty those cells.")
                .toList();
    }

    private static int[] intersect(int[] first, int[] second) {
        Long2IntMap numbers = new Long2IntOpenHashMap();
        int[] both = new int[first.length];
        Arrays.setAll(
                both,
                profile -> numbers.computeIfAbsent(
                        (long) first[profile] << Integer.SIZE | second[profile], unused -> numbers.size()));
        return both;
    }
}
