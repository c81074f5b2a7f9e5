package likeness.score.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import likeness.compare.EncodedProfiles;
import likeness.index.LinkType;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.score.network.Conditioned;
import likeness.score.network.Evaluator;
import likeness.score.network.InputSet;
import likeness.score.network.Network;
import likeness.store.SourceMap;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * A look at the candidates of a sample of the profiles, by which a list adapts the prior. The prior's first glance
 * finds the likely matches among them, and those show how far each field can be trusted here: one step of expectation
 * maximisation, in which the use of the estimates is learned.
 */
public final class Survey {
    public static final Network.Shape SHAPE = new Network.Shape(PriorInputs.NAMES, Descriptor.NAMES);

    /** The most pairs that are looked at, times the fields of each. */
    private static final int MOST_COMPARISONS = 200_000;

    private static final int MOST_PAIRS = 24_000;
    /** A pair with no more weight than this is not worth counting. */
    private static final double NEGLIGIBLE = 0.001;
    /** About so many pairs are enough for the {@link #disagreement}. */
    private static final int COMPARED_PAIRS = 6000;
    /** So many pairs are enough for the {@link #influence}. */
    private static final int INFLUENCE_PAIRS = 400;

    private static final int PAIRS_PER_TASK = 2048;

    private final SourceMap dataset;
    private final long[] pairs;
    private final int sampledProfiles;
    private final List<InputSet> inputs;
    private final float[][] descriptors;

    /** Takes the inputs of pairs in ascending order, among which are all those of the first {@code sampled} profiles. */
    Survey(
            EncodedProfiles profiles,
            SourceMap sources,
            LinkType linkType,
            long[] pairs,
            int sampled,
            List<InputSet> inputs) {
        this.dataset = sources;
        this.pairs = pairs;
        this.sampledProfiles = sampled;
        this.inputs = inputs;
        this.descriptors = ValueStatistics.describe(profiles, linkType);
        describeAgreeing();
        describeStandouts();
    }

    public static Survey of(EncodedProfiles profiles, LinkType linkType, long[] candidates, Work work) {
        // Pairs ascend by their lower profile, so the first pairs are all those of the first profiles: a fair sample.
        int most = Math.min(
                MOST_PAIRS, MOST_COMPARISONS / (1 + profiles.dataset().fields().size()));
        int sampled = candidates.length <= most ? profiles.size() : Math.max(1, Pair.left(candidates[most]));
        long[] pairs = Arrays.copyOf(candidates, Math.min(candidates.length, most));
        Scratch<FeatureExtractor> extractors = new Scratch<>(() -> new FeatureExtractor(profiles, Optional.empty()));
        InputSet[] inputs = new InputSet[pairs.length];
        extractors.forEach("Getting to know the list", pairs.length, PAIRS_PER_TASK, work, (extractor, i) -> {
            inputs[i] = extractor.priorInputs(pairs, i).copy();
        });
        return new Survey(profiles, profiles.dataset(), linkType, pairs, sampled, List.of(inputs));
    }

    /** The descriptors of the whole profile and of each field, as far as they are known before the glance. */
    public float[][] beforeGlance() {
        return descriptors;
    }

    /** The same, with what the likely matches show. */
    public float[][] after(Network glance) {
        Evaluator evaluator = glance.given(descriptors).evaluator();
        float[] logOdds = new float[pairs.length];
        double[] links = new double[sampledProfiles];
        for (int i = 0; i < pairs.length; i++) {
            logOdds[i] = evaluator.of(inputs.get(i));
            for (int profile : sampledEnds(i)) {
                links[profile] += Logistic.of(logOdds[i]);
            }
        }
        AgreementRates rates = new AgreementRates(descriptors.length);
        for (int i = 0; i < pairs.length; i++) {
            // Each profile has one vote, so that one large cluster does not speak for the list.
            double weight = 0;
            for (int profile : sampledEnds(i)) {
                weight += Logistic.of(logOdds[i]) / Math.max(1, links[profile]) / 2;
            }
            add(rates, inputs.get(i), weight);
        }
        float[][] adapted = Arrays.stream(descriptors).map(float[]::clone).toArray(float[][]::new);
        rates.describe(adapted, Descriptor.Among.MATCHES);
        LinkStatistics found = new LinkStatistics(dataset, pairs, logOdds, sampledProfiles);
        Arrays.stream(adapted).forEach(found::describe);
        return adapted;
    }

