package likeness.chart.sweep;

import likeness.chart.Caption;
import likeness.chart.Editable;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.chart.Numbers;
import likeness.chart.Probe;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** A figure of one task among several, whose title and files say which. */
record OfTask(String task, Figure figure) implements Figure {
    @Override
    public Caption caption() {
        Caption own = figure.caption();
        return new Caption(task + "-" + own.name(), task + ": " + own.title(), own.subtitle(), own.help());
    }

    @Override
    public Numbers numbers() {
        return figure.numbers();
    }

    @Override
    public Figure printed() {
        return new OfTask(task, figure.printed());
    }

    @Override
    public Editable editable() {
        return figure.editable();
    }

    @Override
    public Figure edited(FigureEdits edits) {
        return new OfTask(task, figure.edited(edits));
    }

    @Override
    public Probe draw(Surface surface, Rect area) {
        return figure.draw(surface, area);
    }
}
