package likeness.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import likeness.review.rulings.SpotCheck;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void twoQuietBatchesInARowSettleTheResult() {
        assertThat(after(0.2).headline()).isEqualTo("Answers still change the result");
        assertThat(after(0.2).detail()).isEqualTo("Answers 1 to 10 changed 20% of the matches.");
        assertThat(after(0.2, 0.004).headline()).isEqualTo("Nearly settled");
        assertThat(after(0.2, 0.004, 0).headline()).isEqualTo("The result has settled");
        assertThat(after(0, 0, 0.05).headline()).isEqualTo("Answers still change the result");
    }

    @Test
    void aSpotCheckGivesItsInterval() {
        assertThat(Progress.of(new SpotCheck.Tally(48, 2, 0, List.of())))
                .isEqualTo(new Progress(
                        "Precision about 96%",
                        "48 of 50 sampled links judged right. The 95% interval is 86.3% to 99.5%."));
    }

    private static Progress after(double... shares) {
        return Progress.of(IntStream.range(0, shares.length)
                .mapToObj(i -> new Retraining.Change(10 * i, 10 * i + 10, shares[i]))
                .toList());
    }
}
