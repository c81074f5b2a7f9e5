package likeness.score.evidence;

import java.util.Optional;
import likeness.index.Neighbours;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.score.network.Evaluator;
import likeness.score.network.InputSet;
import likeness.store.SourceMap;

/** Measures a pair's rivals and shared neighbours. One extractor serves one thread. */
public final class ContextExtractor {
    private static final float LOG_ODDS_LIMIT = 20;

    /** No context makes a match of a pair under these log-odds, so the prior is not asked. */
    public static final float HOPELESS = -9;

    private static final int AHEAD = 64;

    private final SourceMap dataset;
    private final Neighbours neighbours;
    private final LinkStatistics links;
    private final Optional<Evaluator> prior;
    private final FeatureVector features = new FeatureVector(ContextFeature.COUNT);
    private final InputSet priorInputs = new InputSet();
    private float sharedMass;
    private float bestPath;

    @SuppressWarnings("UnusedVariable") // Keeps the reads from being optimised away.
    private long readAhead;

    ContextExtractor(SourceMap dataset, Neighbours neighbours, LinkStatistics links, Optional<Evaluator> prior) {
        this.dataset = dataset;
        this.neighbours = neighbours;
        this.links = links;
        this.prior = prior;
    }

    /** The context of the pair at the index. The last log-odds are those that the neighbours were made from. */
    public FeatureVector measure(EvidenceScoring.Odds odds, int index) {
        measureLinks(odds, index);
        if (prior.isPresent()) {
            float last = odds.last()[index];
            float correction = last < HOPELESS ? 0 : prior.get().of(asPriorInputs());
            float logOdds = clamp(last) + correction;
            add(ContextFeature.PRIOR, logOdds / FeatureVector.LOG_ODDS_UNIT);
            add(ContextFeature.PRIOR_BOUNDED, bounded(logOdds) / FeatureVector.LOG_ODDS_UNIT);
        }
        return features;
    }

    /** The same context, in the form that the prior's networks take. Their output is added to the last log-odds. */
    public InputSet priorInputs(EvidenceScoring.Odds odds, int index) {
        measureLinks(odds, index);
        return asPriorInputs();
    }

    private InputSet asPriorInputs() {
        priorInputs.clear(features.size());
        for (int i = 0; i < features.size(); i++) {
            priorInputs.add(features.feature(i), features.value(i));
        }
        priorInputs.endMember(0);
        return priorInputs;
    }

    private void measureLinks(EvidenceScoring.Odds odds, int index) {
        if (index % AHEAD == 0) {
            readAhead += neighbours.touch(odds.pairs(), index, Math.min(odds.pairs().length, index + AHEAD));
        }
        int a = Pair.left(odds.pairs()[index]);
        int b = Pair.right(odds.pairs()[index]);
        float own = odds.own()[index];
        float last = odds.last()[index];
        features.clear();
        add(ContextFeature.BIAS, 1);
        add(ContextFeature.OWN_EVIDENCE, clamp(own) / FeatureVector.LOG_ODDS_UNIT);
        add(ContextFeature.OWN_EVIDENCE_SQUASHED, squash(own));
        add(ContextFeature.LAST_ROUND, clamp(last) / FeatureVector.LOG_ODDS_UNIT);
        add(ContextFeature.LAST_ROUND_SQUASHED, squash(last));
        float rivalOfA = neighbours.bestRival(a, b);
        float rivalOfB = neighbours.bestRival(b, a);
        addBoth(ContextFeature.MARGIN_LESSER, squash(last - rivalOfA), squash(last - rivalOfB));
        addBoth(ContextFeature.BEST_FOR_BOTH, last > rivalOfA ? 1 : 0, last > rivalOfB ? 1 : 0);
        addBoth(ContextFeature.RIVAL_LESSER, squash(rivalOfA), squash(rivalOfB));
        meet(a, b);
        float massOfA = mass(a, b);
        float massOfB = mass(b, a);
        add(ContextFeature.SHARED_MASS, log(sharedMass));
        addBoth(ContextFeature.SHARED_SHARE_LESSER, share(sharedMass, massOfA), share(sharedMass, massOfB));
        addBoth(ContextFeature.OTHER_MASS_LESSER, log(massOfA - sharedMass), log(massOfB - sharedMass));
        addBoth(
                ContextFeature.OTHER_SHARE_LESSER,
                share(massOfA - sharedMass, massOfA),
                share(massOfB - sharedMass, massOfB));
        add(ContextFeature.BEST_PATH, 2 * bestPath);
        if (dataset.sources().size() > 1) {
            measureSources(a, b, last);
        }
    }

