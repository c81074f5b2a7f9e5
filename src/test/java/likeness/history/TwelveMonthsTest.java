package likeness.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwelveMonthsTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void clustersKeepTheirIdsAndNoIdPassesToAnotherPerson(boolean withIds, @TempDir Path folder) throws IOException {
        TwelveMonths.Count count = TwelveMonths.play(new MonthlyList(400, 1), withIds, folder);

        assertThat(count.steady()).isGreaterThan(4_000);
        assertThat((double) count.steadyWithTheirId() / count.steady()).isGreaterThanOrEqualTo(0.99);
        assertThat(count.passedOn()).isZero();
        assertThat(count.revived()).isZero();
    }
}
