package likeness.cluster;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import likeness.index.LinkType;
import likeness.pairs.Groups;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.Dataset;

/** Makes the merges that hold at any threshold, in the order of their rank: answers, rules, and then identical profiles. */
final class CertainMerges {
    private static final double ALWAYS = Double.POSITIVE_INFINITY;

    /** Where rules part a group into many clusters, a profile tries only so many, which keeps the time linear. */
    private static final int MOST_TRIED = 32;

    private final Dataset dataset;
    private final AppliedRules rules;
    private final MergeGuard guard;
    private final Merges merges;
    private final List<Conflict> conflicts = new ArrayList<>();

    CertainMerges(Dataset dataset, AppliedRules rules, MergeGuard guard, Merges merges) {
        this.dataset = dataset;
        this.rules = rules;
        this.guard = guard;
        this.merges = merges;
    }

    /** Joins what answers and rules join, and tells where a rule gave way. */
    List<Conflict> obey(Constraints answers, ScoredPairs links) {
        for (long pair : answers.same()) {
            Optional<HardRule> broken = guard.ruleAgainst(Pair.left(pair), Pair.right(pair));
            if (guard.force(Pair.left(pair), Pair.right(pair))) {
                merges.add(Pair.left(pair), Pair.right(pair), ALWAYS);
                broken.ifPresent(rule -> conflicts.add(new Conflict.Overruled(pair, rule)));
            }
        }
        if (!rules.joining().isEmpty()) {
            // A row that could go with either of two that must stay apart goes with the one that it is most like.
            ScoredPairs agreeing = links.filter(link ->
                    rules.joiningRule(links.left(link), links.right(link)).isPresent());
            for (int link : agreeing.bestFirst()) {
                tryMerge(agreeing.left(link), agreeing.right(link));
            }
            rules.joining().forEach(this::joinAgreeing);
        }
        return conflicts;
    }

    void joinCopies(LinkType linkType) {
        if (rules.parting().isEmpty()) {
            joinEarliestCopies(linkType.on(dataset) == LinkType.ONE_TO_ONE);
        } else {
            int[] firstCopies = new int[dataset.size()];
            Arrays.setAll(firstCopies, profile -> dataset.hasValues(profile) ? dataset.firstCopy(profile) : -1);
            forEachGroup(firstCopies, this::joinAll);
        }
    }

    private void joinAgreeing(RuleValues values) {
        forEachGroup(values.groups(), members -> {
            IntList apart = joinAll(members);
            int first = apart.getInt(0);
            for (int other : apart) {
                if (!tryMerge(first, other)) {
                    guard.obstacle(first, other)
                            .ifPresent(obstacle -> conflicts.add(
                                    new Conflict.Blocked(Pair.of(first, other), values.rule(), obstacle)));
                }
            }
        });
    }

    private static void forEachGroup(int[] groupOf, Consumer<int[]> action) {
        Groups groups = Groups.of(groupOf);
        for (int group = 0; group < groups.count(); group++) {
            if (groups.size(group) > 1) {
                action.accept(groups.members(group));
            }
        }
    }

    /** Joins the profiles as far as is allowed, and gives one of each cluster that remains. */
    private IntList joinAll(int[] members) {
        // Profiles that the parting rules treat alike become neighbours, and those with no value come last.
        IntArrays.stableSort(members, this::compareRuleValues);
        IntList apart = new IntArrayList();
        IntSet seen = new IntOpenHashSet();
        for (int member : members) {
            boolean isPlaced = seen.contains(guard.find(member));
            for (int i = apart.size() - 1; !isPlaced && i >= Math.max(0, apart.size() - MOST_TRIED); i--) {
                isPlaced = tryMerge(apart.getInt(i), member);
            }
            if (!isPlaced) {
                apart.add(member);
            }
            seen.add(guard.find(member));
        }
        return apart;
    }

    private int compareRuleValues(int a, int b) {
        for (RuleValues values : rules.parting()) {
            int order = Arrays.compare(values.of(b), values.of(a));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    /**
     * Joins each profile to the earliest of its copies whose cluster may take it. Under one-to-one links a cluster
     * takes one profile of a source, so the search resumes where that source's last one stopped.
     */
    private void joinEarliestCopies(boolean oneToOne) {
        int[] firstOpen = new int[dataset.sources().size()];
        for (int profile = 1; profile < dataset.size(); profile++) {
            if (!dataset.hasValues(profile) || dataset.firstCopy(profile) == profile) {
                continue;
            }
            int source = dataset.sourceOf(profile);
            int copy = Math.max(dataset.firstCopy(profile), firstOpen[source]);
            while (copy < profile && !tryMerge(copy, profile)) {
                copy++;
            }
            firstOpen[source] = oneToOne ? copy : 0;
        }
    }

    /** Tells whether the two are in one cluster afterwards. */
    private boolean tryMerge(int a, int b) {
        if (guard.tryMerge(a, b)) {
            merges.add(a, b, ALWAYS);
        }
        return guard.find(a) == guard.find(b);
    }
}
