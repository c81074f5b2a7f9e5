package likeness.score.evidence;

import java.util.Arrays;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.score.network.Network;
import likeness.store.SourceMap;

/**
 * How a list's scored pairs link its profiles: how many have a likely match, and between which sources. This is how the
 * prior learns that one file has no copies inside, or that most profiles of another have a partner.
 */
public final class LinkStatistics {
    public static final Network.Shape SHAPE = new Network.Shape(ContextFeature.NAMES, Descriptor.NAMES);

    /** So many profiles show what the list is like. */
    static final int SAMPLE = 20_000;

    /** The log-odds at which best links are counted. Each count is soft, so that a small change moves it little. */
    private static final float[] LEVELS = {-4, -2, 0, 2, 5};

    private static final float NONE = -30;

    private final int sources;
    private final int sampled;

    /** By a profile's source, then by its partner's: how many such profiles have a likely link there, and have two. */
    private final double[] linked;

    private final double[] linkedTwice;
    private final double[] ofSource;
    private final double[] inside = new double[LEVELS.length];
    private final double[] across = new double[LEVELS.length];
    private double linkedProfiles;
    private double logLinks;
    private double clarity;

    /** Takes {@link Pair}s in ascending order, among which are all those of the first {@code sampled} profiles. */
    LinkStatistics(SourceMap dataset, long[] pairs, float[] logOdds, int sampled) {
        this.sources = dataset.sources().size();
        this.sampled = sampled;
        linked = new double[sources * sources];
        linkedTwice = new double[linked.length];
        ofSource = new double[sources];
        Links links = new Links(dataset);
        for (int i = 0; i < pairs.length && Pair.left(pairs[i]) < sampled; i++) {
            links.add(Pair.left(pairs[i]), Pair.right(pairs[i]), logOdds[i]);
            links.add(Pair.right(pairs[i]), Pair.left(pairs[i]), logOdds[i]);
        }
        for (int profile = 0; profile < sampled; profile++) {
            count(links, profile, dataset.sourceOf(profile));
        }
    }

    /** From 0 to 1: how common it is for a profile of one source to have a likely link to the other, or to its own. */
    float linkRate(int source, int to) {
        return scaled(linked[source * sources + to], ofSource[source]);
    }

    /** From 0 to 1: how common it is for such a profile to have a second one. */
    float repeatRate(int source, int to) {
        return scaled(linkedTwice[source * sources + to], linked[source * sources + to]);
    }

    void describe(float[] descriptors) {
        for (int level = 0; level < LEVELS.length; level++) {
            Descriptor.BEST_INSIDE_1.set(descriptors, level, 2 * scaled(inside[level], sampled));
            Descriptor.BEST_ACROSS_1.set(descriptors, level, 2 * scaled(across[level], sampled));
        }
        Descriptor.LOG_LINKS.set(descriptors, logLinks / (linkedProfiles + 1));
        Descriptor.CLARITY.set(descriptors, 4 * (clarity + 0.75) / (linkedProfiles + 1) - 3);
        Descriptor.LINKED.set(descriptors, Descriptor.trust(linkedProfiles));
    }

    private void count(Links links, int profile, int source) {
        ofSource[source]++;
        float bestAcross = NONE;
        for (int to = 0; to < sources; to++) {
            linked[source * sources + to] += Logistic.of(2 * links.best[profile * sources + to]);
            linkedTwice[source * sources + to] += Logistic.of(2 * links.second[profile * sources + to]);
            bestAcross = to == source ? bestAcross : Math.max(bestAcross, links.best[profile * sources + to]);
        }
        float bestInside = links.best[profile * sources + source];
        for (int level = 0; level < LEVELS.length; level++) {
            inside[level] += Logistic.of(2 * (bestInside - LEVELS[level]));
            across[level] += Logistic.of(2 * (bestAcross - LEVELS[level]));
        }
        double isLinked = Logistic.of(Math.max(bestInside, bestAcross));
        if (links.chances[profile] > 0) {
            linkedProfiles += isLinked;
            logLinks += isLinked * Math.log(Math.max(1, links.chances[profile]));
            clarity += isLinked * links.squares[profile] / links.chances[profile];
        }
    }

    /** The root of the share, which tells 1% from none as well as 50% from 40%. */
    private static float scaled(double part, double whole) {
        return (float) Math.sqrt(part / (whole + 1));
    }

    /** For each sampled profile: its two best links to each source, and the sums of all its links' chances. */
    private final class Links {
        private final SourceMap dataset;
        private final float[] best = new float[sampled * sources];
        private final float[] second = new float[best.length];
        private final double[] chances = new double[sampled];
        private final double[] squares = new double[sampled];

        Links(SourceMap dataset) {
            this.dataset = dataset;
            Arrays.fill(best, NONE);
            Arrays.fill(second, NONE);
        }

        void add(int profile, int other, float logOdds) {
            if (profile < sampled && logOdds > 2 * LEVELS[0]) {
                int at = profile * sources + dataset.sourceOf(other);
                second[at] = Math.max(second[at], Math.min(best[at], logOdds));
                best[at] = Math.max(best[at], logOdds);
                double chance = Logistic.of(logOdds);
                chances[profile] += chance;
                squares[profile] += chance * chance;
            }
        }
    }
}
