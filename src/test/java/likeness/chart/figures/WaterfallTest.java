package likeness.chart.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import likeness.chart.Drawing;
import likeness.chart.draw.Rect;
import likeness.pairs.Logistic;
import likeness.score.Explanation;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaterfallTest {
    @Property(tries = 100, seed = "5")
    void theBarsAddUpHoweverFewFit(
            @ForAll @Size(max = 40) List<@IntRange(min = -900, max = 900) Integer> amounts,
            @ForAll @IntRange(min = 2, max = 30) int rows) {
        Explanation explanation = new Explanation(
                0.5,
                Explanation.Scale.LOG_ODDS,
                amounts.stream()
                        .map(amount -> new Explanation.Part("label", amount / 100.0, ""))
                        .toList());
        List<Explanation.Part> shown = new Waterfall(explanation, 0.5).inAtMost(rows);

        assertThat(shown).hasSize(Math.min(rows, amounts.size()));
        assertThat(shown.stream().mapToDouble(Explanation.Part::amount).sum())
                .isCloseTo(explanation.total(), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1})
    void showsEachPartAndTheirSumAtAnyThreshold(double threshold) {
        Explanation explanation = new Explanation(
                Logistic.of(1.5),
                Explanation.Scale.LOG_ODDS,
                List.of(new Explanation.Part("name", 4, ""), new Explanation.Part("city", -2.5, "no word in common")));

        assertThat(Drawing.of(new Waterfall(explanation, threshold), new Rect(0, 0, 500, 300))
                        .words())
                .contains(
                        "Why it scores 0.818", "name", "+4.00", "city", "−2.50", "Total", "+1.50", "no word in common");
    }
}
