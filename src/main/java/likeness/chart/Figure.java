package likeness.chart;

import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** A chart, described once for the screen, the PNG and the CSV. It never changes, so any thread may draw it. */
public interface Figure {
    Caption caption();

    Numbers numbers();

    /** The figure as a PNG shows it, without what only makes sense on the screen. */
    default Figure printed() {
        return this;
    }

    /** How much finer than others the figure is printed, so that more of it fits in the same pixels. */
    default double fineness() {
        return 1;
    }

    /** Draws all but the title inside the area, and gives what can then be found under a pointer. */
    Probe draw(Surface surface, Rect area);
}
