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

    /** How much smaller than usual the figure is drawn in print, so that more of it fits in the same pixels. */
    default double fineness() {
        return 1;
    }

    /** Draws everything but the title inside the area, and returns what a pointer can then find in it. */
    Probe draw(Surface surface, Rect area);
}
