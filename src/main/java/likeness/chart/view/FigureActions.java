package likeness.chart.view;

import likeness.chart.ChartFormat;
import likeness.chart.Figure;

/** What the window does when the user asks for a figure: it owns the dialogs, the threads and the error display. */
public interface FigureActions {
    EditBook edits();

    /** Lets the user edit the figure beside a preview, and save it. */
    void edit(Figure figure);

    /** As {@link #edit}, with the format already chosen. */
    void save(Figure figure, ChartFormat format);

    void saveCsv(Figure figure);

    void saveLatex(Figure figure);

    void copy(Figure figure);
}
