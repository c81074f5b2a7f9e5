package likeness.format.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.format.FileTest;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.store.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each sample, saved again as people save files, gives the same profiles and so the same clusters. */
class SavedFormsTest extends FileTest {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern AMOUNT = Pattern.compile("\\d+\\.\\d\\d");

    private interface Form extends Function<List<List<String>>, byte[]> {}

    static Stream<Arguments> forms() {
        Map<String, Form> forms = new LinkedHashMap<>();
        forms.put("semicolons", rows -> utf8(text(rows, ";")));
        forms.put("tabs", rows -> utf8(text(rows, "\t")));
        forms.put("bars", rows -> utf8(text(rows, "|")));
        forms.put("spaces after commas", rows -> utf8(text(rows, ", ")));
        forms.put("byte-order mark", rows -> utf8("\ufeff" + text(rows, ",")));
        forms.put("UTF-16 from Excel", rows -> ("\ufeff" + text(rows, "\t")).getBytes(StandardCharsets.UTF_16LE));
        forms.put("UTF-16, big-endian", rows -> text(rows, ",").getBytes(StandardCharsets.UTF_16));
        forms.put("Windows-1252", rows -> text(rows, ",").getBytes(Charset.forName("windows-1252")));
        forms.put("CRLF", rows -> utf8(text(rows, ",").replace("\n", "\r\n")));
        forms.put("a title", rows -> utf8("Customers, all regions\n\n" + text(rows, ",")));
        forms.put("empty rows", rows -> utf8(text(rows, ",").replace("\n", "\n\n") + ",,,\n"));
        forms.put("a total", rows -> utf8(text(rows, ",") + "Total,,,12\n"));
        forms.put("upper case", rows -> utf8(text(rows, ",").toUpperCase(Locale.ROOT)));
        forms.put(
                "decimal commas", rows -> utf8(text(respelled(rows, AMOUNT, amount -> amount.replace('.', ',')), ";")));
        forms.put(
                "numbers as a spreadsheet shows them",
                rows -> utf8(text(
                        respelled(
                                rows, AMOUNT, amount -> String.format(Locale.US, "$%,.2f", Double.parseDouble(amount))),
                        ",")));
        for (String pattern : List.of(
                "dd/MM/uuuu",
                "M/d/uuuu",
                "dd.MM.uuuu",
                "uuuu/M/d",
                "uuuuMMdd",
                "d MMM uuuu",
                "EEEE, MMMM d, uuuu",
                "uuuu-MM-dd' 00:00:00'")) {
            DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
            forms.put(
                    pattern,
                    rows -> utf8(text(respelled(rows, DATE, date -> format.format(LocalDate.parse(date))), ",")));
        }
        return forms.entrySet().stream().map(form -> Arguments.of(form.getKey(), form.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void givesTheSameProfiles(String name, Form form) {
        for (String sample : List.of("customers/crm.csv", "customers/shop.csv", "paper/train.json")) {
            List<List<String>> rows = rows(sample);
            OpenedData clean = open(text(rows, ","));
            OpenedData saved = open(file("saved.csv", form.apply(rows)));

            assertThat(String.join("\n", profiles(saved)))
                    .as(sample)
                    .isEqualToIgnoringCase(String.join("\n", profiles(clean)));
            assertThat(saved.dataset().fingerprint())
                    .as(sample)
                    .isEqualTo(clean.dataset().fingerprint());
        }
    }

    @Test
    void aWorkbookGivesTheSameProfiles() {
        List<List<String>> rows = rows("customers/shop.csv");
        Path workbook = folder.resolve("shop.xlsx");
        new FileSink(workbook).write(rows.get(0), rows.subList(1, rows.size()), work);

        assertThat(profiles(open(workbook))).isEqualTo(profiles(open(text(rows, ","))));
    }

    /** The sample's rows that any of the encodings can hold, with a column of amounts added. */
    private List<List<String>> rows(String sample) {
        Table table =
                new FileSource(Origin.builtIn(sample)).read(Layout.AUTO, work).table();
        List<List<String>> rows = new ArrayList<>(List.of(
                Stream.concat(table.columns().stream(), Stream.of("balance")).toList()));
        for (int i = 0; i < Math.min(150, table.size()); i++) {
            int row = i;
            Stream<String> cells =
                    IntStream.range(0, table.columns().size()).mapToObj(column -> table.cell(row, column));
            rows.add(Stream.concat(cells, Stream.of(row * 37 + "." + (10 + row % 90)))
                    .toList());
        }
        rows.removeIf(
                row -> !Charset.forName("windows-1252").newEncoder().canEncode(row.toString()) || row.contains("Null"));
        return rows;
    }

    private static List<List<String>> respelled(List<List<String>> rows, Pattern kind, UnaryOperator<String> spelling) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> kind.matcher(cell).matches() ? spelling.apply(cell) : cell)
                        .toList())
                .toList();
    }

    private static String text(List<List<String>> rows, String separator) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.contains(separator.substring(0, 1)) ? '"' + cell + '"' : cell)
                        .collect(Collectors.joining(separator, "", "\n")))
                .collect(Collectors.joining());
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
