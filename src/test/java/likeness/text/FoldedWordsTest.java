package likeness.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldedWordsTest {
    @Test
    void foldsCaseAccentsAndSpacesInAnyScript() {
        assertThat(Stream.of(" Zoë\u00a0 STRAẞE ", "Straße", "ŁØĐ ıİ", "ΟΔΟΣ οδός", "Ｊｏ\u200bｅ", "مُحَمَّد", "Й王")
                        .map(Folding::fold))
                .containsExactly("zoe strasse", "strasse", "lod ii", "οδοσ οδοσ", "joe", "محمد", "и王");
    }

    @Property(tries = 5_000, seed = "1")
    void bytesAndTextFoldAndHashAlike(
            @ForAll
                    @StringLength(max = 8)
                    @Chars({
                        'a', 'Z', '1', '0', '.', '.', '-', ' ', '\'', '@', '[', 'é', 'ß', 'Й', 'ς', 'م', '×', '王', '+',
                        '#', '<', '=', '%', '$', '€', ','
                    })
                    String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        FoldedWords ofText = new FoldedWords();
        ofText.fold(text);
        FoldedWords ofBytes = new FoldedWords();
        ofBytes.fold(bytes, 0, bytes.length);

        assertThat(ofBytes).hasToString(ofText.toString());
        assertThat(new FoldedWords().fingerprint(bytes, 0, bytes.length)).isEqualTo(ofText.fingerprint());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-33.86|33.86",
                "12.5, -3.1|12.5, 3.1",
                "-$5|$5",
                "12.50-|12.50",
                ".5|5",
                "-.5|-5",
                "A+|A-",
                "A-|A",
                "AB -|AB +",
                "A*|A",
                "C++|C#",
                "C++|C+",
                "C#|C",
                "C++11|C11",
                "18+|18",
                "<5|>5",
                "<5|5",
                "<=5|<5",
                "≤5|≥5",
                "5%|$5",
                "5 %|5",
                "€5|$5",
                "B♭|B"
            })
    void signsTellValuesApartAndLeaveFingerprintsAlone(String a, String b) {
        assertThat(folded(a).hash()).isNotEqualTo(folded(b).hash());
        assertThat(folded(a).fingerprint()).isEqualTo(folded(b).fingerprint());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "AB-12|ab12",
                "+1 (555) 123-4567|1-555-123-4567",
                "555 - 123- 4567|5551234567",
                "Acme Inc.|acme inc",
                "Smith, John|smith john",
                "O'Neil|oneil",
                "Apt #4|Apt 4",
                "Apt# 4|Apt 4",
                "<jo@example.org>|jo@example.org",
                "Salt + Pepper|Salt & Pepper",
                "Smith-|Smith",
                "12345-|12345",
                "+5|5",
                "−5|-5",
                "＜５|< 5",
                "5 %|5%",
                "- item|item"
            })
    void merePunctuationFolds(String a, String b) {
        assertThat(folded(a).joined()).isEqualTo(folded(b).joined());
    }

    private static FoldedWords folded(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        FoldedWords words = new FoldedWords();
        words.fold(bytes, 0, bytes.length);
        return words;
    }
}
