package likeness.chart;

import likeness.chart.draw.Rect;

/** A figure's axes as they were last drawn. */
public interface Zoomable {
    /** The rectangle between the axes. */
    Rect area();

    /** The edits, with the ranges that make this part of the drawing fill the area. The part may reach beyond it. */
    FigureEdits showing(Rect part, FigureEdits edits);
}
