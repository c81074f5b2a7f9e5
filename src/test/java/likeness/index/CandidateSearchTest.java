package likeness.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import likeness.compare.EncodedProfiles;
import likeness.pairs.DisjointSets;
import likeness.pairs.Groups;
import likeness.pairs.Pair;
import likeness.pairs.PairLists;
import likeness.sample.Customers;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.truth.Answer;
import likeness.truth.LabelledData;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CandidateSearchTest {
    private static final Work WORK = Work.onAllCores();

    private static long[] candidates(Dataset dataset, LinkType linkType) {
        return CandidateSearch.find(new EncodedProfiles(dataset, Schema.plain(dataset), WORK), linkType, WORK);
    }

    @Test
    void findsNearlyEveryMatchAmongFewPairs() {
        LabelledData data = Customers.inOneFile(3000, 0.3, 1).labelled();

        long[] found = candidates(data.dataset(), LinkType.ALL);

        assertThat(found).isSorted().doesNotHaveDuplicates().hasSizeLessThan(16 * 3000);
        assertThat(Arrays.stream(found)
                        .filter(pair -> data.truth().answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME)
                        .count())
                .isGreaterThan((long) (0.98 * data.truth().matches()));
    }

    @Test
    void keepsToPairsAcrossFilesWhenAsked() {
        Dataset dataset = Customers.inTwoFiles(300, 0.3, 1).labelled().dataset();

        assertThat(Arrays.stream(candidates(dataset, LinkType.ACROSS)))
                .isNotEmpty()
                .allMatch(pair -> dataset.sourceOf(Pair.left(pair)) != dataset.sourceOf(Pair.right(pair)));
    }

    @Test
    void findsAMistypedNameWithNothingElseRareInCommon() {
        List<String> lines = new ArrayList<>(List.of("id|name|city", "a|THOMAS|Leeds", "b|THOMAAS|Leeds"));
        Random random = new Random(1);
        for (int row = 0; row < 2000; row++) {
            lines.add(row + "|" + Long.toString(random.nextLong() >>> 30, 36) + "|Leeds");
        }
        Dataset dataset = Datasets.of(lines.toArray(String[]::new));

        assertThat(candidates(dataset, LinkType.ALL))
                .contains(Pair.of(Datasets.find(dataset, "a"), Datasets.find(dataset, "b")));
    }

    @Test
    void aValueOnEveryRowBringsAFewPairsForEach() {
        int rows = 60_000;
        Dataset dataset = Datasets.of(Stream.concat(
                        Stream.of("number|office"), IntStream.range(0, rows).mapToObj(row -> row + "|1 Mill Road"))
                .toArray(String[]::new));

        assertThat(candidates(dataset, LinkType.ALL)).hasSizeLessThan(16 * rows);
    }

    @Test
    void clustersOfHundredsHangTogetherInALargeList() {
        Random random = new Random(1);
        Stream<String> rows = IntStream.range(0, 150_000).mapToObj(row -> {
            int entity = row % 500;
            return entity + "|"
                    + IntStream.range(0, 5)
                            .mapToObj(field -> "v" + field + "e" + entity
                                    + (random.nextInt(4) == 0 ? "x" + random.nextInt(40) : ""))
                            .collect(Collectors.joining("|"));
        });
        LabelledData data = Datasets.labelled(
                Datasets.of(Stream.concat(Stream.of("entity|a|b|c|d|e"), rows).toArray(String[]::new)));
        DisjointSets linked = new DisjointSets(150_000);
        for (int profile = 1; profile < 150_000; profile++) {
            if (data.dataset().firstCopy(profile) < profile) {
                linked.join(profile, profile - 1);
            }
        }

        Arrays.stream(candidates(data.dataset(), LinkType.ALL))
                .filter(pair -> data.truth().answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME)
                .forEach(pair -> linked.join(Pair.left(pair), Pair.right(pair)));

        assertThat(Groups.of(linked.numbered()).pairsWithin())
                .isGreaterThan((long) (0.95 * data.truth().matches()));
    }

    @Property(tries = 100, seed = "3")
    void aUnionHoldsEachPairOnceAndInOrder(@ForAll long seed) {
        Random random = new Random(seed);
        List<long[]> lists = Stream.generate(() -> LongStream.generate(
                                () -> Pair.of(random.nextInt(5), 5 + random.nextInt(5)))
                        .limit(random.nextInt(20))
                        .toArray())
                .limit(3)
                .toList();

        assertThat(PairLists.union(lists, 10))
                .isEqualTo(lists.stream()
                        .flatMapToLong(Arrays::stream)
                        .distinct()
                        .sorted()
                        .toArray());
    }
}
