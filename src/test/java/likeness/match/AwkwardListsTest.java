package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.cluster.Constraints;
import likeness.cluster.HardRules;
import likeness.cluster.Linkage;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.format.data.DataFile;
import likeness.format.table.MemorySource;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.review.ActiveLearner;
import likeness.sample.Customers;
import likeness.schema.Schema;
import likeness.score.evidence.EvidenceModel;
import likeness.store.Dataset;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.work.Work;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Lists of extreme shapes and values go through matching, review and saving with every figure in its range. */
class AwkwardListsTest {
    private static final Engine ENGINE = Engine.quiet(Work.onThreads(3));
    private static final Dataset CUSTOMERS =
            Customers.inOneFile(600, 0.3, 11).labelled().dataset();

    private static final List<String> ODD_VALUES = List.of(
            "",
            "-",
            "+",
            "#",
            "%",
            ".",
            "...",
            "-.",
            "+-",
            "'",
            ",",
            ";",
            "&",
            "@",
            "/",
            "0",
            "-0",
            "00",
            "1e99",
            "-1e99",
            "999999999",
            "99999999999999999999",
            "0.000000001",
            "NaN",
            "Mr",
            "Mr.",
            "Jr",
            "Ltd",
            "The",
            "de",
            "and",
            "et al.",
            "Flat",
            "St",
            "www.",
            "http://",
            "a@",
            "@b",
            "+44",
            "x",
            "ext",
            "0000-00-00",
            "2020-13-45",
            "90,180",
            "N",
            "°",
            "李",
            "😀",
            "\u0301",
            "\u200b",
            "a ".repeat(300),
            "b".repeat(3000),
            "7".repeat(400));

    static Stream<Named<List<DataFile>>> shapes() {
        return Stream.of(
                Named.of("one row", List.of(file("a", 1, 3, AwkwardListsTest::word))),
                Named.of("mostly blank", List.of(file("a", 20, 2, (row, column) -> row == 0 ? "x" : "?"))),
                Named.of("two rows", List.of(file("a", 2, 1, AwkwardListsTest::word))),
                Named.of("all rows the same", List.of(file("a", 60, 3, (row, column) -> word(0, column)))),
                Named.of(
                        "nothing but noise",
                        List.of(file(
                                "a",
                                60,
                                2,
                                (row, column) -> UUID.nameUUIDFromBytes(
                                                new byte[] {row.byteValue(), column.byteValue()})
                                        .toString()))),
                Named.of("600 fields", List.of(file("a", 20, 600, (row, column) -> word(row / 2, column)))),
                Named.of(
                        "64 sources",
                        IntStream.range(0, 64)
                                .mapToObj(source ->
                                        file("s" + source, 3, 4, (row, column) -> word(source / 2 * 3 + row, column)))
                                .toList()));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void aListOfAnyShapeIsMatchedReviewedAndSaved(List<DataFile> files, @TempDir Path folder) {
        ProfileSet set = ENGINE.open(files, Corrections.NONE);
        assertIsInRange(ENGINE.match(set));

        MatchResult reviewed =
                ENGINE.review(set, LinkType.ALL, (a, b) -> Answer.DIFFERENT, 2).result();
        assertIsInRange(reviewed);

        Engine.saveModel(folder.resolve("model.json"), reviewed.model());
        MatchResult again = ENGINE.match(set, Engine.loadModel(folder.resolve("model.json")));
        assertThat(again.scoring().links().scores())
                .isEqualTo(reviewed.scoring().links().scores());
    }

    @ParameterizedTest
    @EnumSource(FieldType.class)
    void anyValueMayStandInAFieldOfAnyType(FieldType type) {
        Random random = new Random(type.ordinal());
        Dataset dataset = ENGINE.open(
                        List.of(file(
                                "a",
                                2 * ODD_VALUES.size(),
                                2,
                                (row, column) -> column == 0
                                        ? word(random.nextInt(8), 0)
                                        : ODD_VALUES.get(row / 2)
                                                + (row % 2 == 0
                                                        ? ""
                                                        : " " + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))))),
                        Corrections.NONE)
                .dataset();
        Schema schema = new Schema(EntityKind.OTHER, List.of(FieldType.PLAIN, type));

        assertIsInRange(Pipeline.match(dataset, priorAlone(dataset, schema, Linkage.AVERAGE), Work.onThreads(1)));
    }

    @Test
    void aModelThatLearnsFromTheListKeepsItsLinkage() {
        Work work = Work.onThreads(1);

        MatchResult result =
                Pipeline.match(CUSTOMERS, priorAlone(CUSTOMERS, Schema.of(CUSTOMERS), Linkage.COMPONENTS), work);

        assertThat(((EvidenceModel) result.model().scorer()).hasLearnedNothing())
                .isFalse();
        assertThat(result.model().linkage()).isEqualTo(Linkage.COMPONENTS);
        MatchResult afresh = result.boundBy(Constraints.NONE, work);
        for (double threshold : new double[] {0.001, 0.5, 0.999}) {
            assertThat(result.clustersAt(threshold).clusterOf())
                    .isEqualTo(afresh.clustersAt(threshold).clusterOf());
        }
    }

    @Test
    void noScoreDependsOnTheNumberOfThreads() {
        assertThat(reviewedScores(Work.onThreads(3))).isEqualTo(reviewedScores(Work.onThreads(1)));
    }

    private static double[] reviewedScores(Work work) {
        ActiveLearner learner = ActiveLearner.from(Pipeline.match(CUSTOMERS, work), work);
        long[] asked = learner.questions(LabelledPairs.NONE, pair -> false, 20, work);
        LabelledPairs answers = new LabelledPairs(LongSet.of(asked[0]), LongSet.of(asked[1]));
        return learner.retrain(answers, HardRules.NONE, work).scoring().links().scores();
    }

    private static Model priorAlone(Dataset dataset, Schema schema, Linkage linkage) {
        return new Model(
                EvidenceModel.priorAlone(dataset.fields(), schema),
                0.5,
                linkage,
                LinkType.ALL,
                Map.of(),
                Optional.empty());
    }

    private static void assertIsInRange(MatchResult result) {
        Clusters clusters = result.clusters();
        Confidence confidence = result.confidence(clusters, result.model().threshold());
        List<Double> figures =
                new ArrayList<>(result.model().scorer().importance().values());
        Arrays.stream(result.scoring().links().scores()).forEach(figures::add);
        IntStream.range(0, result.dataset().size()).forEach(profile -> figures.add(confidence.ofProfile(profile)));
        figures.add(result.scoring().explain(0, result.dataset().size() - 1).score());

        assertThat(figures).allMatch(figure -> figure >= 0 && figure <= 1);
    }

    private static DataFile file(String name, int rows, int columns, BiFunction<Integer, Integer, String> cell) {
        return DataFile.of(new MemorySource(
                name,
                IntStream.range(0, columns).mapToObj(column -> word(-1, column)).toList(),
                IntStream.range(0, rows)
                        .mapToObj(row -> IntStream.range(0, columns)
                                .mapToObj(column -> cell.apply(row, column))
                                .toList())
                        .toList()));
    }

    private static String word(int entity, int column) {
        return new SplittableRandom(1000L * entity + column)
                .ints(8, 'a', 'z' + 1)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
