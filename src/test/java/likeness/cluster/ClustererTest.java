package likeness.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.index.LinkType;
import likeness.pairs.DisjointSets;
import likeness.pairs.Groups;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClustererTest {
    private static final Work WORK = Work.onAllCores();

    /** Links written as "a b 0.9", between ids. */
    private static ScoredPairs links(Dataset dataset, String... links) {
        SortedMap<Long, Double> scores = new TreeMap<>();
        for (String link : links) {
            String[] parts = link.split(" ");
            scores.put(
                    Pair.of(Datasets.find(dataset, parts[0]), Datasets.find(dataset, parts[1])),
                    Double.parseDouble(parts[2]));
        }
        return new ScoredPairs(
                scores.keySet().stream().mapToLong(Long::longValue).toArray(),
                scores.values().stream().mapToDouble(Double::doubleValue).toArray());
    }

    /** Each cluster at 0.5 as its ids run together. */
    private static List<String> clusters(Clusterer clusterer, String... links) {
        Dataset dataset = clusterer.dataset();
        Groups members = clusterer
                .cluster(links(dataset, links), true, true, WORK)
                .cut(0.5)
                .members();
        return IntStream.range(0, members.count())
                .mapToObj(cluster -> Arrays.stream(members.members(cluster))
                        .mapToObj(dataset::id)
                        .sorted()
                        .collect(Collectors.joining()))
                .sorted()
                .toList();
    }

    private static Clusterer of(Linkage linkage, String... lines) {
        return new Clusterer(Datasets.of(lines), linkage, LinkType.ALL, Constraints.NONE);
    }

    @Test
    void componentsFollowAChainThatAverageLinkageBreaks() {
        String[] people = {"id|name", "a|A", "b|B", "c|C", "d|D", "e|E"};
        String[] chain = {"a b 0.9", "b c 0.5", "c d 0.8", "d e 0.4"};
        assertThat(clusters(of(Linkage.COMPONENTS, people), chain)).containsExactly("abcd", "e");
        assertThat(clusters(of(Linkage.AVERAGE, people), chain)).containsExactly("ab", "cd", "e");
    }

    @ParameterizedTest
    @EnumSource
    void identicalRowsJoinButEmptyOnesDoNot(Linkage linkage) {
        assertThat(clusters(of(linkage, "id|name", "a|Ann", "b|ANN", "c|", "d|")))
                .containsExactly("ab", "c", "d");
    }

    @ParameterizedTest
    @EnumSource
    void twentyIdenticalRowsAreOneCluster(Linkage linkage) {
        String ids = "abcdefghijklmnopqrst";
        Stream<String> rows = ids.chars().mapToObj(id -> (char) id + "|Ann");
        assertThat(clusters(
                        of(linkage, Stream.concat(Stream.of("id|name"), rows).toArray(String[]::new))))
                .containsExactly(ids);
    }

    @ParameterizedTest
    @EnumSource
    void rowsWithOneFingerprintJoinOnlyIfIdentical(Linkage linkage) {
        Clusterer groups = of(linkage, "id|group", "a|A+", "b|A-", "c|a+", "d|A", "e|a-");
        assertThat(groups.dataset().fingerprint(0)).isEqualTo(groups.dataset().fingerprint(4));
        assertThat(clusters(groups)).containsExactly("ac", "be", "d");
        assertThat(clusters(of(linkage, "id|price $|price %", "a|5|", "b||5"))).containsExactly("a", "b");
    }

    @ParameterizedTest
    @EnumSource
    void aSignKeepsRowsApartUnderAFieldThatMustAgree(Linkage linkage) {
        Dataset donors = Datasets.of("id|name|group", "a|Ann|A+", "b|Anne|A-", "c|Anna|a +");
        AppliedRules sameGroup = never(donors, "group");
        assertThat(clusters(
                        new Clusterer(donors, linkage, LinkType.ALL, Constraints.NONE, sameGroup),
                        "a b 0.9",
                        "a c 0.8"))
                .containsExactly("ac", "b");
    }

    @ParameterizedTest
    @EnumSource(Linkage.class)
    void oneToOneKeepsTheStrongerOfTwoRivals(Linkage linkage) {
        Dataset two = Datasets.of(
                Datasets.file("left", List.of("id|name", "a|A", "b|B")),
                Datasets.file("right", List.of("id|name", "x|X")));
        assertThat(clusters(new Clusterer(two, linkage, LinkType.ONE_TO_ONE, Constraints.NONE), "a x 0.8", "b x 0.9"))
                .containsExactly("a", "bx");
    }

    @ParameterizedTest
    @EnumSource(Linkage.class)
    void aFieldThatMustAgreeHoldsThroughAProfileWithoutIt(Linkage linkage) {
        Dataset people = Datasets.of("id|name|born", "a|A|1970", "b|B|", "c|C|1999");
        AppliedRules born = never(people, "born");
        assertThat(clusters(
                        new Clusterer(people, linkage, LinkType.ALL, Constraints.NONE, born),
                        "a b 0.9",
                        "b c 0.8",
                        "a c 0.7"))
                .containsExactly("ab", "c");
    }

    @Property(tries = 50, seed = "1")
    void componentsAreThoseOfTheLinksAtTheThreshold(@ForAll long seed) {
        RandomLinks random = RandomLinks.of(14, seed);
        DisjointSets expected = new DisjointSets(14);
        Arrays.stream(random.links()
                        .filter(link -> random.links().score(link) >= 0.75)
                        .pairs())
                .forEach(pair -> expected.join(Pair.left(pair), Pair.right(pair)));
        assertThat(random.cluster(Linkage.COMPONENTS, Constraints.NONE)
                        .cut(0.75)
                        .clusterOf())
                .isEqualTo(expected.numbered());
    }

    @Property(tries = 50, seed = "2")
    void averageLinkageLeavesNoTwoClustersWhoseMeanReachesTheThreshold(@ForAll long seed) {
        RandomLinks random = RandomLinks.of(14, seed);
        Groups groups =
                random.cluster(Linkage.AVERAGE, Constraints.NONE).cut(0.3).members();
        for (int first = 0; first < groups.count(); first++) {
            for (int second = first + 1; second < groups.count(); second++) {
                int[] others = groups.members(second);
                assertThat(Arrays.stream(groups.members(first))
                                .boxed()
                                .flatMapToDouble(a -> Arrays.stream(others).mapToDouble(b -> random.score(a, b)))
                                .average()
                                .orElseThrow())
                        .isLessThan(0.3 + 1e-12);
            }
        }
    }

    @Property(tries = 50, seed = "3")
    void rulingsHoldAtEveryThreshold(@ForAll long seed, @ForAll Linkage linkage) {
        Constraints rulings = new Constraints(new long[] {Pair.of(0, 1)}, new long[] {Pair.of(1, 2)});
        Dendrogram dendrogram = RandomLinks.of(10, seed).cluster(linkage, rulings);
        for (double threshold : new double[] {0, 0.3, 1}) {
            assertThat(dendrogram.cut(threshold).together(0, 1)).isTrue();
            assertThat(dendrogram.cut(threshold).together(0, 2)).isFalse();
        }
    }

    @Test
    void theClusterNearestTheThresholdIsTheMostDoubtful() {
        Dataset people = Datasets.of("id|name", "a|A", "b|B", "c|C", "d|D", "e|E");
        ScoredPairs links = links(people, "a b 0.99", "c d 0.55");
        Clusters clusters = new Clusterer(people, Linkage.AVERAGE, LinkType.ALL, Constraints.NONE)
                .cluster(links, true, true, WORK)
                .cut(0.5);
        Confidence confidence = new Confidence(clusters, links, 0.5, Constraints.NONE);
        assertThat(Stream.of("c", "a", "e")
                        .mapToDouble(id -> confidence.ofCluster(clusters.of(Datasets.find(people, id))))
                        .toArray())
                .containsExactly(new double[] {0.55, 0.99, 1}, within(1e-9));
    }

    @Test
    void doubtAboutTheModelLowersTheConfidenceOfClustersThatAnotherThresholdWouldJoin() {
        Dataset people = Datasets.of("id|name", "a|A", "b|B", "c|C", "d|D", "e|E", "f|F");
        ScoredPairs links =
                links(people, "a b 0.9999", "c d 0.9999", "e f 0.9999", "a c 0.06", "a d 0.06", "b c 0.06", "b d 0.06");
        Dendrogram dendrogram =
                new Clusterer(people, Linkage.AVERAGE, LinkType.ALL, Constraints.NONE).cluster(links, true, true, WORK);
        Confidence plain = new Confidence(dendrogram.cut(0.5), links, 0.5, Constraints.NONE);

        Confidence doubted = plain.doubted(dendrogram, 0.5, 3);

        // At the lowest of six thresholds the two pairs are one cluster, against which each has an F1 of 2/3.
        assertThat(doubted.ofProfile(Datasets.find(people, "a"))).isCloseTo(0.94 * (5 + 2.0 / 3) / 6, within(1e-9));
        assertThat(doubted.ofProfile(Datasets.find(people, "e"))).isCloseTo(0.9999, within(1e-9));
    }

    private static AppliedRules never(Dataset dataset, String column) {
        return AppliedRules.of(new HardRules(List.of(), List.of(column), List.of()), dataset, Work.onThreads(1));
    }
}
