package likeness.score.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import likeness.compare.EncodedProfiles;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.score.network.Conditioned;
import likeness.score.network.Network;
import likeness.work.Work;

/**
 * All that one list offers a model, whatever its weights: the encoded profiles, the pairs worth comparing, and the prior
 * as this list has adapted it.
 *
 * @param searched so many of the first profiles have all their pairs among the candidates
 * @param prior empty for a model of format 1, which builds on none
 */
public record Evidence(
        EncodedProfiles profiles, LinkType linkType, long[] candidates, int searched, Optional<Adapted> prior) {
    /** An {@link #excerpt} grows from the profiles that have this many of the candidates. */
    private static final int SEED_PAIRS = 12_000;

    public Evidence(EncodedProfiles profiles, LinkType linkType, long[] candidates, Optional<Adapted> prior) {
        this(profiles, linkType, candidates, profiles.size(), prior);
    }

    /**
     * A {@link Prior} for one list.
     *
     * @param list the {@link Descriptor}s of the list as a whole
     * @param influence for each field, how far it typically moves a pair's log-odds
     * @param disagreement from 0 to 1, how far adapting to the list changed which pairs match
     */
    public record Adapted(
            Conditioned evidence, float[] list, List<Network> context, double[] influence, double disagreement) {
        public static Adapted of(Prior prior, Survey survey) {
            Conditioned evidence = prior.evidence().given(survey.after(prior.glance()));
            return new Adapted(
                    evidence,
                    survey.beforeGlance()[0],
                    prior.context(),
                    survey.influence(evidence),
                    survey.disagreement(prior.glance().given(survey.beforeGlance()), evidence));
        }
    }

    /** Adapts the prior to the list. */
    public static Evidence of(EncodedProfiles profiles, LinkType linkType, long[] candidates, Prior prior, Work work) {
        Survey survey = Survey.of(profiles, linkType, candidates, work);
        return new Evidence(profiles, linkType, candidates, Optional.of(Adapted.of(prior, survey)));
    }

    /** The same pairs, for weights that do not need the prior's log-odds. */
    public Evidence withoutPrior() {
        return new Evidence(profiles, linkType, candidates, searched, Optional.empty());
    }

    /**
     * A fair part of a long list: the pairs of its first profiles, and those of their partners, which give them their
     * context. Where that would be much of the list, all of it.
     */
    public Evidence excerpt() {
        if (candidates.length <= SEED_PAIRS) {
            return this;
        }
        int seeds = Math.max(1, Pair.left(candidates[SEED_PAIRS]));
        BitSet reached = new BitSet();
        reached.set(0, seeds);
        Arrays.stream(candidates)
                .takeWhile(pair -> Pair.left(pair) < seeds)
                .forEach(pair -> reached.set(Pair.right(pair)));
        long[] pairs = Arrays.stream(candidates)
                .filter(pair -> reached.get(Pair.left(pair)) || reached.get(Pair.right(pair)))
                .toArray();
        return 3L * pairs.length < candidates.length ? new Evidence(profiles, linkType, pairs, seeds, prior) : this;
    }

    /**
     * How much each field counts, from 0 to 1: its influence on the prior, together with that through other weights.
     *
     * @param throughWeights for each field, how far those typically move a pair's log-odds
     */
    public Map<String, Double> importance(IntToDoubleFunction throughWeights) {
        List<String> fields = profiles.dataset().fields();
        double[] spread = new double[fields.size()];
        Arrays.setAll(
                spread,
                field -> Math.hypot(
                        throughWeights.applyAsDouble(field), prior.orElseThrow().influence()[field]));
        double largest = Math.max(Arrays.stream(spread).max().orElse(0), Double.MIN_NORMAL);
        Map<String, Double> importance = new LinkedHashMap<>();
        for (int field = 0; field < spread.length; field++) {
            importance.put(fields.get(field), spread[field] / largest);
        }
        return importance;
    }

    public FeatureLayout layout() {
        return new FeatureLayout(profiles.dataset().fields().size());
    }

    /** For one thread. */
    public FeatureExtractor extractor() {
        return new FeatureExtractor(
                profiles, prior.map(adapted -> adapted.evidence().evaluator()));
    }
}
