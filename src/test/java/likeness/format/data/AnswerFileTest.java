package likeness.format.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import likeness.format.table.MemorySource;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.truth.Answer;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerFileTest {
    private static final Work WORK = Work.onThreads(1);
    private static final Dataset PEOPLE = Datasets.of(
            "id|first|last|city",
            "001|Ann|Lee|Erie",
            "002|Anne|Lee|Erie",
            "003|Bob|Marsh|Akron",
            "004|Rob|Marsh|Akron");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Yes|SAME",
                "` y `|SAME",
                "TRUE|SAME",
                "1.0|SAME",
                "✔|SAME",
                "Sí|SAME",
                "yes - moved house|SAME",
                "Yes.|SAME",
                "Same person|SAME",
                "NO|DIFFERENT",
                "No (twins?)|DIFFERENT",
                "not the same|DIFFERENT",
                "nein|DIFFERENT",
                "0|DIFFERENT",
                "no, father and son|DIFFERENT",
                "no idea|UNKNOWN",
                "yes?|UNKNOWN",
                "-|UNKNOWN",
                "don’t know|UNKNOWN",
                "Maybe|UNKNOWN",
                "0.5|UNKNOWN"
            })
    void readsAnswersAsPeopleWriteThem(String cell, Answer meant) {
        assertThat(WrittenAnswer.read(cell)).contains(meant);
    }

    @Test
    void aLineThatCannotBeUsedCostsOnlyItself() {
        AnswerFile file = read(
                "left_id|right_id|same",
                "001|002|yes",
                "003|004|ask Jo",
                "001|999|no",
                "001|003|",
                "002|004|yes",
                "004|002|no");

        assertThat(file.answers()).containsExactly(entry(pair(0, 1), Answer.SAME));
        assertThat(String.join(" ", file.warnings())).contains("\"ask Jo\"", "\"999\"", "both ways");
    }

    @Test
    void anXIsATickOnlyWhereNothingElseSaysYes() {
        assertThat(read("left_id|right_id|same", "001|002|x", "003|004|").answers())
                .containsExactly(entry(pair(0, 1), Answer.SAME));
        assertThat(read("left_id|right_id|same", "001|002|x", "003|004|yes").answers())
                .containsOnlyKeys(pair(2, 3));
    }

    @Test
    void theUsersColumnGoesBeforeLikenessOwnVerdictAndIdsMayHaveLostTheirZeros() {
        assertThat(read("left_id|right_id|score|match|Same person?", "1|2|0.9|1|no")
                        .answers())
                .containsExactly(entry(pair(0, 1), Answer.DIFFERENT));
    }

    @Test
    void anAnswerFollowsItsRowAndNeverBindsAStrangerUnderItsId() {
        AnswerFile file = read(
                "left_id|right_id|same|left_first|right_first|left_last|right_last",
                "001|003|yes|Ann|Anne|Lee|Lee",
                "003|004|yes|Bob|Zed|Marsh|Quill");

        assertThat(file.answers()).containsOnlyKeys(pair(0, 1));
        assertThat(file.warnings()).singleElement().asString().contains("\"004\"");
    }

    @Test
    void anEditedRowKeepsItsAnswerAndAHousemateUnderItsIdGetsNone() {
        Dataset now = Datasets.of(
                "id|first|last|email|city|born",
                "1|Ann|Lee|ann@x.org|Akron|1971-06-24",
                "2|Tom|Lee||Erie|1968-01-02",
                "3|Cy|Fox|cy@x.org|Lima|1990-03-04");
        List<String> columns = List.of(
                "left_id", "right_id", "same", "left_first", "left_last", "left_email", "left_city", "left_born");
        AnswerFile file = AnswerFile.read(
                new MemorySource(
                        "sheet",
                        columns,
                        List.of(
                                List.of("1", "3", "no", "Ann", "Lee", "ann@x.org", "Erie", "6/24/1971"),
                                List.of("2", "3", "yes", "Mary", "Lee", "", "Erie", "1/9/1970"))),
                now,
                WORK);

        assertThat(file.answers()).containsOnlyKeys(Pair.of(Datasets.find(now, "1"), Datasets.find(now, "3")));
    }

    @Test
    void refusesATableWithNoAnswersToUse() {
        assertThatThrownBy(() -> read("left_id|right_id", "001|002")).hasMessageContaining("no column of answers");
        assertThatThrownBy(() -> read("left_id|right_id|same", "a|b|yes")).hasMessageContaining("does not hold");
    }

    private static long pair(int first, int second) {
        return Pair.of(PEOPLE.profileAt(0, first), PEOPLE.profileAt(0, second));
    }

    private static AnswerFile read(String header, String... lines) {
        Function<String, List<String>> cells = line -> List.of(line.split("\\|", -1));
        return AnswerFile.read(
                new MemorySource(
                        "sheet",
                        cells.apply(header),
                        Stream.of(lines).map(cells).toList()),
                PEOPLE,
                WORK);
    }
}
