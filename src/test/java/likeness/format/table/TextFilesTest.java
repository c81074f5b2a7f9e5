package likeness.format.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import likeness.store.Table;
import likeness.text.Wording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest extends FileTest {
    @ParameterizedTest
    @CsvSource({
        "windows-1251, Иван Смирнов, Ольга Волкова, Москва",
        "GBK, 王建国, 张秀英, 北京市",
        "Shift_JIS, 佐藤さくら, 鈴木ひろし, 東京都",
        "windows-1253, Γιώργος Νικολάου, Μαρία Γεωργίου, Αθήνα",
        "windows-1252, José Müller, Zoë O’Neil, Nîmes"
    })
    void aCodePageGivesItsLettersAndIsNamedWithAnExample(String encoding, String one, String other, String town) {
        String text = "id,name,town\n1,%s,%s\n2,%s,%2$s\n3,%1$s,%2$s\n".formatted(one, town, other);
        ReadTable read = read(text.getBytes(Charset.forName(encoding)));
        assertThat(rows(read)).startsWith("1|" + one + "|" + town, "2|" + other + "|" + town);
        assertThat(read.warnings(Layout.AUTO))
                .singleElement()
                .asString()
                .contains("is not Unicode", Wording.quote(one.split(" ")[0]) + " on line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM"})
    void unicodeWithASingleAccentNeedsNoWarning(String encoding) {
        for (char letter : "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœšžÀÄÅÇÉÑÖØÜŠ€’".toCharArray()) {
            ReadTable read = read(("id,name\n1,Ada\n2,M" + letter + "laga").getBytes(Charset.forName(encoding)));
            assertThat(rows(read)).containsExactly("1|Ada", "2|M" + letter + "laga");
            assertThat(read.warnings(Layout.AUTO)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void anAccentFarFromTheStartIsFound(String encoding) {
        String text = "id,name\n" + "1,Ada King\n".repeat(40_000) + "2,Jürgen Köhler\n";
        assertThat(rows(read(text.getBytes(Charset.forName(encoding))))).endsWith("2|Jürgen Köhler");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 40_000})
    void aStrayByteIsRefusedWithItsLine(int rowsBefore) {
        assertRefused(() -> read(withStrayByte(rowsBefore)), "line " + (rowsBefore + 2), "not UTF-8", "2,Ren?");
    }

    @Test
    void aStrayByteBeforeEveryAccentShowsInTheWarning() {
        assertThat(read(withStrayByte(0)).warnings(Layout.AUTO))
                .singleElement()
                .asString()
                .contains("\"René\" on line 2", "\"JÃ¼rgen\" on line 3");
    }

    private static byte[] withStrayByte(int rowsBefore) {
        String row = "1,Jürgen Köhler\n";
        byte[] bytes =
                ("id,name\n" + row.repeat(rowsBefore) + "2,Ren#\n" + row.repeat(9)).getBytes(StandardCharsets.UTF_8);
        bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf('#')] = (byte) 0xe9;
        return bytes;
    }

    @Test
    void dittoMarksBetweenTabsAreText() {
        assertThat(rows(read("id\tname\ttown\n1\tAda\tRye\n2\tBob\t\"\n3\tCy\tEly\n4\t\"\tHull\n")))
                .containsExactly("1|Ada|Rye", "2|Bob|\"", "3|Cy|Ely", "4|\"|Hull");
        assertThat(rows(read("id\tname\ttown\n1\tAda\tRye\n2\t\"\t\"\n"))).endsWith("2|\"|\"");
    }

    @Test
    void dittoMarksBetweenCommasAreRefusedWithTheirLines() {
        assertRefused(() -> read("id,town,name\n1,Rye,Ada\n2,\",Bob\n3,Ely,Cy\n4,\",Dee\n"), "lines 3 to 5");
    }

    @Test
    void aQuotedValueThatLooksLikeRowsGetsAWarningAndAnAddressNone() {
        assertThat(read("id,name,size\n1,Saw,8\n2,Nail,\"big\n3,Bolt,2\n4,Pin,3\"\n")
                        .warnings(Layout.AUTO))
                .singleElement()
                .asString()
                .contains("lines 3 to 5");
        ReadTable read = read("id,address\n1,\"2 High St\nYork, UK\"\n2,Ely\n");
        assertThat(rows(read)).hasSize(2);
        assertThat(read.warnings(Layout.AUTO)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"^", ";", ",", " ", "\t"})
    void aSeparatorLineIsObeyed(String separator) {
        assertThat(rows(read("sep=^\r\nid^name\r\n1^A|B\r\n2^C|D\r\n".replace("^", separator))))
                .containsExactly("1|A|B", "2|C|D");
    }

    @Test
    void commasUnderALoneHeaderBelongToTheValues() {
        ReadTable read = read("name\nKing, Ada\nCher\nRay, Bob\n");
        assertThat(read.table().columns()).containsExactly("name");
        assertThat(rows(read)).containsExactly("King, Ada", "Cher", "Ray, Bob");
        assertThat(read.warnings(Layout.AUTO)).singleElement().asString().contains("one column");
        assertThat(rows(read("Customers\nname, town\nAda, Rye\nBob, Ely\n"))).containsExactly("Ada|Rye", "Bob|Ely");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id^zip\n1^00501\n2^01218\n",
                "id\u0001zip\n1\u000100501\n2\u000101218\n",
                "id，zip\n1，00501\n2，01218\n",
                "id,zip\n1,=\"00501\"\n2,\"=\"\"01218\"\"\"\n",
                "\ufeffid,zip\n1,00501\n\ufeffid,zip\n2,01218\n",
                "id,zip\n1,00501\n# checked to here\n2,01218\n",
                "id,zip\n--,-----\n1,00501\n2,01218\n\n(2 rows affected)\n",
                "| id | zip |\n|:---|---|\n| 1 | 00501 |\n| 2 | 01218 |\n",
                " id | zip\n----+------\n  1 | 00501\n  2 | 01218\n(2 rows)\n",
                "+----+-------+\n| id | zip   |\n+----+-------+\n|  1 | 00501 |\n|  2 | 01218 |\n+----+-------+\n2 rows in set (0.00 sec)\n"
            })
    void whatOtherProgramsPutAroundATableIsNoData(String text) {
        assertThat(profiles(open(text))).containsExactly("1: zip=00501", "2: zip=01218");
    }

    @Test
    void linesThatStayWholeAndCodesThatWereCutShortGetAWarning() {
        assertThat(open("\"id,name\"\n\"1,Ada\"\n\"2,Bob\"\n").warnings())
                .singleElement()
                .asString()
                .contains("one column", "quotes");
        assertThat(open("id,phone,revenue\n1,4.47911E+11,1.5E+10\n").warnings())
                .singleElement()
                .asString()
                .contains("phone", "4.47911E+11");
    }

    @Test
    void jsonWithAListForEachColumnIsNotOneProfile() {
        assertRefused(
                () -> read("{\"name\": [\"Ada\", \"Bob\"], \"town\": [\"Rye\", \"Ely\"]}"),
                "lists of values",
                "records");
    }

    @Test
    void aJsonNumberNeverLosesItsZeros() {
        assertRefused(() -> read("[{\"id\": 1, \"zip\": 00501}]"), "starts with a zero", "line 1");
    }

    @Test
    void otherFormsOfTextAreRefusedByName() {
        assertRefused(() -> read("TY  - JOUR\nAU  - King, Ada\nER  - \n"), "RIS");
        assertRefused(() -> read("% Saved\n@article{king43,\n  author = {King, Ada},\n}\n"), "BibTeX");
        assertRefused(() -> read("BEGIN:VCARD\nN:King;Ada\nEND:VCARD\n"), "vCard");
        assertRefused(() -> read("<html><table><tr><td>Ada</td></tr></table>"), "web page");
        assertRefused(() -> read("id  name       town\n1   King, Ada  Rye\n2   Ray, Bob   Ely\n"), "aligned by spaces");
    }

    private ReadTable read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private ReadTable read(byte[] bytes) {
        return FileSource.of(file("t.csv", bytes)).read(Layout.AUTO, work);
    }

    static List<String> rows(ReadTable read) {
        Table table = read.table();
        return IntStream.range(0, table.size())
                .mapToObj(row -> IntStream.range(0, table.columns().size())
                        .mapToObj(column -> table.cell(row, column))
                        .collect(Collectors.joining("|")))
                .toList();
    }
}
