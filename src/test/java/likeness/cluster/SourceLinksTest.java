package likeness.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.ProfileFile;
import org.junit.jupiter.api.Test;

class SourceLinksTest {
    /** Each source is given as the cluster of each of its rows. The sources are named a, b and so on. */
    private static String describe(int[]... sources) {
        Dataset dataset = Datasets.of(IntStream.range(0, sources.length)
                .mapToObj(source -> file(Character.toString('a' + source), sources[source].length))
                .toArray(ProfileFile[]::new));
        int[] clusterOf = new int[dataset.size()];
        Arrays.setAll(clusterOf, profile -> sources[dataset.fileOf(profile)][dataset.rowOf(profile)]);
        return SourceLinks.of(dataset, Clusters.of(clusterOf)).describe();
    }

    private static ProfileFile file(String name, int rows) {
        List<String> lines = Stream.concat(
                        Stream.of("name"), IntStream.range(0, rows).mapToObj(row -> name + row))
                .toList();
        return Datasets.file(name, lines);
    }

    /** So many rows, dealt round the clusters. */
    private static int[] dealt(int rows, int clusters) {
        return IntStream.range(0, rows).map(row -> row % clusters).toArray();
    }

    @Test
    void aFewExceptionsAreCountedAndChangeNoVerdict() {
        assertThat(describe(dealt(5003, 5000), dealt(5000, 5000)))
                .isEqualTo("a links to b one to one in 5,000 clusters, but for 3."
                        + " There are copies inside a (3 clusters).");
    }

    @Test
    void theSourceWithTheManyComesFirst() {
        assertThat(describe(dealt(101, 100), dealt(250, 100)))
                .startsWith("b links to a many to one in 100 clusters, but for 1.");
    }

    @Test
    void copiesOnBothSidesLinkManyToMany() {
        assertThat(describe(dealt(15, 10), dealt(30, 10))).contains("many to many in 10 clusters.");
    }

    @Test
    void copiesThatLinkToNothingLeaveTheLinksOneToOne() {
        assertThat(describe(new int[] {0, 1, 1}, new int[] {0}))
                .isEqualTo("a links to b one to one in 1 cluster. There are copies inside a (1 cluster).");
    }

    @Test
    void sourcesMayNotLinkAtAll() {
        assertThat(describe(new int[] {0}, new int[] {1}))
                .isEqualTo("a does not link to b. No source has copies inside.");
    }

    @Test
    void manySourcesAreCountedAndOneIsNotSpokenOf() {
        assertThat(describe(dealt(5, 5), dealt(5, 5), dealt(10, 5), new int[] {5}))
                .startsWith("Of the 6 pairs of sources, 1 links one to one, 2 link many to one, 3 link not at all.");
        assertThat(describe(dealt(10, 5))).isEmpty();
    }
}
