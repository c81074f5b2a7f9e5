package likeness.format.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import org.junit.jupiter.api.Test;

class SourceLimitTest extends FileTest {
    @Test
    void tooManySourcesThatNoIdNeedsAreAFactWithAWarning() {
        OpenedData data = open(list("source_dataset", 1));
        assertThat(data.dataset().sources()).hasSize(1);
        assertThat(data.warnings()).singleElement().asString().contains("source_dataset", "more than 64");
    }

    @Test
    void tooManySourcesThatTheIdsNeedAreRefusedAsSuch() {
        assertRefused(() -> open(list("source", 65)), "more than 64 sources");
    }

    private static String list(String column, int rowsOfAnId) {
        return "id," + column + ",name\n"
                + IntStream.range(0, 130)
                        .mapToObj(row -> row / rowsOfAnId + ",s" + row % 65 + ",Ada\n")
                        .collect(Collectors.joining());
    }
}