    private void measureSources(int a, int b, float last) {
        int ofA = dataset.sourceOf(a);
        int ofB = dataset.sourceOf(b);
        add(ContextFeature.SAME_SOURCE, ofA == ofB ? 1 : 0);
        Rivals againstB = rivals(a, b);
        Rivals againstA = rivals(b, a);
        addBoth(ContextFeature.SOURCE_MARGIN_LESSER, againstB.marginOf(last), againstA.marginOf(last));
        addBoth(ContextFeature.SOURCE_MASS_LESSER, log(againstB.mass()), log(againstA.mass()));
        addBoth(ContextFeature.LINK_RATE_LESSER, 2 * links.linkRate(ofA, ofB), 2 * links.linkRate(ofB, ofA));
        addBoth(ContextFeature.REPEAT_RATE_LESSER, 2 * links.repeatRate(ofA, ofB), 2 * links.repeatRate(ofB, ofA));
        addBoth(
                ContextFeature.EXCLUSIVE_RIVAL_LESSER,
                2 * againstB.best() * (1 - links.linkRate(ofB, ofB)),
                2 * againstA.best() * (1 - links.linkRate(ofA, ofA)));
    }

    /** The chances of a profile's other links into its partner's source: the best, and their sum. */
    private record Rivals(float best, float mass) {
        float marginOf(float logOdds) {
            return squash(logOdds - (best == 0 ? Neighbours.NO_RIVAL : clamp((float) Logistic.logOdds(best))));
        }
    }

    private Rivals rivals(int profile, int partner) {
        float best = 0;
        float mass = 0;
        for (int link = neighbours.start(profile); link < neighbours.end(profile); link++) {
            int other = neighbours.other(link);
            if (other != partner && dataset.sourceOf(other) == dataset.sourceOf(partner)) {
                best = Math.max(best, neighbours.chance(link));
                mass += neighbours.chance(link);
            }
        }
        return new Rivals(best, mass);
    }

    /** Sums the chances of the paths from one profile to the other through a third, and finds the best. */
    private void meet(int a, int b) {
        sharedMass = 0;
        bestPath = 0;
        int i = neighbours.start(a);
        int j = neighbours.start(b);
        int endOfA = neighbours.end(a);
        int endOfB = neighbours.end(b);
        while (i < endOfA && j < endOfB) {
            int order = Integer.compare(neighbours.other(i), neighbours.other(j));
            if (order == 0) {
                float path = neighbours.chance(i) * neighbours.chance(j);
                sharedMass += path;
                bestPath = Math.max(bestPath, path);
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
    }

    /** The sum of the chances of a profile's links, but for that to its partner. */
    private float mass(int profile, int partner) {
        float mass = 0;
        for (int link = neighbours.start(profile); link < neighbours.end(profile); link++) {
            mass += neighbours.other(link) == partner ? 0 : neighbours.chance(link);
        }
        return mass;
    }

    private void addBoth(ContextFeature lesser, float first, float second) {
        features.addSigned(lesser.ordinal(), Math.min(first, second));
        features.addSigned(lesser.ordinal() + 1, Math.max(first, second));
    }

    private void add(ContextFeature feature, float value) {
        features.addSigned(feature.ordinal(), value);
    }

    /** Nearly the same near 0, and never beyond the bound, with the order of any two kept. */
    private static float bounded(float logOdds) {
        return logOdds / (float) Math.sqrt(1 + logOdds * logOdds / (Tuning.BOUND * Tuning.BOUND));
    }

    private static float share(float part, float whole) {
        return 2 * part / (whole + 0.5f);
    }

    private static float log(float mass) {
        return mass <= 0 ? 0 : (float) Math.log(1 + mass);
    }

    private static float squash(float logOdds) {
        return 2 * logOdds / (3 + Math.abs(logOdds));
    }

    public static float clamp(float logOdds) {
        return Math.min(Math.max(logOdds, -LOG_ODDS_LIMIT), LOG_ODDS_LIMIT);
    }
}
