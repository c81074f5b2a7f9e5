package likeness.format.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import likeness.format.file.Limits;
import likeness.format.table.Layout;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

class ProfilesTest extends FileTest {
    private static final List<String> TWO = List.of("a: city=oslo, tag=chess, tag=go", "b: tag=go");

    @Test
    void everyFormGivesTheSameProfiles() {
        assertThat(profiles(open("id,label,value\na,tag,chess\nb,tag,go\na,city,Oslo\na,tag,go\n")))
                .isEqualTo(TWO);
        assertThat(profiles(open("id,city,tag,tag\na,Oslo,chess,go\nb,,go\n"))).isEqualTo(TWO);
        String first = "{\"id\": \"a\", \"city\": \"Oslo\", \"tag\": [\"chess\", \"go\"]}";
        String second = "{\"tag\": \"go\", \"city\": null, \"id\": \"b\"}";
        assertThat(profiles(open("[" + first + "," + second + "]"))).isEqualTo(TWO);
        assertThat(profiles(open(first + "\n\n" + second + "\n"))).isEqualTo(TWO);
        assertThat(profiles(open("{\"count\": 2, \"people\": [" + first + "," + second + "]}")))
                .isEqualTo(TWO);
    }

    @Test
    void jsonMayBeKeyedByIdAndSpellItsKeysInAnyCase() {
        assertThat(profiles(open("{\"k1\": {\"name\": \"Ada\"}, \"k2\": {\"Name\": \"Bob\"}}")))
                .containsExactly("k1: name=ada", "k2: name=bob");
        assertThat(profiles(open("[{\"id\": 5, \"a\": 1}, {\"ID\": 6, \"a\": 2}]")))
                .containsExactly("5: a=1", "6: a=2");
    }

    @Test
    void nestedObjectsGiveDottedFields() {
        assertThat(profiles(open(
                        "[{\"id\": 1, \"home\": {\"zip\": \"01\"}, \"jobs\": [{\"at\": \"A\"}, {\"at\": \"B\"}]}]")))
                .containsExactly("1: home.zip=01, jobs.at=a, jobs.at=b");
    }

    @Test
    void factsMayCarryTheirEntity() {
        OpenedData data = open("id,label,value,entity\na,tag,go,e1\na,city,Oslo,e1\nb,tag,go,e1\nc,tag,ski,e2\n");
        assertThat(data.dataset().fields()).containsExactly("city", "tag");
        assertThat(data.withTruth(Optional.empty(), work).truth().matches()).isEqualTo(1);
    }

    @Test
    void theIdIsAnEvidentColumnOrTheRowNumber() {
        assertThat(profiles(open("name,rec_id\nAda,007\n"))).containsExactly("007: name=ada");
        assertThat(profiles(open("Customer ID,name\nk9,Ada\nk3,Bob\n")))
                .containsExactly("k9: name=ada", "k3: name=bob");
        assertThat(profiles(open("tax_id,name\n55,Ada\n66,Bob\n")))
                .containsExactly("1: name=ada, taxid=55", "2: name=bob, taxid=66");
    }

    @Test
    void theSameIdTwiceNamesBothLines() {
        assertRefused(
                () -> open("id,name\n1,Ada\n2,\"Bob\nRay\"\n\n1,Cy\n"), "people.csv", "\"1\" twice", "lines 2 and 6");
    }

    @Test
    void twoFilesMayUseTheSameIds() {
        assertThat(open(file("a.csv", "id,name\n0,Ada\n"), file("b.csv", "id,name\n0,Bob\n"))
                        .dataset()
                        .sources())
                .containsExactly("a.csv", "b.csv");
    }

    @Test
    void blanksAreNoValuesButNamesAre() {
        assertThat(profiles(open("id,name\n1,N/A\n2,null\n3,-\n4,???\n5,Na\n6,Null\n")))
                .containsExactly("1: ", "2: ", "3: ", "4: ", "5: name=na", "6: name=null");
    }

    @Test
    void aFileWithNoHeaderLosesNoRow() {
        OpenedData data = open("17,Ada,1815-12-10\n18,Bob,1970-01-02\n");
        assertThat(profiles(data))
                .containsExactly("17: column2=ada, column3=1815-12-10", "18: column2=bob, column3=1970-01-02");
        assertThat(data.warnings()).singleElement().asString().contains("no header");
    }

    @Test
    void rowsOfLinkedDataAboutOneAddressAreOneProfile() {
        OpenedData data =
                open("http://x.test/a,Arvia,12,Port\nhttp://x.test/b,Belmark,7,Hill\nhttp://x.test/a,Arvia,12,Lake\n");
        assertThat(profiles(data))
                .hasSize(2)
                .first()
                .isEqualTo("http://x.test/a: column2=arvia, column3=12, column4=lake, column4=port");
        assertThat(data.warnings()).anyMatch(warning -> warning.contains("1 row joined") && warning.contains("line 3"));
    }

