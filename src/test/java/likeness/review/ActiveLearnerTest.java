package likeness.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.evaluate.Confusion;
import likeness.format.model.ModelFile;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.sample.Customers;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.Table;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActiveLearnerTest {
    private static final Work WORK = Work.onAllCores();
    private static final LabelledData DATA = Customers.inOneFile(1200, 0.3, 11).labelled();
    private static final MatchResult UNAIDED = Pipeline.match(DATA.dataset(), WORK);

    private static Confusion quality(MatchResult result, LabelledData data) {
        return Confusion.of(result.clusters(), data.truth());
    }

    private static Confusion unaided(LabelledData data) {
        return quality(Pipeline.match(data.dataset(), WORK), data);
    }

    @Test
    void findsMostDuplicatesAndLeavesRelativesApart() {
        Confusion found = quality(UNAIDED, DATA);

        assertThat(found.precision()).isGreaterThan(0.97);
        assertThat(found.recall()).isGreaterThan(0.85);
    }

    @Test
    void findsTheFewDuplicatesOfANearlyCleanList() {
        assertThat(unaided(Customers.inOneFile(2000, 0.02, 12).labelled()).f1()).isGreaterThan(0.85);
    }

    @Test
    void findsNoneInACleanList() {
        assertThat(unaided(Customers.inOneFile(2000, 0, 13).labelled()).falseMatches())
                .isZero();
    }

    @Test
    void aListOfBareNamesMakesNoGiantCluster() {
        Random random = new Random(1);
        List<String> words = Stream.generate(() -> random.ints(7, 'a', 'z' + 1)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .limit(1200)
                .toList();
        Stream<String> names = Stream.generate(
                        () -> words.get(random.nextInt(600)) + "|" + words.get(600 + random.nextInt(600)))
                .distinct()
                .limit(3000);
        Dataset dataset =
                Datasets.of(Stream.concat(Stream.of("first|last"), names).toArray(String[]::new));

        assertThat(Pipeline.match(dataset, WORK).clusters().count()).isEqualTo(3000);
    }

    @Test
    void columnsThatDifferInEveryCopyHideNoDuplicates() {
        LabelledData plain = Customers.inOneFile(800, 0.3, 14).labelled();
        Table table = plain.dataset().files().get(0).table();
        Random random = new Random(1);
        List<String> lines = new ArrayList<>(List.of("entity|order|created|" + String.join("|", table.columns())));
        for (int row = 0; row < table.size(); row++) {
            StringJoiner cells = new StringJoiner("|")
                    .add("e"
                            + ((Entities) plain.truth())
                                    .entityOf(plain.dataset().profileAt(0, row)))
                    .add("N" + random.nextInt(10_000_000))
                    .add(LocalDate.of(2018, 1, 1).plusDays(random.nextInt(2500)).toString());
            for (int column = 0; column < table.columns().size(); column++) {
                cells.add(table.cell(row, column));
            }
            lines.add(cells.toString());
        }

        assertThat(unaided(Datasets.labelled(Datasets.of(lines.toArray(String[]::new))))
                        .f1())
                .isGreaterThan(0.88);
    }

    @Test
    void theSavedModelGivesTheSameClustersAgain(@TempDir Path folder) {
        MatchResult learned = UNAIDED;
        Path saved = folder.resolve("model.json");
        ModelFile.write(saved, learned.model());

        MatchResult again = Pipeline.match(DATA.dataset(), ModelFile.read(saved), WORK);

        assertThat(again.clusters().count()).isLessThan(DATA.dataset().size());
        assertThat(again.clusters().clusterOf()).isEqualTo(learned.clusters().clusterOf());
    }

    @Test
    void oneProfileIsOneCluster() {
        MatchResult result = Pipeline.match(Datasets.of("name", "Anna"), WORK);

        assertThat(result.clusters().count()).isEqualTo(1);
        assertThat(ActiveLearner.from(result, WORK).questions(LabelledPairs.NONE, pair -> false, 20, WORK))
                .isEmpty();
    }
}
