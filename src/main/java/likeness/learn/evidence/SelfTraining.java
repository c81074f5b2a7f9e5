package likeness.learn.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.cluster.Clusterer;
import likeness.cluster.Clusters;
import likeness.cluster.Constraints;
import likeness.cluster.Dendrogram;
import likeness.cluster.Linkage;
import likeness.compare.EncodedProfiles;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/**
 * Learns the evidence model with no labels, or few. Each round takes the pairs that the last round's clusters are sure
 * of as examples, fits a tightly held model to them, and clusters again. What a cluster says of its weaker pairs is how
 * the model learns more than it was told.
 */
public final class SelfTraining {
    public static final double THRESHOLD = 0.5;

    private static final int ROUNDS = 4;

    private static final int EXAMPLES = 8000;
    private static final int MOST_STUDIED = 250_000;
    private static final double SURE = 0.8;

    /** However many matches are guessed, together they weigh as much as this many known ones. */
    private static final double GUESSED_MATCHES = 100;

    /** Each answer that proves a sure guess wrong lowers that weight, down to this. */
    private static final double LEAST_GUESSED_MATCHES = 15;

    private static final float ANSWER_WEIGHT = 4;
    private static final float CONTEXT_WEIGHT = 5;

    /** A model, and its scores and clusters on the data that it came from. */
    public record Result(EvidenceModel model, LinkType linkType, EvidenceScoring scoring, Dendrogram dendrogram) {}

    private final Fitting fitting;
    private final LinkType linkType;
    private final long[] candidates;
    private final long[] studied;

    private SelfTraining(Fitting fitting, LinkType linkType, long[] candidates, long[] studied) {
        this.fitting = fitting;
        this.linkType = linkType;
        this.candidates = candidates;
        this.studied = studied;
    }

    /** What was learned with no answers, and the training that can go on from it. */
    public record Start(SelfTraining training, Result unaided) {}

    /** Learns from the data alone, given the candidates of {@link LinkType#ALL}. */
    public static Start start(EncodedProfiles profiles, long[] candidates, Work work) {
        FirstGuess guess = FirstGuess.of(profiles, candidates, work);
        long[] pairs = guess.links().pairs();
        Dendrogram first = new Clusterer(profiles.dataset(), Linkage.AVERAGE, guess.linkType(), Constraints.NONE)
                .cluster(guess.links(), false, work);
        SelfTraining training = new SelfTraining(
                new Fitting(profiles), guess.linkType(), pairs, sampleOfClusters(pairs, first.cut(1 - SURE)));
        return new Start(training, training.rounds(first, LabelledPairs.NONE, GUESSED_MATCHES, work));
    }

    /** The rounds learn as much from a part of a large list, if its clusters are whole. */
    private static long[] sampleOfClusters(long[] pairs, Clusters clusters) {
        int oneIn = 1 + pairs.length / MOST_STUDIED;
        return Arrays.stream(pairs)
                .filter(pair -> clusters.of(Pair.left(pair)) % oneIn == 0)
                .toArray();
    }

    /** The same answers give the same result, in whatever order they came and whatever was taken back. */
    public Result learn(Result unaided, LabelledPairs answers, Work work) {
        if (answers.known() == 0) {
            return unaided;
        }
        double trust = Math.max(LEAST_GUESSED_MATCHES, GUESSED_MATCHES / (1 + surprises(unaided, answers)));
        return rounds(cluster(unaided.scoring().links(), Constraints.of(answers), work), answers, trust, work);
    }

    /** How many answers contradict a guess that the unaided result was sure of. */
    private static long surprises(Result unaided, LabelledPairs answers) {
        float[] guesses = guesses(
                answers.pairs(),
                unaided.dendrogram().cut(SURE),
                unaided.dendrogram().cut(1 - SURE));
        float[] truths = ImportanceSample.targets(answers.pairs(), answers);
        return IntStream.range(0, truths.length)
                .filter(i -> guesses[i] == 1 - truths[i])
                .count();
    }

    private Result rounds(Dendrogram start, LabelledPairs answers, double guessedMatches, Work work) {
        Result result = round(start, answers, guessedMatches, work);
        for (int round = 1; round < ROUNDS; round++) {
            result = round(result.dendrogram(), answers, guessedMatches, work);
        }
        if (studied.length == candidates.length) {
            return result;
        }
        return resultOf(
                result.model(), result.model().score(fitting.profiles(), candidates, linkType, work), answers, work);
    }

    private Result round(Dendrogram last, LabelledPairs answers, double guessedMatches, Work work) {
        Clusters sure = last.cut(SURE);
        Clusters possible = last.cut(1 - SURE);
        float[] guesses = guesses(studied, sure, possible);
        float weight = (float) Math.min(1, guessedMatches / Math.max(1, ImportanceSample.matches(guesses)));
        ImportanceSample draw = ImportanceSample.balanced(guesses, EXAMPLES).times(weight);
        Examples examples = fitting.examples(drawnWith(studied, draw, answers), withAnswers(draw, answers), work);
        double[] weights = fitting.fit(examples, work);
        EvidenceScoring scoring = EvidenceScoring.of(fitting.weigher(examples, weights), studied, linkType, work);
        long[] links = scoring.odds().pairs();
        ImportanceSample hardest = ImportanceSample.hardest(
                        guesses(links, sure, possible), scoring.odds().last(), EXAMPLES)
                .times(weight * CONTEXT_WEIGHT);
        double[] context = fitting.context(
                scoring, scoring.odds(drawnWith(links, hardest, answers), work), withAnswers(hardest, answers), work);
        return resultOf(
                fitting.model(examples, weights, List.of(context)), scoring.withContext(context, work), answers, work);
    }

    private Result resultOf(EvidenceModel model, EvidenceScoring scoring, LabelledPairs answers, Work work) {
        return new Result(model, linkType, scoring, cluster(scoring.links(), Constraints.of(answers), work));
    }

    private static float[] guesses(long[] pairs, Clusters sure, Clusters possible) {
        float[] guesses = new float[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            int a = Pair.left(pairs[i]);
            int b = Pair.right(pairs[i]);
            guesses[i] = sure.together(a, b) ? 1 : possible.together(a, b) ? ImportanceSample.UNKNOWN : 0;
        }
        return guesses;
    }

    /** The drawn pairs, and then the answered ones. */
    private static long[] drawnWith(long[] pairs, ImportanceSample draw, LabelledPairs answers) {
        return LongStream.concat(Arrays.stream(draw.of(pairs)), Arrays.stream(answers.pairs()))
                .toArray();
    }

    /** A draw of all of {@link #drawnWith}. */
    private static ImportanceSample withAnswers(ImportanceSample draw, LabelledPairs answers) {
        int drawn = draw.indexes().length;
        int size = drawn + (int) answers.known();
        ImportanceSample all = new ImportanceSample(
                IntStream.range(0, size).toArray(),
                Arrays.copyOf(draw.targets(), size),
                Arrays.copyOf(draw.counts(), size));
        System.arraycopy(ImportanceSample.targets(answers.pairs(), answers), 0, all.targets(), drawn, size - drawn);
        Arrays.fill(all.counts(), drawn, size, ANSWER_WEIGHT);
        return all;
    }

    private Dendrogram cluster(ScoredPairs links, Constraints constraints, Work work) {
        return new Clusterer(fitting.profiles().dataset(), Linkage.AVERAGE, linkType, constraints)
                .cluster(links, false, work);
    }
}
