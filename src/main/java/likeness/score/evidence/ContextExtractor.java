package likeness.score.evidence;

import likeness.index.Neighbours;
import likeness.pairs.Pair;

/** Measures a pair's rivals and shared neighbours. One meter serves one thread. */
public final class ContextExtractor {
    static final float LOG_ODDS_UNIT = 4;

    private static final float LOG_ODDS_LIMIT = 20;
    private static final int AHEAD = 64;

    private final Neighbours neighbours;
    private final FeatureVector features = new FeatureVector(ContextFeature.COUNT);
    private float sharedMass;
    private float bestPath;

    @SuppressWarnings("UnusedVariable") // Keeps the reads from being optimised away.
    private long readAhead;

    ContextExtractor(Neighbours neighbours) {
        this.neighbours = neighbours;
    }

    /** Measures the pair at the index. The last log-odds are those that the neighbours were made from. */
    FeatureVector measure(EvidenceScoring.Odds odds, int index) {
        if (index % AHEAD == 0) {
            readAhead += neighbours.touch(odds.pairs(), index, Math.min(odds.pairs().length, index + AHEAD));
        }
        int a = Pair.left(odds.pairs()[index]);
        int b = Pair.right(odds.pairs()[index]);
        float own = odds.own()[index];
        float last = odds.last()[index];
        features.clear();
        add(ContextFeature.BIAS, 1);
        add(ContextFeature.OWN_EVIDENCE, clamp(own) / LOG_ODDS_UNIT);
        add(ContextFeature.OWN_EVIDENCE_SQUASHED, squash(own));
        add(ContextFeature.LAST_ROUND, clamp(last) / LOG_ODDS_UNIT);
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
        return features;
    }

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

    private static float share(float part, float whole) {
        return 2 * part / (whole + 0.5f);
    }

    private static float log(float mass) {
        return mass <= 0 ? 0 : (float) Math.log(1 + mass);
    }

    private static float squash(float logOdds) {
        return 2 * logOdds / (3 + Math.abs(logOdds));
    }

    private static float clamp(float logOdds) {
        return Math.min(Math.max(logOdds, -LOG_ODDS_LIMIT), LOG_ODDS_LIMIT);
    }
}
