package likeness.cluster;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import likeness.index.LinkType;
import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;
import likeness.store.Dataset;

/**
 * Clusters as they grow, refusing any merge that the user's answers, rules or one-to-one links forbid. Threads may
 * work at once on clusters that never meet.
 */
final class MergeGuard {
    private final DisjointSets sets;

    /** Under one-to-one links, a bit for each source that a cluster holds. Clusters go by their lowest profile. */
    private final long[] sources;

    /** For each cluster, the {@link Pair}s ruled different that have a profile in it. */
    private final Map<Integer, LongArrayList> cannotLink = new ConcurrentHashMap<>();

    private final HeldValues[] heldValues;

    MergeGuard(Dataset dataset, LinkType linkType, Constraints constraints, AppliedRules rules) {
        sets = new DisjointSets(dataset.size());
        sources = new long[linkType.on(dataset) == LinkType.ONE_TO_ONE ? dataset.size() : 0];
        Arrays.setAll(sources, profile -> 1L << dataset.sourceOf(profile));
        for (long pair : constraints.different()) {
            cannotLink
                    .computeIfAbsent(Pair.left(pair), unused -> new LongArrayList())
                    .add(pair);
            cannotLink
                    .computeIfAbsent(Pair.right(pair), unused -> new LongArrayList())
                    .add(pair);
        }
        heldValues = rules.parting().stream().map(HeldValues::new).toArray(HeldValues[]::new);
    }

    int find(int profile) {
        return sets.find(profile);
    }

    /** Joins the two profiles' clusters unless that is forbidden, and tells whether it did. */
    boolean tryMerge(int a, int b) {
        return find(a) != find(b) && obstacle(a, b).isEmpty() && force(a, b);
    }

    /** Joins the two profiles' clusters, and tells whether they were apart. */
    boolean force(int a, int b) {
        int kept = Math.min(find(a), find(b));
        int gone = Math.max(find(a), find(b));
        if (!sets.join(kept, gone)) {
            return false;
        }
        if (sources.length > 0) {
            sources[kept] |= sources[gone];
        }
        LongArrayList moved = cannotLink.isEmpty() ? null : cannotLink.remove(gone);
        if (moved != null) {
            cannotLink.computeIfAbsent(kept, unused -> new LongArrayList()).addAll(moved);
        }
        for (HeldValues values : heldValues) {
            values.merge(kept, gone);
        }
        return true;
    }

    /** What forbids joining the clusters of two profiles that are apart. */
    Optional<Obstacle> obstacle(int a, int b) {
        int first = find(a);
        int second = find(b);
        Optional<Obstacle> answer = cannotLink.isEmpty() ? Optional.empty() : answerBetween(first, second);
        if (answer.isPresent()) {
            return answer;
        }
        Optional<HardRule> rule = ruleAgainst(first, second);
        if (rule.isPresent()) {
            return rule.map(Obstacle.Ruled::new);
        }
        long shared = sources.length == 0 ? 0 : sources[first] & sources[second];
        return shared == 0
                ? Optional.empty()
                : Optional.of(new Obstacle.SharedSource(Long.numberOfTrailingZeros(shared)));
    }

    /** The first rule that forbids joining the clusters of two profiles that are apart. */
    Optional<HardRule> ruleAgainst(int a, int b) {
        for (HeldValues values : heldValues) {
            if (values.forbids(find(a), find(b))) {
                return Optional.of(values.rule());
            }
        }
        return Optional.empty();
    }

    private Optional<Obstacle> answerBetween(int first, int second) {
        LongArrayList own = cannotLink.get(first);
        LongArrayList other = cannotLink.get(second);
        if (own == null || other == null) {
            return Optional.empty();
        }
        return (own.size() <= other.size() ? own : other)
                .longStream()
                .filter(pair -> Pair.of(find(Pair.left(pair)), find(Pair.right(pair))) == Pair.of(first, second))
                .<Obstacle>mapToObj(Obstacle.Answered::new)
                .findFirst();
    }
}
