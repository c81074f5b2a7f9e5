package likeness.cluster;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.store.Dataset;
import likeness.text.EnumNames;
import likeness.text.Wording;

/**
 * How the sources link, as the clusters show it.
 *
 * @param links one for each pair of sources
 * @param withCopies for each source, the number of clusters that hold several of its profiles
 */
public record SourceLinks(List<String> sources, List<Link> links, List<Integer> withCopies) {
    /** Up to this share of the shared clusters, those with several profiles of one source are exceptions. */
    private static final double MOST_EXCEPTIONS = 0.02;

    /** More sources than this are counted instead of named. */
    private static final int MOST_NAMED = 3;

    public enum Cardinality {
        ONE_TO_ONE,
        MANY_TO_ONE,
        MANY_TO_MANY,
        NOT_AT_ALL;

        String words() {
            return EnumNames.of(this).replace('-', ' ');
        }
    }

    /**
     * Two sources. Where they link many to one, {@code left} has the many.
     *
     * @param shared the number of clusters that hold profiles of both
     * @param exceptions how many of those do not keep to the cardinality
     */
    public record Link(String left, String right, Cardinality cardinality, int shared, int exceptions) {
        private static Link of(String a, String b, int shared, int manyOfA, int manyOfB, int manyOfEither) {
            if (manyOfB > manyOfA) {
                return of(b, a, shared, manyOfB, manyOfA, manyOfEither);
            }
            if (manyOfEither <= MOST_EXCEPTIONS * shared) {
                return new Link(
                        a, b, shared == 0 ? Cardinality.NOT_AT_ALL : Cardinality.ONE_TO_ONE, shared, manyOfEither);
            }
            return manyOfB <= MOST_EXCEPTIONS * shared
                    ? new Link(a, b, Cardinality.MANY_TO_ONE, shared, manyOfB)
                    : new Link(a, b, Cardinality.MANY_TO_MANY, shared, 0);
        }

        private String describe() {
            return shared == 0
                    ? left + " does not link to " + right
                    : left + " links to " + right + " " + cardinality.words() + " in "
                            + Wording.count(shared, "cluster")
                            + (exceptions == 0 ? "" : ", but for " + Wording.number(exceptions));
        }
    }

    public static SourceLinks of(Dataset dataset, Clusters clusters) {
        List<String> sources = dataset.sources();
        int[][] shared = new int[sources.size()][sources.size()];
        int[][] manyOfFirst = new int[sources.size()][sources.size()];
        int[][] manyOfEither = new int[sources.size()][sources.size()];
        for (int cluster = 0; cluster < clusters.count(); cluster++) {
            // A bit for each source.
            long present = 0;
            long repeated = 0;
            for (int i = 0; i < clusters.members().size(cluster); i++) {
                long source = 1L << dataset.sourceOf(clusters.members().member(cluster, i));
                repeated |= present & source;
                present |= source;
            }
            for (long firsts = present; firsts != 0; firsts &= firsts - 1) {
                for (long seconds = present; seconds != 0; seconds &= seconds - 1) {
                    int a = Long.numberOfTrailingZeros(firsts);
                    int b = Long.numberOfTrailingZeros(seconds);
                    shared[a][b]++;
                    manyOfFirst[a][b] += (int) (repeated >>> a & 1);
                    manyOfEither[a][b] += (int) ((repeated >>> a | repeated >>> b) & 1);
                }
            }
        }
        List<Link> links = new ArrayList<>();
        List<Integer> withCopies = new ArrayList<>();
        for (int a = 0; a < sources.size(); a++) {
            withCopies.add(manyOfFirst[a][a]);
            for (int b = a + 1; b < sources.size(); b++) {
                links.add(Link.of(
                        sources.get(a),
                        sources.get(b),
                        shared[a][b],
                        manyOfFirst[a][b],
                        manyOfFirst[b][a],
                        manyOfEither[a][b]));
            }
        }
        return new SourceLinks(sources, List.copyOf(links), List.copyOf(withCopies));
    }

    /** Two sentences, or nothing if there is only one source. */
    public String describe() {
        return links.isEmpty() ? "" : describeLinks() + ". " + describeCopies() + ".";
    }

    private String describeLinks() {
        if (sources.size() <= MOST_NAMED) {
            return links.stream().map(Link::describe).collect(Collectors.joining("; "));
        }
        Map<Cardinality, Integer> counts = new EnumMap<>(Cardinality.class);
        links.forEach(link -> counts.merge(link.cardinality(), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(count -> Wording.number(count.getValue())
                        + (count.getValue() == 1 ? " links " : " link ")
                        + count.getKey().words())
                .collect(
                        Collectors.joining(", ", "Of the " + Wording.number(links.size()) + " pairs of sources, ", ""));
    }

    private String describeCopies() {
        List<String> copying = IntStream.range(0, sources.size())
                .filter(source -> withCopies.get(source) > 0)
                .mapToObj(source -> sources.get(source) + " (" + Wording.count(withCopies.get(source), "cluster") + ")")
                .toList();
        if (copying.isEmpty()) {
            return "No source has copies inside";
        }
        return "There are copies inside "
                + (copying.size() > MOST_NAMED
                        ? copying.size() + " of the " + sources.size() + " sources"
                        : String.join(" and ", copying));
    }
}
