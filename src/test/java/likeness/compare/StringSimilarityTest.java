package likeness.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StringSimilarityTest {
    private static StringSimilarity of(String a, String b) {
        StringSimilarity spelling = new StringSimilarity();
        spelling.compare(
                a.getBytes(StandardCharsets.US_ASCII),
                0,
                a.length(),
                b.getBytes(StandardCharsets.US_ASCII),
                0,
                b.length());
        return spelling;
    }

    @ParameterizedTest
    @CsvSource({"martha,marhta,0.961", "dwayne,duane,0.840", "dixon,dicksonx,0.813", "abc,xyz,0"})
    void jaroWinklerGivesWinklersValues(String a, String b, float expected) {
        assertThat(of(a, b).jaroWinkler()).isCloseTo(expected, within(0.001f));
    }

    @Test
    void anInitialIsAPrefix() {
        assertThat(of("t", "thomas").isPrefix()).isTrue();
        assertThat(of("tom", "thomas").isPrefix()).isFalse();
    }

    @Property(tries = 500, seed = "1")
    void editsAreThoseOfTheFullTable(
            @ForAll @CharRange(from = 'a', to = 'd') @StringLength(min = 1, max = 64) String a,
            @ForAll @CharRange(from = 'a', to = 'd') @StringLength(min = 1, max = 64) String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                boolean swaps =
                        i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1);
                int swapped = swaps ? edits[i - 2][j - 2] + 1 : replaced;
                edits[i][j] = Math.min(Math.min(replaced, swapped), 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
            }
        }
        assertThat(of(a, b).edits()).isEqualTo(edits[a.length()][b.length()]);
    }
}
