package likeness.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.match.Trust;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static final Optional<Trust> SURE = Optional.of(new Trust(100, 50, 50, 0, Trust.Scores.PROBABILITIES));

    @Test
    void twoQuietBatchesInARowSettleATrustedResult() {
        assertThat(after(0.2).headline()).isEqualTo("Answers still change the result");
        assertThat(after(0.2).detail()).isEqualTo("Answers 1 to 10 changed 20% of the matches.");
        assertThat(after(0.2, 0.004).headline()).isEqualTo("Nearly settled");
        assertThat(after(0.2, 0.004, 0).headline()).isEqualTo("The result has settled");
        assertThat(after(0, 0, 0.05).headline()).isEqualTo("Answers still change the result");
    }

    @Test
    void quietBatchesAloneSettleNothing() {
        List<Retraining.Change> quiet = batches(0, 0, 0);

        assertThat(List.of(
                        Progress.of(quiet, true, SURE),
                        Progress.of(quiet, false, Optional.of(new Trust(100, 50, 20, 20, Trust.Scores.PROBABILITIES))),
                        Progress.of(quiet, false, Optional.empty())))
                .noneMatch(
                        progress -> progress.isSettled() || progress.headline().contains("settled"));
    }

    private static Progress after(double... shares) {
        return Progress.of(batches(shares), false, SURE);
    }

    private static List<Retraining.Change> batches(double... shares) {
        return IntStream.range(0, shares.length)
                .mapToObj(i -> new Retraining.Change(10 * i, 10 * i + 10, shares[i]))
                .toList();
    }
}
