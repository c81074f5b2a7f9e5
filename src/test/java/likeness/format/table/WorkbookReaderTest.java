package likeness.format.table;

import static likeness.format.table.TextFilesTest.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import likeness.format.FileTest;
import org.junit.jupiter.api.Test;

/** The workbooks here are strict and have no styles. */
class WorkbookReaderTest extends FileTest {
    private static final String STRICT = "http://purl.oclc.org/ooxml/";
    private static final String HEADER = row(text("name"), text("value"));

    @Test
    void eachKindOfCellGivesWhatItShows() throws IOException {
        String phonetic = "<t>山田</t><rPh sb='0' eb='2'><t>ヤマダ</t></rPh><phoneticPr fontId='1'/>";
        ReadTable read = read(
                HEADER
                        + row(text("Ada"), "<c t='d'><v>1971-06-24T00:00:00</v></c>")
                        + row(text("Bob"), "<c t='d'><v>1971-06-24T10:30:00.000Z</v></c>")
                        + row("<c t='inlineStr'><is>" + phonetic + "</is></c>", "<c s='3'><v>7</v></c>")
                        + row("<c t='s'><v>0</v></c>", "<c t='b'><v>1</v></c>")
                        + row(text("Cy"), "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>"),
                "");
        assertThat(rows(read)).containsExactly("Ada|1971-06-24", "Bob|1971-06-24 10:30:00", "山田|7", "佐藤|true", "Cy|");
        assertThat(read.warnings(Layout.AUTO)).isEmpty();
    }

    @Test
    void aFormulaWithNoResultGetsAWarning() throws IOException {
        assertThat(read(HEADER + row(text("Ada"), text("x")) + row(text("Bob"), "<c><f>1+1</f><v/></c>"), "")
                        .warnings(Layout.AUTO))
                .singleElement()
                .asString()
                .contains("line 3", "no saved result");
    }

    @Test
    void everyRowOfAMergedRangeHasItsValue() throws IOException {
        String rows = HEADER + row(text("Ada"), text("Acme")) + row(text("Bob")) + row(text("Cy"));
        assertThat(rows(read(rows, "<mergeCell ref='B2:B3'/>"))).containsExactly("Ada|Acme", "Bob|Acme", "Cy|");
    }

    @Test
    void theLowerTierOfAHeaderNamesTheColumns() throws IOException {
        ReadTable read = read(
                row(text("id"), text("Name"), "<c/>", text("town"))
                        + row("<c/>", text("first"), text("last"))
                        + row(text("7"), text("Ada"), text("King"), text("Rye")),
                "<mergeCell ref='A1:A2'/><mergeCell ref='B1:C1'/><mergeCell ref='D1:D2'/>");
        assertThat(read.table().columns()).containsExactly("id", "first", "last", "town");
        assertThat(rows(read)).containsExactly("7|Ada|King|Rye");
    }

    @Test
    void otherZipFilesAreNotCalledDamaged() {
        assertRefused(() -> read(Map.of("people.csv", "id")), "no workbook", "Unpack");
        assertRefused(() -> read(Map.of("content.xml", "<a/>")), "OpenDocument");
    }

    private static String text(String text) {
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    private static String row(String... cells) {
        return "<row>" + String.join("", cells) + "</row>";
    }

    private static String link(String type, String target) {
        return "<Relationship Id='%s' Type='%sofficeDocument/relationships/%1$s' Target='%s'/>"
                .formatted(type, STRICT, target);
    }

    private ReadTable read(String rows, String merged) throws IOException {
        return read(Map.of(
                "_rels/.rels",
                "<Relationships>" + link("officeDocument", "xl/workbook.xml") + "</Relationships>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships>" + link("worksheet", "/xl/a.xml") + link("sharedStrings", "../strings.xml")
                        + "</Relationships>",
                "xl/workbook.xml",
                "<workbook xmlns:r='" + STRICT
                        + "officeDocument/relationships'><sheets><sheet name='A' r:id='worksheet'/></sheets></workbook>",
                "strings.xml",
                "<sst><si><r><t>佐</t></r><r><t>藤</t></r><rPh><t>サトウ</t></rPh></si></sst>",
                "xl/a.xml",
                "<worksheet xmlns='%sspreadsheetml/main'><sheetData>%s</sheetData><mergeCells>%s</mergeCells></worksheet>"
                        .formatted(STRICT, rows, merged)));
    }

    private ReadTable read(Map<String, String> parts) throws IOException {
        Path book = folder.resolve("book.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(book))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return FileSource.of(book).read(Layout.AUTO, work);
    }
}
