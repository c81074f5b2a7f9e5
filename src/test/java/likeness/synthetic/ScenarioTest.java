package likeness.synthetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioTest {
    @Property(tries = 400, seed = "1")
    void aListHasTheRowsAskedForAndATruthThatFitsThem(
            @ForAll Scenario scenario, @ForAll @IntRange(min = 6, max = 80) int rows, @ForAll long seed) {
        SyntheticList list = scenario.generate(rows, seed);

        assertThat(list.size()).isEqualTo(rows);
        assertThat(list.sources()).hasSizeBetween(1, 4);
        for (Source source : list.sources()) {
            assertThat(source.columns())
                    .hasSizeBetween(1, 24)
                    .doesNotHaveDuplicates()
                    .doesNotContain("id");
            assertThat(source.types().keySet()).containsExactlyElementsOf(source.columns());
            assertThat(source.entities()).hasSameSizeAs(source.rows());
            assertThat(source.rows())
                    .allMatch(row -> row.size() == source.columns().size());
        }
        assertThat(list.hardPairs())
                .allMatch(pair -> pair.match() == (entity(list, pair.left()) == entity(list, pair.right())));
    }

    @Test
    void theSeedDecidesTheList() {
        for (Scenario scenario : Scenario.values()) {
            assertThat(content(scenario.generate(40, 1)))
                    .as(scenario.label())
                    .isEqualTo(content(scenario.generate(40, 1)))
                    .isNotEqualTo(content(scenario.generate(40, 2)));
        }
    }

    @Test
    void everyNarrowListHasHardPairsHoweverShort() {
        for (Scenario scenario : Scenario.narrow()) {
            assertThat(scenario.generate(6, 3).hardPairs()).as(scenario.label()).isNotEmpty();
        }
    }

    @Test
    void equalNamesAloneAreOnePerson() {
        Source source = Scenario.NAMES_ONLY.generate(3000, 4).sources().get(0);
        Map<String, Integer> owners = new HashMap<>();

        for (int row = 0; row < source.rows().size(); row++) {
            int entity = source.entities()[row];
            assertThat(owners.computeIfAbsent(Text.slug(source.rows().get(row).get(0)), name -> entity))
                    .isEqualTo(entity);
        }
    }

    @Test
    void spacingRefusesANameThatATypoCouldReach() {
        Spacing spacing = new Spacing(1);

        assertThat(spacing.claim("Ada Thornley")).isTrue();
        assertThat(spacing.claim("Ada Thornely")).isFalse();
        assertThat(spacing.claim("THORNLEY ADA")).isFalse();
        assertThat(spacing.claim("Ada Thornwick")).isTrue();
    }

    @Test
    void theTruthFileNamesEveryWrittenRowOnce(@TempDir Path folder) throws IOException {
        Scenario.ORDERS_MANY_TO_ONE.generate(50, 5).writeTo(folder);

        assertThat(Files.readAllLines(folder.resolve("truth.csv")).get(0)).isEqualTo("id,entity");
        assertThat(ids(folder.resolve("truth.csv")))
                .hasSize(50)
                .doesNotHaveDuplicates()
                .containsAll(ids(folder.resolve("a.csv")))
                .containsAll(ids(folder.resolve("b.csv")));
    }

    private static int entity(SyntheticList list, HardPair.Row row) {
        return list.sources().get(row.source()).entities()[row.index()];
    }

    private static List<String> content(SyntheticList list) {
        return list.sources().stream()
                .map(source -> source.types() + " " + source.rows() + Arrays.toString(source.entities()))
                .toList();
    }

    private static List<String> ids(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(",", 2)[0])
                .toList();
    }
}