    /** From 0 to 1: the share of the matches under either network that the other does not have. */
    double disagreement(Conditioned first, Conditioned second) {
        Evaluator ofFirst = first.evaluator();
        Evaluator ofSecond = second.evaluator();
        double inOne = 0;
        double inEither = 1;
        for (int i = 0; i < inputs.size(); i += 1 + inputs.size() / COMPARED_PAIRS) {
            double a = Logistic.of(ofFirst.of(inputs.get(i)));
            double b = Logistic.of(ofSecond.of(inputs.get(i)));
            inOne += Math.abs(a - b);
            inEither += Math.max(a, b);
        }
        return inOne / inEither;
    }

    /** For each field, the root mean square of what the log-odds lose without it, among pairs that are not hopeless. */
    double[] influence(Conditioned evidence) {
        Evaluator evaluator = evidence.evaluator();
        double[] squares = new double[descriptors.length];
        int counted = 0;
        for (int i = 0; i < inputs.size() && counted < INFLUENCE_PAIRS; i++) {
            InputSet set = inputs.get(i);
            float logOdds = evaluator.of(set);
            // The last few pairs count anyway, so that a list with no likely pair still ranks its fields.
            if (logOdds >= ContextExtractor.HOPELESS || inputs.size() - i <= INFLUENCE_PAIRS / 10) {
                counted++;
                for (int index = 0; index < set.members(); index++) {
                    squares[set.member(index)] += Math.pow(logOdds - evaluator.without(set.member(index)), 2);
                }
            }
        }
        int pairCount = Math.max(1, counted);
        return Arrays.stream(squares)
                .skip(1)
                .map(sum -> Math.sqrt(sum / pairCount))
                .toArray();
    }

    /** Those of the two profiles of the pair at the index that are in the sample. */
    private int[] sampledEnds(int index) {
        int left = Pair.left(pairs[index]);
        int right = Pair.right(pairs[index]);
        return right < sampledProfiles
                ? new int[] {left, right}
                : left < sampledProfiles ? new int[] {left} : new int[0];
    }

    private void describeStandouts() {
        Standouts standouts = new Standouts(dataset, sampledProfiles);
        float[] likeness = new float[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            // The whole profile is the last member.
            likeness[i] = PriorInputs.likeness(inputs.get(i), inputs.get(i).members() - 1);
            standouts.add(pairs[i], likeness[i]);
        }
        AgreementRates rates = new AgreementRates(descriptors.length);
        for (int i = 0; i < pairs.length; i++) {
            add(rates, inputs.get(i), standouts.weight(pairs[i], likeness[i]));
        }
        rates.describe(descriptors, Descriptor.Among.STANDOUTS);
        standouts.describe(descriptors);
    }

    private static void add(AgreementRates rates, InputSet pair, double weight) {
        if (weight > NEGLIGIBLE) {
            rates.add(pair, weight);
        }
    }

    private void describeAgreeing() {
        AgreementRates rates = new AgreementRates(descriptors.length);
        for (InputSet pair : inputs) {
            // An IDF of 1 singles out one profile. Without the best field, no one field vouches for itself.
            double total = 0;
            double best = 0;
            for (int index = 0; index < pair.members(); index++) {
                double likeness = Math.max(0, PriorInputs.likeness(pair, index));
                double agreed = likeness * likeness * PriorInputs.idf(pair, index);
                total += agreed;
                best = Math.max(best, agreed);
            }
            double beyondChance = Math.min(1, Math.max(0, total - best - 0.5));
            add(rates, pair, beyondChance * beyondChance);
        }
        rates.describe(descriptors, Descriptor.Among.AGREEING);
    }
}
