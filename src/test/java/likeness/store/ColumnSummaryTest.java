package likeness.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class ColumnSummaryTest {
    @Test
    void countsFewValuesExactlyAndManyClosely() {
        TableBuilder rows = new TableBuilder();
        for (int row = 0; row < 100_000; row++) {
            rows.addRow(
                    row + 1,
                    List.of("code" + row, List.of("Oslo", "OSLO", "Rome", "n/a").get(row % 4)));
        }
        List<ColumnSummary> summaries = ColumnSummary.of(rows.build("t", List.of("code", "city")), Work.onThreads(1));

        assertThat(summaries.get(0).distinct()).isBetween(97_000L, 103_000L);
        assertThat(summaries.get(0).isExact()).isFalse();
        assertThat(summaries.get(1)).isEqualTo(new ColumnSummary(0.75, 2, true, "Oslo"));
    }
}
