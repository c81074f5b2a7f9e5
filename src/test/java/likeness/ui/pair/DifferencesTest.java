package likeness.ui.pair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.compare.Differences;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Datasets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferencesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Thomaas Brown    | Thomas Brown   | Thoma[a]s Brown
            BROWN, Thomas    | thomas brown   | BROWN, Thomas
            Müller           | Muller         | Müller
            Ann Lee          | Bob Lee        | [Ann] Lee
            (940) 555-6632   | 9405556633     | (940) 555-[6632]
            9405556633       | (940) 555-6632 | 940555663[3]
            Иванова Анна     | Иванов Анна    | Иванов[а] Анна
            王小明           | 王晓明         | 王[小]明
            𠮷田太郎         | 𠮷田次郎       | 𠮷田[太]郎
            محمد علي         | محمود علي      | محم[]د علي
            """)
    void marksWhatTheOtherLacks(String text, String other, String expected) {
        StringBuilder marked = new StringBuilder(text);
        List<Differences.Span> spans = Differences.of(text, other);
        for (int i = spans.size() - 1; i >= 0; i--) {
            marked.insert(spans.get(i).end(), ']').insert(spans.get(i).start(), '[');
        }

        assertThat(marked).hasToString(expected);
    }

    @Property(tries = 200, seed = "3")
    void marksLieInOrderWithinTheText(@ForAll String text, @ForAll String other) {
        int[] ends = Differences.of(text, other).stream()
                .flatMapToInt(span -> IntStream.of(span.start(), span.end()))
                .toArray();

        assertThat(IntStream.concat(Arrays.stream(ends), IntStream.of(text.length()))
                        .toArray())
                .isSorted();
        assertThat(Differences.of(text, text)).isEmpty();
    }

    @Test
    void comparesFieldByFieldInTheOrderOfTheFile() {
        Dataset dataset = Datasets.of("id|name|phone|city", "1|Ann|555-0101|Oslo", "2|Anne|5550101|");
        Comparison comparison = Comparison.of(dataset, Pair.of(0, 1));

        assertThat(comparison.left().id()).isEqualTo("1");
        assertThat(comparison.rows())
                .map(row -> row.field() + " " + row.verdict())
                .containsExactly("name UNEQUAL", "phone EQUAL", "city ONE_SIDED");
    }
}
