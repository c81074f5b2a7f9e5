package likeness.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class NotationTest {
    private static List<String> standard(String... column) {
        Notation notation = NotationGuess.of("value", List.of(column), false).notation();
        return Stream.of(column).map(notation::standard).toList();
    }

    @Property(tries = 200, seed = "1")
    void anyDateInAnySpellingComesOutTheSame(@ForAll @IntRange(min = -60_000, max = 40_000) int day) {
        LocalDate date = LocalDate.ofEpochDay(day);
        for (Locale language : List.of(
                Locale.US,
                Locale.GERMANY,
                Locale.FRANCE,
                Locale.ITALY,
                Locale.forLanguageTag("es"),
                Locale.forLanguageTag("nl"),
                Locale.forLanguageTag("pt"))) {
            for (String pattern :
                    List.of("d MMMM uuuu", "dd-MMM-uuuu", "MMM d, uuuu", "d/M/uuuu", "uuuuMMdd", "uuuu.MM.dd")) {
                String written = DateTimeFormatter.ofPattern(pattern, language).format(date);
                assertThat(Notation.DAY_FIRST.standard(written)).as(written).isEqualTo(date.toString());
            }
        }
    }

    @Test
    void oneClearDateSettlesTheOrderOfAColumn() {
        assertThat(standard("01/02/2024", "25/12/2023")).containsExactly("2024-02-01", "2023-12-25");
        assertThat(standard("01/02/2024", "12/25/2023")).containsExactly("2024-01-02", "2023-12-25");
    }

    @Test
    void whatIsAssumedIsSaid() {
        assertThat(NotationGuess.of("born", List.of("01/02/2024", "03/04/2023"), false)
                        .doubt())
                .get()
                .asString()
                .contains("01/02/2024 is read as 2024-02-01");
        assertThat(NotationGuess.of("born", List.of("24/06/71"), false).doubt())
                .get()
                .asString()
                .contains("two digits", "1971-06-24");
        assertThat(NotationGuess.of("born", List.of("26108"), false).doubt())
                .get()
                .asString()
                .contains("26108 is read as 1971-06-24");
        assertThat(NotationGuess.of("price", List.of("1,234", "950"), false).doubt())
                .get()
                .asString()
                .contains("1,234 is read as 1234");
        assertThat(NotationGuess.of("born", List.of("01.02.2024"), false).doubt())
                .isEmpty();
    }

    @Test
    void anImpossibleDateIsKeptAsText() {
        assertThat(Stream.of("31/02/1971", "45/13/1971", "soon", "0000-00-00").map(Notation.DAY_FIRST::standard))
                .containsExactly("1971-02-31", "1971-13-45", "soon", "0000-00-00");
    }

    @Test
    void timesStayUnlessTheyAreMidnight() {
        assertThat(standard("6/24/1971 1:05 PM", "1971-06-24T13:05:00Z", "June 24th, 1971 12:00 AM"))
                .containsExactly("1971-06-24 13:05:00", "1971-06-24 13:05:00", "1971-06-24");
    }

    @Test
    void numbersLoseTheirDressButNotTheirLeadingZeros() {
        assertThat(standard("1.234,50 €", "0,5", "007")).containsExactly("1234.5", "0.5", "007");
        assertThat(standard("$1,234.50", "12.0", "1.25e+03")).containsExactly("1234.5", "12", "1250");
    }

    @Test
    void codesAreNeitherDatesNorNumbers() {
        for (String code : List.of("55512345", "555-12-3456", "192.168.1.10", "01234")) {
            assertThat(NotationGuess.of("code", List.of(code), false).notation())
                    .as(code)
                    .isEqualTo(Notation.PLAIN);
        }
    }

    @Test
    void aNumberKeepsTheSignsThatTellItFromOthers() {
        assertThat(Notation.DECIMAL_POINT.standard("5.50 %")).isEqualTo("5.5%");
        assertThat(Notation.DAY_NUMBER.standard("5%")).isEqualTo("5%");
        assertThat(Notation.DECIMAL_COMMA.standard("\u22125,50")).isEqualTo("-5.5");
        assertThat(NotationGuess.of("fee", List.of("$5.50", "€5.50"), false).notation())
                .isEqualTo(Notation.PLAIN);
    }
}
