package likeness.score.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2.5|false|2.5",
                "2,5|false|2.5",
                "1,250|false|1250",
                "1,250|true|1.25",
                "1,234.5|false|1234.5",
                "1.234,5|true|1234.5",
                "-3e2|false|-300",
                "12 kg|false|NaN",
                "1e999|false|NaN",
                "0x10|false|NaN"
            })
    void readsNumbersAsPeopleWriteThem(String cell, boolean decimalComma, Double number) {
        assertThat(Double.valueOf(Cells.number(cell, decimalComma))).isEqualTo(number);
    }

    @Test
    void aColumnsOtherCellsSettleAnAmbiguousComma() {
        TableRules rules = new TableRules(
                "class", List.of("x"), List.of("x"), List.of(new TableRules.Line(Map.of("x", "<2"), "low")), "high");
        assertThat(rules.decide(column("1,250", "0,5"), Work.onThreads(1))).containsExactly(0, 0);
        assertThat(rules.decide(column("1,250", "0.5"), Work.onThreads(1))).containsExactly(1, 0);
    }

    @Test
    void spellingsOfOneCategoryShareAKey() {
        assertThat(Stream.of(" Gr\u00fcn", "GRUN", "2,50", "2.5", "", "N/A", "none", "007")
                        .map(Cells::key))
                .containsExactly("grun", "grun", "2.5", "2.5", "?", "?", "none", "007");
    }

    @Property(tries = 200, seed = "1")
    void aRangeReadsBackFromItsSymbol(@ForAll double from, @ForAll double below) {
        for (Range range : List.of(
                new Range(from, below),
                new Range(from, Double.POSITIVE_INFINITY),
                new Range(Double.NEGATIVE_INFINITY, below))) {
            if (range.from() < range.below()) {
                assertThat(Range.parse(range.symbol())).isEqualTo(range);
            }
        }
    }

    private static Table column(String first, String second) {
        return new TableBuilder()
                .addRow(2, List.of(first))
                .addRow(3, List.of(second))
                .build("x.csv", List.of("x"));
    }
}
