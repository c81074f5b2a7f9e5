package likeness.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.plot.Axis;
import likeness.chart.plot.BoxList;
import likeness.chart.plot.Curve;
import likeness.chart.plot.Frame;
import likeness.chart.plot.Plot;
import likeness.lab.statistics.Quartiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class FigureEditsTest {
    private static final Rect COLUMN = PrintSize.COLUMN.page();

    private static Plot plot(Axis up, double low, double high) {
        double[] xs = {0, 100};
        return new Plot(
                new Caption("loss", "Loss per generation", ""),
                Axis.whole("Generation"),
                up,
                List.of(
                        new Curve("Wheel", xs, new double[] {high, low}, Pen.of(Ink.BLUE)),
                        new Curve("Tournament", xs, new double[] {high, high}, Pen.of(Ink.GREEN))),
                () -> new Numbers(List.of(), List.of()));
    }

    private static Frame frameOf(Figure figure) {
        return (Frame) figure.draw(new Drawing(), COLUMN).zoomable().orElseThrow();
    }

    @Test
    void theTitleAxesAndSeriesFollowTheEdits() {
        AxisEdits log =
                new AxisEdits(Optional.of("Error"), OptionalDouble.of(0.001), OptionalDouble.of(10), Optional.of(true));
        FigureEdits edits =
                new FigureEdits(Optional.of("Figure 4"), Optional.of("30 seeds"), AxisEdits.NONE, log, Set.of("Wheel"));

        assertThat(Drawing.of(edits.applyTo(plot(Axis.linear("Loss").from(0), 0.1, 1)), COLUMN)
                        .words())
                .contains("Figure 4", "30 seeds", "Error", "Tournament", "0.001", "0.1", "10")
                .doesNotContain("Loss per generation", "Loss", "Wheel");
    }

    @Test
    void aCurveThatLeavesTheRangeIsCutOffAndNotFlattenedAgainstItsEnd() {
        Figure zoomed = FigureEdits.NONE
                .withAxes(AxisEdits.NONE, AxisEdits.NONE.between(0.25, 0.75))
                .applyTo(plot(Axis.linear("Loss"), 0, 1));
        Frame frame = frameOf(zoomed);

        assertThat(frame.y().at(1)).isCloseTo(frame.area().top() - frame.area().height() / 2, within(1e-9));
        assertThat(FigurePage.svg(zoomed, PrintSize.COLUMN, false)).contains("<svg x=");
    }

    @Test
    void zoomingIntoAPartOfALogAxisShowsThatPart() {
        Plot plot = plot(Axis.log("Loss"), 0.001, 10);
        Frame whole = frameOf(plot);
        Rect part = Rect.between(
                whole.x().at(20),
                whole.y().at(0.01),
                whole.x().at(40),
                whole.y().at(1));
        Frame zoomed = frameOf(whole.showing(part, FigureEdits.NONE).applyTo(plot));

        assertThat(List.of(
                        zoomed.x().low(),
                        zoomed.x().high(),
                        zoomed.y().low(),
                        zoomed.y().high()))
                .containsExactly(20.0, 40.0, 0.01, 1.0);
    }

    @Property(tries = 300, seed = "3")
    void everyAxisHasTicksToReadItByAtOneColumn(
            @ForAll @DoubleRange(min = -5, max = 6) double exponent,
            @ForAll @DoubleRange(min = 0.01, max = 4) double decades,
            @ForAll boolean isLog) {
        Axis axis = isLog ? Axis.log("Loss") : Axis.linear("Loss");
        double[] values = {Math.pow(10, exponent), Math.pow(10, exponent + decades)};
        Figure boxes = new BoxList(
                new Caption("boxes", "", ""),
                axis,
                List.of(new BoxList.Box(0, "Best together, with a long name", values, Quartiles.of(values), Ink.BLUE)));

        assertThat(Drawing.of(boxes, COLUMN).words())
                .filteredOn(word -> word.matches("\\d.*"))
                .hasSizeGreaterThanOrEqualTo(2);
    }

    @Test
    void linesThatDifferOnlyInColourGetMarkersThatStayWhenOneIsHidden() {
        Plot plot = plot(Axis.linear("Loss"), 0, 1);
        FigureEdits noWheel =
                new FigureEdits(Optional.empty(), Optional.empty(), AxisEdits.NONE, AxisEdits.NONE, Set.of("Wheel"));

        assertThat(plot.marks()).noneMatch(Curve.class::isInstance);
        assertThat(plot.edited(noWheel).marks()).isEqualTo(plot.marks().subList(1, 2));
    }
}
