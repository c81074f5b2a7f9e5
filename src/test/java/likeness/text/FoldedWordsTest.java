package likeness.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class FoldedWordsTest {
    @Test
    void foldsCaseAccentsAndSpacesInAnyScript() {
        assertThat(Stream.of(" Zoë\u00a0 STRAẞE ", "Straße", "ŁØĐ ıİ", "ΟΔΟΣ οδός", "Ｊｏ\u200bｅ", "مُحَمَّد", "Й王")
                        .map(Folding::fold))
                .containsExactly("zoe strasse", "strasse", "lod ii", "οδοσ οδοσ", "joe", "محمد", "и王");
    }

    @Property(tries = 2_000, seed = "1")
    void bytesAndTextFoldAndHashAlike(
            @ForAll
                    @StringLength(max = 8)
                    @Chars({'a', 'Z', '1', '0', '.', '.', '-', ' ', '\'', '@', '[', 'é', 'ß', 'Й', 'ς', 'م', '×', '王'})
                    String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        FoldedWords ofText = new FoldedWords();
        ofText.fold(text);
        FoldedWords ofBytes = new FoldedWords();
        ofBytes.fold(bytes, 0, bytes.length);

        assertThat(ofBytes).hasToString(ofText.toString());
        assertThat(new FoldedWords().hash(bytes, 0, bytes.length)).isEqualTo(ofText.hash());
    }
}
