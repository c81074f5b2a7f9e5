package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import likeness.store.Datasets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EastAsianFontTest {
    @ParameterizedTest
    @CsvSource({"王小明, true", "さくら, true", "김민준, true", "Анна, false", "محمد, false", "Jörg – €, false"})
    void isNeededForEastAsianScriptsAlone(String name, boolean needed) {
        assertThat(EastAsianFont.isNeededFor(Datasets.of("id|name", "1|Ann", "2|" + name)))
                .isEqualTo(needed);
    }
}