    @Test
    void aWorkbookGivesItsDatesAndPaddedNumbersAsShown() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Test", null)) {
            workbook.newWorksheet("Notes").value(0, 0, "Exported on Monday");
            Worksheet sheet = workbook.newWorksheet("People");
            List<String> names = List.of("id", "born", "zip", "phone");
            names.forEach(name -> sheet.value(0, names.indexOf(name), name));
            sheet.value(1, 0, 5);
            sheet.value(1, 1, LocalDate.of(1971, 6, 24));
            sheet.style(1, 1).format("dd/mm/yyyy").set();
            sheet.value(1, 2, 1234);
            sheet.style(1, 2).format("00000").set();
            sheet.value(1, 3, 447_490_839_108L);
        }
        OpenedData data = open(file("book.xlsx", bytes.toByteArray()));

        assertThat(profiles(data)).containsExactly("5: born=1971-06-24, phone=447490839108, zip=01234");
        assertThat(data.warnings()).singleElement().asString().contains("only \"People\" is read");
    }

    @Test
    void dayNumbersAmongWrittenDatesAreDates() {
        assertThat(profiles(open("id,start\n1,26108\n2,24/06/1971\n3,26108\n")))
                .hasSize(3)
                .allMatch(profile -> profile.endsWith("start=1971-06-24"));
    }

    @Test
    void fullWidthDigitsAreNumbersAndASpreadsheetsErrorsAreBlank() {
        assertThat(profiles(open("id,sum\n1,２７０.３０\n2,#DIV/0!\n3,#VALUE!\n")))
                .containsExactly("1: sum=270.3", "2: ", "3: ");
    }

    @Test
    void aDataFrameSavedByColumnsIsRefused() {
        assertRefused(
                () -> open("{\"id\": {\"0\": 7, \"1\": 8}, \"name\": {\"0\": \"Ada\", \"1\": \"Bob\"}}"),
                "each column");
        assertRefused(
                () -> open(
                        "{\"city\": {\"0\": \"Oslo\", \"1\": \"Rome\"}, \"name\": {\"0\": \"Ada\", \"1\": \"Bob\"}}"),
                "each column");
    }

    @Test
    void aNamedUtf16FollowsTheByteOrderMark() {
        Path file = file("people.csv", "\ufeffid,name\n1,Ada\n".getBytes(StandardCharsets.UTF_16LE));
        DataFile request = DataFile.of(file).withLayout(new Layout(Layout.Header.AUTO, 0, "", "", "UTF-16"));
        assertThat(profiles(OpenedData.read(List.of(request), work))).containsExactly("1: name=ada");
    }

    @Test
    void aNamedEncodingIsUsed() {
        Path file = file("people.csv", "id,name\n1,Иван\n".getBytes(StandardCharsets.UTF_16LE));
        assertRefused(() -> open(file), "UTF-16");
        DataFile request = DataFile.of(file).withLayout(new Layout(Layout.Header.AUTO, 0, "", "", "UTF-16LE"));
        assertThat(profiles(OpenedData.read(List.of(request), work))).containsExactly("1: name=иван");
    }

    @Test
    void brokenFilesNameThePlaceAndTheCause() {
        assertRefused(() -> open("id,name\n1,Ada\n2,Ray, Bob\n3,Cy\n"), "line 3", "needs quotes");
        assertRefused(() -> open("id,name\n1,Ada\n2,\"Bob\n3,Cy\n"), "line 3", "quote is never closed");
        assertRefused(() -> open("[{\"id\": 1},\n{\"id\": "), "ends too early", "line 2");
        assertRefused(() -> open("id,name\n"), "only a header");
        assertRefused(() -> open(""), "is empty");
        assertRefused(() -> open(folder), "a folder");
        assertRefused(() -> open(folder.resolve("gone.csv")), "no such file");
    }

    @Test
    void inputPastALimitIsRefused() {
        assertRefused(() -> open("id,text\n1," + "x".repeat(Limits.VALUE_LENGTH + 1)), "line 2", "100,000 characters");
        assertRefused(
                () -> open(
                        IntStream.rangeClosed(0, Limits.COLUMNS)
                                        .mapToObj(n -> "c" + n)
                                        .collect(Collectors.joining(",")) + "\n1\n"),
                "5,000 columns");
        assertRefused(() -> open("[" + "{\"a\":".repeat(100_000)), "nested more than 32");
        assertRefused(() -> open("[{\"a\": [" + "1,".repeat(Limits.VALUES_PER_PROFILE) + "1]}]"), "20,000 values");
    }

    @Test
    void aWorkbookThatUnpacksWithoutEndIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (java.util.zip.ZipOutputStream zip = new java.util.zip.ZipOutputStream(bytes)) {
            zip.putNextEntry(new java.util.zip.ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[25_000_000]);
        }
        assertRefused(() -> open(file("book.xlsx", bytes.toByteArray())), "unpacks to more than");
    }
}
