package likeness.format.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            General                                      | 0.30000000000000004 | 0.3
            _-* #,##0.00\\ _D_M_-                        | 1234.5    | 1234.5
            $#,##0.00\\ [$DM-407];[Red]-#,##0.00        | -12       | -12
            0.00 "days"                                  | 3         | 3
            0 "kg"                                       | 70        | 70
            '#\\ ###\\ ##0'                              | 1234      | 1234
            0.00E+00                                     | 1500      | 1500
            0.0%                                         | 0.125     | 12.5%
            00000                                        | 501       | 00501
            "D-"00000                                    | 1234      | D-01234
            000\\-00\\-0000                              | 12345678  | 012-34-5678
            0#" "##" "##" "##" "##                       | 612345678 | 06 12 34 56 78
            [<=99999]00000;00000\\-0000                  | 12345678  | 01234-5678
            [<=99999]00000;00000\\-0000                  | 1234      | 01234
            [<=9999999]###\\-####;\\(###\\)\\ ###\\-#### | 2125550101| (212) 555-0101
            [$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy        | 26108     | 1971-06-24
            [$-411]ggge"年"m"月"d"日"                     | 26108     | 1971-06-24
            dd/mm/yyyy\\ hh:mm:ss.000                    | 26108.5   | 1971-06-24 12:00:00
            h:mm AM/PM                                   | 0.75      | 18:00:00
            [h]:mm                                       | 1.25      | 30:00:00
            """)
    void aNumberIsWhatItsFormatMakesIt(String code, BigDecimal number, String shown) {
        assertThat(CellFormat.of(code).show(number, false)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "14, 26108, 1971-06-24",
        "31, 26108, 1971-06-24",
        "57, 26108, 1971-06-24",
        "34, 0.5, 12:00:00",
        "46, 1.25, 30:00:00",
        "4, 26108, 26108"
    })
    void builtInFormatsAreKnownByNumber(int id, BigDecimal number, String shown) {
        assertThat(CellFormat.builtIn(id).show(number, false)).isEqualTo(shown);
    }
}
