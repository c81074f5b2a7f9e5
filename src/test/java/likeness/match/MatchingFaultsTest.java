package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.cluster.Linkage;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.sample.Customers;
import likeness.score.cosine.CosineModel;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.ProfileFile;
import likeness.store.Table;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Inputs that other tools get wrong, hidden in an ordinary list, and matched with a trained model and with none. */
class MatchingFaultsTest {
    private static final Work WORK = Work.onAllCores();
    private static final String HEADER = "id|first_name|last_name|birth_date|email|phone|street|postcode|city";
    private static final Model TRAINED =
            new Trainer(Customers.inOneFile(1500, 0.3, 1).labelled()).train(Settings.defaults(), WORK);
    private static final List<String> ODD_ROWS = List.of(
            "blank1|Ottokar|Vranitzky|N/A|null|-|N/A|-|???",
            "blank2|Philippa|Quennell|N/A|null|-|N/A|-|???",
            "empty1|N/A|null|-",
            "empty2|N/A|null|-",
            "null1|Na|Null|1971-03-09||||77310|Weirholt",
            "null2|Na|Null|1971-03-09|||4 Fen Row|77310|Weirholt",
            "date1|Gudrun|Ekdahl|1980-02-31|gekdahl@example.org||9 Tarn Way|61544|Skelby",
            "date2|Gudrun|Ekdahl|1980-02-31|||9 Tarn Way|61544|Skelby",
            "twin1|Osric|Tull",
            "twin2|Osric|Tull",
            "twin3|Osric|Tull",
            "umlaut1|Jürgen|Größmann|1966-05-04|||Königstraße 5|70173|Lübben",
            "umlaut2|JURGEN|GROSSMANN|1966-05-04|||Konigstrasse 5||LUBBEN",
            "cyrillic1|Дмитрий|Соколов|1975-11-02|||улица Лесная 12|101000|Тверь",
            "cyrillic2|ДМИТРИЙ|Саколов|1975-11-02|||улица Лесная 12||Тверь",
            "arabic1|محمد|الخطيب|1982-07-19|||شارع النيل 8|11511|أسوان",
            "arabic2|مُحَمَّد|الخطيب|1982-07-19|||شارع النيل 8||أسوان",
            "chinese1|伟|王|1990-01-23|||中山路88号|200001|苏州",
            "chinese2|伟|王|1990-01-23|||中山路88号||苏州",
            "other1|娜|李|1958-09-14|||解放路3号|310002|杭州");

    private static final Map<Way, MatchResult> OF_ODD_ROWS = new EnumMap<>(Way.class);

    enum Way {
        TRAINED_MODEL,
        NO_FIELDS;

        MatchResult match(List<String> rows) {
            Dataset dataset = Datasets.of(file("people", rows));
            return this == TRAINED_MODEL ? Pipeline.match(dataset, TRAINED, WORK) : Pipeline.match(dataset, WORK);
        }
    }

    private static ProfileFile file(String name, List<String> rows) {
        return Datasets.file(
                name, Stream.concat(Stream.of(HEADER), rows.stream()).toList());
    }

