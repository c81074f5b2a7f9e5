package likeness.chart;

import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** A chart, described once for the screen, the PNG and the CSV. It never changes, so any thread may draw it. */
public interface Figure {
    Caption caption();

    Numbers numbers();

    /** Draws all but the title inside the area, and gives what can then be found under a pointer. */
    Probe draw(Surface surface, Rect area);
}
