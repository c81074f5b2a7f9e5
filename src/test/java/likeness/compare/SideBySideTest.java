package likeness.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import likeness.store.Dataset;
import likeness.store.Datasets;
import org.junit.jupiter.api.Test;

class SideBySideTest {
    private static final Dataset ROWS = Datasets.of(
            "id|name|phone",
            "a|Ann Lee|(614) 555-0142",
            "b|Ann Lee|+1 614 555 0142",
            "c|Anne Lee|",
            "d|Ann Leigh|614-555-0199");

    @Test
    void theOddOneOutDiffersAndNoSpellingOrBlankDoes() {
        assertThat(differing("abc", 3)).containsExactly("Anne Lee");
    }

    @Test
    void withNoMajorityEveryValueDiffers() {
        assertThat(differing("ac", 2)).containsExactly("Ann Lee", "Anne Lee");
    }

    @Test
    void aRowFromOutsideMarksOnlyItself() {
        assertThat(differing("ad", 1)).containsExactly("Ann Leigh", "614-555-0199");
    }

    @Test
    void onlyThePartOfADateThatDiffersIsMarked() {
        assertThat(Differences.ofDate("15 May 1991", "1991-05-15", "2001-05-15"))
                .containsExactly(new Differences.Span(7, 11));
        assertThat(Differences.ofDate("5/6/91", "1991-06-05", "1991-07-05"))
                .containsExactly(new Differences.Span(2, 3));
    }

    private static List<String> differing(String ids, int voters) {
        int[] profiles = ids.chars()
                .map(id -> Datasets.find(ROWS, Character.toString(id)))
                .toArray();
        return new SideBySide(ROWS)
                .of(profiles, voters, ROWS.fieldsInColumnOrder()).stream()
                        .flatMap(List::stream)
                        .filter(MarkedValue::differs)
                        .map(MarkedValue::text)
                        .toList();
    }
}
