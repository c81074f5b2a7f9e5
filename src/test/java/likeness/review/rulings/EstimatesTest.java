package likeness.review.rulings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.review.rulings.SpotCheck.Tally;
import org.junit.jupiter.api.Test;

class EstimatesTest {
    @Test
    void aFinishedCheckGivesItsInterval() {
        assertThat(Estimates.of(new Tally(48, 2, 0, Optional.empty(), List.of())))
                .isEqualTo(new Estimates(
                        "Precision about 96%",
                        "48 of 50 sampled links judged right. The 95% interval is 86.3% to 99.5%."));
    }

    @Test
    void fiftyVerdictsAlwaysGiveAFigure() {
        assertThat(IntStream.rangeClosed(0, 50)
                        .mapToObj(right -> Estimates.of(new Tally(right, 50 - right, 0, Optional.empty(), List.of()))))
                .allMatch(estimates -> estimates.headline().startsWith("Precision about"));
    }

    @Test
    void aWideIntervalGivesNoFigure() {
        Estimates early =
                Estimates.of(new Tally(3, 0, 0, Optional.of(new MissedMatches(20, 1, 250, 300, 0)), List.of(1L)));

        assertThat(early.headline()).isEqualTo("Too early for a figure");
        assertThat(early.detail()).contains("29.2% to 100%", "1 to 250", "1 to go.");
    }

    @Test
    void missedMatchesComeWithWhatIsBeyondThem() {
        Estimates done =
                Estimates.of(new Tally(48, 2, 0, Optional.of(new MissedMatches(12, 4, 60, 300, 7000)), List.of()));

        assertThat(done.headline()).isEqualTo("Precision about 96%\nAbout 12 matches missed");
        assertThat(done.detail()).contains("4 to 60", "7,000 more", "never compared");
    }
}