    private static List<String> ordinaryRows(int count, double duplicateShare) {
        Table table = Customers.inOneFile(count, duplicateShare, 7)
                .labelled()
                .dataset()
                .files()
                .get(0)
                .table();
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            StringJoiner cells = new StringJoiner("|");
            for (String column : HEADER.split("\\|")) {
                cells.add(table.cell(row, table.columns().indexOf(column)));
            }
            rows.add(cells.toString());
        }
        return rows;
    }

    private static List<String> amongOrdinaryRows(List<String> odd) {
        List<String> rows = ordinaryRows(600, 0.3);
        rows.addAll(odd);
        return rows;
    }

    private static Map<String, Set<String>> clusterOfId(MatchResult result) {
        Clusters clusters = result.clusters();
        Map<String, Set<String>> clusterOfId = new HashMap<>();
        for (int cluster = 0; cluster < clusters.count(); cluster++) {
            Set<String> ids = Arrays.stream(clusters.members().members(cluster))
                    .mapToObj(result.dataset()::id)
                    .collect(Collectors.toSet());
            ids.forEach(id -> clusterOfId.put(id, ids));
        }
        return clusterOfId;
    }

    private static Map<String, Set<String>> oddRows(Way way) {
        return clusterOfId(OF_ODD_ROWS.computeIfAbsent(way, unused -> way.match(amongOrdinaryRows(ODD_ROWS))));
    }

    @ParameterizedTest
    @EnumSource
    void blanksAgreeOnNothingAndStandAlone(Way way) {
        for (String id : List.of("blank1", "blank2", "empty1", "empty2", "other1")) {
            assertThat(oddRows(way).get(id)).containsExactly(id);
        }
    }

    @ParameterizedTest
    @EnumSource
    void oddNamesDatesAndScriptsMatchTheirCopies(Way way) {
        for (String kind : List.of("null", "date", "umlaut", "cyrillic", "arabic", "chinese")) {
            assertThat(oddRows(way).get(kind + 1)).containsExactlyInAnyOrder(kind + 1, kind + 2);
        }
    }

    @ParameterizedTest
    @EnumSource
    void identicalRowsAreOneClusterHoweverLittleTheyHold(Way way) {
        assertThat(oddRows(way).get("twin1")).containsExactlyInAnyOrder("twin1", "twin2", "twin3");
    }

    @ParameterizedTest
    @EnumSource
    void theSameRowsInAnotherOrderGiveTheSameClusters(Way way) {
        List<String> rows = amongOrdinaryRows(ODD_ROWS);
        Collections.shuffle(rows, new Random(1));

        assertThat(clusterOfId(way.match(rows))).isEqualTo(oddRows(way));
    }

    @ParameterizedTest
    @EnumSource
    void placeholdersAndAnOfficeAddressLinkNoStrangers(Way way) {
        Random random = new Random(2);
        List<String> staff = IntStream.range(0, 400)
                .mapToObj(row -> "staff" + row + "|" + name(random) + "|" + name(random)
                        + "|1900-01-01||00000000000|1 Mill Road|40404|Grisham")
                .toList();

        Map<String, Set<String>> clusters = clusterOfId(way.match(amongOrdinaryRows(staff)));

        assertThat(IntStream.range(0, 400).mapToObj(row -> clusters.get("staff" + row)))
                .allMatch(ids -> ids.size() == 1);
    }

    @ParameterizedTest
    @EnumSource
    void aChainOfWeakLinksMakesNoGiantCluster(Way way) {
        Random random = new Random(3);
        String[] cells = Stream.generate(() -> name(random)).limit(8).toArray(String[]::new);
        List<String> chain = new ArrayList<>();
        for (int row = 0; row < 120; row++) {
            cells[row % 8] = name(random);
            chain.add("chain" + row + "|" + String.join("|", cells));
        }

        MatchResult result = way.match(amongOrdinaryRows(chain));

        Map<String, Double> equalWeights =
                result.dataset().fields().stream().collect(Collectors.toMap(field -> field, field -> 1.0));
        Model onAnyLink = new Model(
                new CosineModel(equalWeights), 0.8, Linkage.COMPONENTS, LinkType.ALL, Map.of(), Optional.empty());
        assertThat(largestCluster(Pipeline.match(result.dataset(), onAnyLink, WORK)))
                .as("the rows do form a chain")
                .isEqualTo(120);
        assertThat(largestCluster(result)).isLessThanOrEqualTo(15);
    }

    private static int largestCluster(MatchResult result) {
        return clusterOfId(result).values().stream().mapToInt(Set::size).max().orElseThrow();
    }

    @Test
    void aTieForOneRowGivesOneLinkInAnyOrder() {
        String person = "|Gudrun|Ekdahl|1980-02-11|gekdahl@example.org||9 Tarn Way|61544|Skelby";
        List<String> rivals = ordinaryRows(200, 0);
        rivals.addAll(List.of("rival1" + person, "rival2" + person));
        Model oneToOne = TRAINED.withLinks(Linkage.AVERAGE, LinkType.ONE_TO_ONE);
        Set<Set<String>> outcomes = new HashSet<>();
        for (int order = 0; order < 2; order++) {
            Collections.reverse(rivals);
            Dataset both =
                    Datasets.of(file("left", List.of("wanted" + person.replace("Way", "Wy"))), file("right", rivals));
            outcomes.add(clusterOfId(Pipeline.match(both, oneToOne, WORK)).get("wanted"));
        }

        assertThat(outcomes).singleElement().matches(ids -> ids.size() == 2);
    }

    private static String name(Random random) {
        return random.ints(7, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
    }
}
