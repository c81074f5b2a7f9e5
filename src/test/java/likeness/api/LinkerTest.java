package likeness.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.cli.Cli;
import likeness.format.data.TypeChoices;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkerTest {
    static final Rows CRM = Rows.inFile(Path.of("sample-data/customers/crm.csv"));
    static final Rows SHOP = Rows.inFile(Path.of("sample-data/customers/shop.csv"));
    static final Rows PEOPLE = Rows.of(
                    "people",
                    List.of("key", "who", "name", "city"),
                    List.of(
                            List.of("a", "1", "Anna Berg", "Oslo"),
                            List.of("b", "2", "Tom Lind", "Bergen"),
                            List.of("c", "1", "Anna Berg", "Oslo"),
                            List.of("d", "3", "Eva Holm", "Oslo")))
            .withId("key")
            .withTruth("who");

    private final Linker linker = new Linker();

    @TempDir
    Path folder;

    @Test
    void trustFollowsTheThreshold() {
        Matches matches = linker.match(CRM, SHOP);

        assertThat(matches.trust().statement()).contains("of the rows are sure");
        assertThat(matches.atThreshold(0).trust().sureShare())
                .isLessThan(matches.trust().sureShare());
    }

    @Test
    void takesTheKindAndTypesInTheCommandsWords() {
        TypeChoices choices = PEOPLE.withEntity("household")
                .withType("name", "family-name")
                .request()
                .choices();

        assertThat(choices)
                .isEqualTo(new TypeChoices(Optional.of(EntityKind.HOUSEHOLD), Map.of("name", FieldType.FAMILY_NAME)));
        assertThatThrownBy(() -> PEOPLE.withType("name", "nickname"))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("given-name");
        assertThatThrownBy(() -> linker.match(PEOPLE.withType("town", "place")))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("no column");
    }

    @Test
    void writesWhatTheMatchCommandWrites() {
        PrintWriter nowhere = new PrintWriter(new StringWriter());
        Cli.run(
                nowhere,
                nowhere,
                "match",
                "sample-data/customers/crm.csv",
                "sample-data/customers/shop.csv",
                "--out",
                folder.resolve("c.csv").toString(),
                "--merged-out",
                folder.resolve("m.csv").toString(),
                "--pairs-out",
                folder.resolve("p.csv").toString());

        Matches matches = linker.match(CRM, SHOP);
        matches.writeClusters(folder.resolve("clusters.csv"));
        matches.writeMerged(folder.resolve("merged.csv"));
        matches.writePairs(folder.resolve("pairs.csv"));

        assertThat(folder.resolve("clusters.csv")).hasSameBinaryContentAs(folder.resolve("c.csv"));
        assertThat(folder.resolve("merged.csv")).hasSameBinaryContentAs(folder.resolve("m.csv"));
        assertThat(folder.resolve("pairs.csv")).hasSameBinaryContentAs(folder.resolve("p.csv"));
        assertThat(matches.mergedRows()).hasSameSizeAs(matches.clusters());
        assertThat(matches.atThreshold(1).clusters())
                .hasSizeGreaterThan(matches.clusters().size());
    }

    @Test
    void aTrainedModelIsSavedAndLoadedWhole() {
        MatchModel model = linker.withSetting("generations", "2")
                .trainWithTruth(Rows.inFile(Path.of("sample-data/customers/truth.csv")), CRM, SHOP);
        model.save(folder.resolve("model.json"));

        Matches again = linker.match(MatchModel.load(folder.resolve("model.json")), CRM, SHOP);

        assertThat(again.clusters()).isEqualTo(linker.match(model, CRM, SHOP).clusters());
        assertThat(again.clusters()).anyMatch(cluster -> cluster.rows().size() > 1);
        assertThat(folder.resolve("model.json")).content().contains("\"settings\"");
    }

    @Test
    void aModelLearnedWithNoLabelsRecordsNoSettings() {
        linker.match(PEOPLE).model().save(folder.resolve("model.json"));

        assertThat(folder.resolve("model.json"))
                .content()
                .contains("\"data_hash\"")
                .doesNotContain("\"settings\"");
        assertThat(MatchModel.load(folder.resolve("model.json")).importance()).containsOnlyKeys("name", "city");
    }

    @Test
    void rowsInMemoryKeepTheirPositionsAndIds() {
        Matches matches = linker.match(linker.train(PEOPLE), PEOPLE);

        assertThat(matches.clusters())
                .map(Cluster::rows)
                .containsExactlyInAnyOrder(
                        List.of(new Row(0, 0, "a"), new Row(0, 2, "c")),
                        List.of(new Row(0, 1, "b")),
                        List.of(new Row(0, 3, "d")));
    }

    @Test
    void anExplanationAddsUpToTheScore() {
        Matches matches = linker.match(PEOPLE);
        Row left = matches.row(0, 0);
        Row right = matches.row(0, 3);

        PairExplanation why = matches.explain(left, right);

        double logOdds =
                why.parts().stream().mapToDouble(PairExplanation.Part::amount).sum();
        assertThat(why.isLogOdds()).isTrue();
        assertThat(1 / (1 + Math.exp(-logOdds))).isCloseTo(matches.score(left, right), within(1e-4));
        assertThat(matches.score(left, right)).isLessThan(matches.score(left, matches.row(0, 2)));
    }

    @Test
    void warnsOfAColumnThatTheModelHasNeverSeen() {
        List<String> warnings = new ArrayList<>();
        Rows more = Rows.of("more", List.of(Map.of("name", "Anna Berg", "pet", "cat"), Map.of("name", "Tom Lind")));

        linker.withWarnings(warnings::add).match(linker.train(PEOPLE), more);

        assertThat(warnings).last().asString().contains("not trained on", "pet");
    }

    @Test
    void warnsWhenNoColumnIsCompared() {
        List<String> warnings = new ArrayList<>();
        Rows notes = Rows.of("notes", List.of(Map.of("note", "call back"), Map.of("note", "call back")));

        linker.withWarnings(warnings::add).match(notes.withType("note", "noise"));

        assertThat(warnings).last().asString().contains("nothing was compared");
    }

    @Test
    void faultsInTheInputAreNamed() {
        assertThatThrownBy(() -> linker.match(Rows.inFile(folder.resolve("none.csv"))))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("none.csv");
        assertThatThrownBy(() -> linker.match(PEOPLE.withId("number")))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("number");
        assertThatThrownBy(() -> linker.train(CRM))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("no truth");
        assertThatThrownBy(() -> linker.withSetting("speed", "1"))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("speed");
        assertThatThrownBy(() -> linker.match(PEOPLE).row(0, 4)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
