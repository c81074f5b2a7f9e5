package likeness.format.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import likeness.format.FileTest;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.table.ColumnKind;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.Sink;
import likeness.format.table.TypedCell;
import likeness.store.Dataset;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.Notation;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class TypedColumnsTest extends FileTest {
    private static final String DONORS = """
            id,name,zip,phone,account no,amount,age,joined,paid,note
            1,Ada King,10001,2125550101,40012,"$1,200.50",36,24/06/1971,2020-01-05 10:30:00," edge "
            2,Bob Ray,20002,2125550102,40013,$7.00,51,03/02/1980,2020-02-06 11:00:00,12
            3,Cy Long,30003,2125550103,40014,-$0.25,19,31/02/1990,2020-03-07 09:15:00,late
            4,Dee Fox,40004,2125550104,40015,n/a,44,15/11/1850,2020-04-08 08:00:00,soon
            """;

    @Test
    void amountsAndDatesAreTypedAndCodesStayText() {
        assertThat(List.<Object>copyOf(typed(open(DONORS).dataset()).get(0)))
                .containsExactly(
                        "1",
                        "Ada King",
                        "10001",
                        "2125550101",
                        "40012",
                        new TypedCell.Amount("$1,200.50", new BigDecimal("1200.50"), "$"),
                        new TypedCell.Amount("36", new BigDecimal("36"), ""),
                        new TypedCell.Moment("24/06/1971", LocalDateTime.of(1971, 6, 24, 0, 0)),
                        new TypedCell.Moment("2020-01-05 10:30:00", LocalDateTime.of(2020, 1, 5, 10, 30)),
                        " edge ");
    }

    @Test
    void anIgnoredColumnKeepsItsKind() {
        DataFile file = DataFile.of(file("d.csv", DONORS))
                .withRole("amount", Role.IGNORED)
                .withRole("zip", Role.IGNORED);
        List<?> row = typed(OpenedData.read(List.of(file), work).dataset()).get(1);
        assertThat(row.get(2)).isEqualTo("20002");
        assertThat(row.get(5)).isEqualTo(new TypedCell.Amount("$7.00", new BigDecimal("7.00"), "$"));
    }

    @Test
    void aGuessedOrderOfDayAndMonthRewritesNothing() {
        assertThat(typed(open("id,name,born\n1,Ada,01/02/1980\n2,Bob,03/04/1975\n")
                                .dataset())
                        .get(0)
                        .get(2))
                .isEqualTo("01/02/1980");
    }

    @Test
    void aValueThatWouldLoseSomethingStaysText() {
        Stream.of("007", "+15", "5%", "1,2,3")
                .forEach(text ->
                        assertThat(TypedCell.of(text, Notation.DECIMAL_POINT)).isEmpty());
        assertThat(TypedCell.of("1.5", Notation.DECIMAL_COMMA)).isEmpty();
        Stream.of("2020-02-30", "2020-01-05 10:30:00.25", "2020-01-05T10:30:00Z", "26108")
                .forEach(text -> assertThat(TypedCell.of(text, Notation.DATE)).isEmpty());
    }

    @Test
    void aColumnsKindHoldsAllItsCells() {
        List<List<?>> rows = typed(open(DONORS).dataset());
        assertThat(ColumnKind.of(10, rows.size(), rows::get, work).subList(4, 9))
                .containsExactly(
                        ColumnKind.TEXT, ColumnKind.TEXT, ColumnKind.INTEGER, ColumnKind.TEXT, ColumnKind.TIMESTAMP);
        assertThat(ColumnKind.of(2, 3, row -> List.of(List.of(1, "", 0.5).get(row), ""), work))
                .containsExactly(ColumnKind.DECIMAL, ColumnKind.TEXT);
    }

    @Test
    void aWorkbookGetsNumberCellsAndKeepsEdgeSpaces() throws IOException {
        Path out = folder.resolve("out.xlsx");
        copy(open(DONORS).dataset(), new FileSink(out));
        try (ZipFile zip = new ZipFile(out.toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml"))
                                    .readAllBytes(),
                            StandardCharsets.UTF_8))
                    .contains("<v>1200.50</v>", "<v>-0.25</v>", "<v>26108.0</v>", "<t>10001</t>", "<t>15/11/1850</t>")
                    .contains("xml:space=\"preserve\"> edge </t>");
        }
        Table read = FileSource.of(out).read(Layout.AUTO, work).table();
        assertThat(read.cell(1, 7)).isEqualTo("1980-02-03");
        assertThat(read.cell(1, 8)).isEqualTo("2020-02-06 11:00:00");
    }

    private List<List<?>> typed(Dataset dataset) {
        List<List<?>> taken = new ArrayList<>();
        copy(dataset, new Sink() {
            @Override
            public void write(List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
                IntStream.range(0, rows).forEach(i -> taken.add(row.apply(i)));
            }

            @Override
            public boolean keepsTypes() {
                return true;
            }
        });
        return taken;
    }

    private void copy(Dataset dataset, Sink sink) {
        Table table = dataset.files().get(0).table();
        IntFunction<List<String>> cells =
                row -> IntStream.range(0, table.columns().size())
                        .mapToObj(column -> table.cell(row, column))
                        .toList();
        TypedColumns.over(sink, dataset).write(table.columns(), table.size(), cells, work);
    }
}
