package likeness.chart.plot;

import java.util.Optional;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/**
 * One cell of a heat map, on two axes of categories.
 *
 * @param item what a click on it picks
 * @param heat from 0, the palest, to 1; NaN leaves the cell blank
 * @param text written in the cell if it fits
 * @param words shown under the pointer
 */
public record Tile(int column, int row, int item, double heat, String text, String words) implements Mark {
    @Override
    public Probe draw(Surface surface, Frame frame) {
        Rect cell = Rect.between(
                frame.x().at(column - 0.5),
                frame.y().at(row - 0.5),
                frame.x().at(column + 0.5),
                frame.y().at(row + 0.5));
        surface.fill(Math.min(cell.width(), cell.height()) > 8 ? cell.inset(1, 0, 0, 1) : cell, ink(heat));
        Lettering lettering = Lettering.SMALL.centred().in(heat > 0.7 ? Ink.PAPER : Ink.TEXT);
        if (cell.height() >= 13 && cell.width() >= 20 && surface.width(text, lettering) <= cell.width() - 4) {
            surface.text(text, cell.centreX(), cell.centreY(), lettering);
        }
        return Probe.of(cell, item, () -> words);
    }

    /** A tile that only shows a shade in the legend, and draws nothing between the axes. */
    public static Mark key(String name, double heat) {
        return new Mark() {
            @Override
            public Optional<Legend.Key> key() {
                return Optional.of(Legend.Key.block(name, ink(heat)));
            }

            @Override
            public Probe draw(Surface surface, Frame frame) {
                return Probe.NOTHING;
            }
        };
    }

    private static Ink ink(double heat) {
        return Double.isNaN(heat) ? Ink.PAPER : Ink.PAPER.towards(Ink.BLUE, 0.12 + 0.88 * heat);
    }
}
