package likeness.chart;

import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** A chart, described once for the screen, its exports and the CSV. It never changes, so any thread may draw it. */
public interface Figure {
    Caption caption();

    Numbers numbers();

    /** The figure as an export shows it, without what only makes sense on the screen. */
    default Figure printed() {
        return this;
    }

    /** What the user can set on it. */
    default Editable editable() {
        return Editable.NOTHING;
    }

    /** The figure with the edits' axes and series. {@link FigureEdits#applyTo} also gives it their caption. */
    default Figure edited(FigureEdits edits) {
        return this;
    }

    /** Draws everything but the caption inside the area, and returns what a pointer can then find in it. */
    Probe draw(Surface surface, Rect area);
}
