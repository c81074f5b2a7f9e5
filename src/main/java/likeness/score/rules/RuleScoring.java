package likeness.score.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.compare.Agreement;
import likeness.compare.EncodedProfiles;
import likeness.index.LinkType;
import likeness.index.SecondNeighbours;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.Explanation;
import likeness.score.LogLoss;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.work.Scratch;
import likeness.work.Work;

/** A matching policy applied to one dataset. */
public final class RuleScoring implements Scoring {
    private static final int PAIRS_PER_TASK = 8192;

    /** A field that the data lacks has the index -1, and is missing in every pair. */
    private record Condition(int field, int code) {
        boolean holds(int[] codes) {
            return code == (field < 0 ? Agreement.MISSING.ordinal() : codes[field]);
        }
    }

    private final PairRules model;
    private final EncodedProfiles profiles;
    private final Condition[][] conditions;
    private final double[] scoreOfSlot;
    private final ScoredPairs links;

    /** Scores the candidates, and then the pairs that the likely ones among them lead to. */
    RuleScoring(PairRules model, EncodedProfiles profiles, long[] candidates, LinkType linkType, Work work) {
        this.model = model;
        this.profiles = profiles;
        this.conditions = model.rules().stream()
                .map(rule -> conditionsOf(rule, profiles.dataset()))
                .toArray(Condition[][]::new);
        this.scoreOfSlot = IntStream.rangeClosed(0, conditions.length)
                .mapToDouble(slot -> model.line(slot).score())
                .toArray();
        double[] scores = score(candidates, work);
        float[] logOdds = new float[scores.length];
        for (int i = 0; i < scores.length; i++) {
            logOdds[i] = (float) (LogLoss.of(scores[i], false) - LogLoss.of(scores[i], true));
        }
        long[] more = SecondNeighbours.find(profiles.dataset(), linkType, candidates, logOdds, work);
        this.links = merged(new ScoredPairs(candidates, scores), new ScoredPairs(more, score(more, work)));
    }

    public PairRules model() {
        return model;
    }

    @Override
    public ScoredPairs links() {
        return links;
    }

    @Override
    public double[] score(long[] pairs, Work work) {
        return Arrays.stream(decide(pairs, work))
                .mapToDouble(slot -> scoreOfSlot[slot])
                .toArray();
    }

    /** For each {@link Pair}, the slot of the rule that decides it. */
    public int[] decide(long[] pairs, Work work) {
        int[] slots = new int[pairs.length];
        Scratch<Agreements> scratch = new Scratch<>(() -> new Agreements(profiles));
        work.forRanges(
                "Applying rules",
                pairs.length,
                PAIRS_PER_TASK,
                (from, to) -> scratch.accept(agreements -> {
                    for (int i = from; i < to; i++) {
                        slots[i] = deciding(agreements.of(pairs[i]));
                    }
                }));
        return slots;
    }

    /** The deciding rule gives the whole score. The fields follow it, to show why no earlier rule fitted. */
    @Override
    public Explanation explain(int a, int b) {
        int[] codes = new Agreements(profiles).of(Pair.of(a, b));
        int slot = deciding(codes);
        List<Explanation.Part> parts = new ArrayList<>();
        parts.add(
                slot < conditions.length
                        ? new Explanation.Part(
                                "Rule " + (slot + 1),
                                scoreOfSlot[slot],
                                model.text().sentence(model.line(slot).when()))
                        : new Explanation.Part("Default", scoreOfSlot[slot], "no rule fits"));
        model.rules().stream()
                .limit(slot + 1L)
                .flatMap(rule -> rule.when().keySet().stream())
                .distinct()
                .forEach(name -> {
                    int field = profiles.dataset().fieldIndex(name);
                    parts.add(new Explanation.Part(
                            name, 0, PairRules.SYMBOLS.get(field < 0 ? Agreement.MISSING.ordinal() : codes[field])));
                });
        return new Explanation(scoreOfSlot[slot], Explanation.Scale.SCORE, parts);
    }

    @Override
    public boolean isExhaustive() {
        return false;
    }

    private int deciding(int[] codes) {
        int slot = 0;
        while (slot < conditions.length && !fits(conditions[slot], codes)) {
            slot++;
        }
        return slot;
    }

    private static boolean fits(Condition[] rule, int[] codes) {
        for (Condition condition : rule) {
            if (!condition.holds(codes)) {
                return false;
            }
        }
        return true;
    }

    private static Condition[] conditionsOf(PairRules.Line rule, Dataset dataset) {
        return rule.when().entrySet().stream()
                .map(entry ->
                        new Condition(dataset.fieldIndex(entry.getKey()), PairRules.SYMBOLS.indexOf(entry.getValue())))
                .toArray(Condition[]::new);
    }

    private static ScoredPairs merged(ScoredPairs one, ScoredPairs other) {
        long[] pairs = new long[one.size() + other.size()];
        double[] scores = new double[pairs.length];
        for (int i = 0, j = 0; i + j < pairs.length; ) {
            boolean isOne = j == other.size() || (i < one.size() && one.pairs()[i] < other.pairs()[j]);
            pairs[i + j] = isOne ? one.pairs()[i] : other.pairs()[j];
            int at = i + j;
            scores[at] = isOne ? one.score(i++) : other.score(j++);
        }
        return new ScoredPairs(pairs, scores);
    }
}
