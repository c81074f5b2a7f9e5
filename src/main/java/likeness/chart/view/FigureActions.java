package likeness.chart.view;

import likeness.chart.Figure;

/** What the window does when the user asks for a figure: it owns the dialogs, the threads and the error display. */
public interface FigureActions {
    void savePng(Figure figure);

    void saveCsv(Figure figure);

    void copy(Figure figure);
}
