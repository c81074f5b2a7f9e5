package likeness.score.evidence;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.compare.EncodedProfiles;
import likeness.compare.EncodedQuery;
import likeness.index.LinkType;
import likeness.index.Neighbours;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.score.network.Conditioned;
import likeness.score.network.InputSet;
import likeness.store.SourceMap;
import likeness.work.Scratch;

/**
 * An evidence model for profiles from outside a list, one at a time. A few queries say nothing of a long list's rows, of
 * which nearly none is asked for, so the prior is adapted to example queries instead: how many of them are found, and
 * how each field behaves when they are. A query's context is its own candidates, among which the list's
 * duplicates of the best are no rivals to it. Safe to use from any thread.
 */
public final class QueryScorer {
    /** A query, and the profiles of the list that are worth comparing with it. */
    public record Query(EncodedQuery values, int[] candidates) {}

    /**
     * A query's candidates by their own evidence.
     *
     * @param corrections what answers have taught to add in the end
     * @param rivals places among the candidates: that of the best, and those of all that are not copies of it
     */
    private record Weighed(float[] own, float[] corrections, int[] rivals) {
        float[] ofRivals() {
            float[] logOdds = new float[rivals.length];
            for (int i = 0; i < rivals.length; i++) {
                logOdds[i] = own[rivals[i]];
            }
            return logOdds;
        }
    }

    /** Queries and their candidates as a list of two sources. The queries come first, and no two share a candidate. */
    private record Stars(int queries, long[] pairs) implements SourceMap {
        private static final List<String> SOURCES = List.of("queries", "list");

        /** Takes how many candidates each query has. */
        static Stars of(int... sizes) {
            LongArrayList pairs = new LongArrayList();
            for (int query = 0; query < sizes.length; query++) {
                for (int i = 0; i < sizes[query]; i++) {
                    pairs.add(Pair.of(query, sizes.length + pairs.size()));
                }
            }
            return new Stars(sizes.length, pairs.toLongArray());
        }

        @Override
        public List<String> sources() {
            return SOURCES;
        }

        @Override
        public int sourceOf(int profile) {
            return profile < queries ? 0 : 1;
        }
    }

    /** One round of context, with how the examples linked before it. */
    private record Round(LinkStatistics links, Optional<Conditioned> prior, double[] weights) {
        float[] after(Stars stars, float[] own, float[] last) {
            Neighbours neighbours = new Neighbours(stars.queries() + last.length, stars.pairs(), last);
            ContextExtractor extractor =
                    new ContextExtractor(stars, neighbours, links, prior.map(Conditioned::evaluator));
            EvidenceScoring.Odds before = new EvidenceScoring.Odds(stars.pairs(), own, last);
            float[] logOdds = new float[last.length];
            for (int i = 0; i < logOdds.length; i++) {
                logOdds[i] = (float) extractor.measure(before, i).dot(weights);
            }
            return logOdds;
        }
    }

    private final Scratch<FeatureExtractor> extractors;
    private final double[] chromosome;
    private final double[] correction;
    private final List<Round> rounds = new ArrayList<>();

    /** The list must have two sources or more, of which the queries are one, though it holds none of them. */
    public QueryScorer(EvidenceModel model, EncodedProfiles list, List<Query> examples) {
        Stars stars = Stars.of(
                examples.stream().mapToInt(query -> query.candidates().length).toArray());
        Survey survey =
                new Survey(list, stars, LinkType.ACROSS, stars.pairs(), stars.queries(), inputs(list, examples));
        Optional<Prior> prior = Optional.ofNullable(model.prior()).map(basis -> Prior.named(basis.name()));
        Optional<Conditioned> evidence = prior.map(known -> known.evidence().given(survey.after(known.glance())));
        extractors = new Scratch<>(() -> new FeatureExtractor(list, evidence.map(Conditioned::evaluator)));
        chromosome = model.chromosome(list.dataset());
        correction = EvidenceModel.laidOut(model.correction(), list.dataset());

        FloatArrayList ofAll = new FloatArrayList();
        examples.forEach(query -> ofAll.addElements(ofAll.size(), weigh(query).own()));
        float[] own = ofAll.toFloatArray();
        float[] last = own;
        for (Map<String, Double> weights : model.context()) {
            LinkStatistics links = new LinkStatistics(stars, stars.pairs(), last, stars.queries());
            float[][] descriptors = {survey.beforeGlance()[0].clone()};
            links.describe(descriptors[0]);
            Optional<Conditioned> network = prior.flatMap(known ->
                            known.context().stream().skip(rounds.size()).findFirst())
                    .map(round -> round.given(descriptors));
            Round round = new Round(links, network, EvidenceModel.byIndex(ContextFeature.NAMES, weights));
            rounds.add(round);
            last = round.after(stars, own, last);
        }
    }

    /** The score of each of the query's candidates, from 0 to 1. */
    public double[] score(Query query) {
        if (query.candidates().length == 0) {
            return new double[0];
        }
        Weighed weighed = weigh(query);
        float[] own = weighed.ofRivals();
        Stars star = Stars.of(own.length);
        float[] last = own;
        for (Round round : rounds) {
            last = round.after(star, own, last);
        }
        // Context moves the copies of the best candidate as far as it moves that one.
        float[] moved = new float[query.candidates().length];
        Arrays.fill(moved, last[0] - own[0]);
        for (int i = 1; i < own.length; i++) {
            moved[weighed.rivals()[i]] = last[i] - own[i];
        }
        return IntStream.range(0, moved.length)
                .mapToDouble(i -> Logistic.of(weighed.own()[i] + moved[i] + weighed.corrections()[i]))
                .toArray();
    }

    private Weighed weigh(Query query) {
        int[] candidates = query.candidates();
        float[] own = new float[candidates.length];
        float[] corrections = new float[own.length];
        return extractors.apply(extractor -> {
            int best = 0;
            for (int i = 0; i < own.length; i++) {
                FeatureVector features = extractor.measure(query.values(), candidates[i]);
                own[i] = (float) features.dot(chromosome);
                corrections[i] = (float) features.dot(correction);
                best = own[i] > own[best] ? i : best;
            }
            IntArrayList rivals = own.length == 0 ? new IntArrayList() : IntArrayList.of(best);
            for (int i = 0; i < own.length; i++) {
                if (i != best
                        && extractor
                                        .measureAsQuery(candidates[best], candidates[i])
                                        .dot(chromosome)
                                < 0) {
                    rivals.add(i);
                }
            }
            return new Weighed(own, corrections, rivals.toIntArray());
        });
    }

    private static List<InputSet> inputs(EncodedProfiles list, List<Query> queries) {
        FeatureExtractor extractor = new FeatureExtractor(list, Optional.empty());
        FeatureLayout layout = new FeatureLayout(list.dataset().fields().size());
        PriorInputs asInputs = new PriorInputs();
        List<InputSet> inputs = new ArrayList<>();
        for (Query query : queries) {
            for (int candidate : query.candidates()) {
                inputs.add(asInputs.of(extractor.measure(query.values(), candidate), layout)
                        .copy());
            }
        }
        return inputs;
    }
}
