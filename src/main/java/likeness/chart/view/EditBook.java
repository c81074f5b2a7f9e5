package likeness.chart.view;

import java.util.Optional;
import javafx.beans.Observable;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import likeness.chart.Editable;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;

/** The user's edits of each figure. They outlast its numbers, and so hold during a run and for "Export all". */
public final class EditBook {
    /** A figure whose axes come to measure something else is another figure. */
    private record Key(String name, Optional<String> across, Optional<String> up) {
        static Key of(Figure figure) {
            Editable parts = figure.editable();
            return new Key(
                    figure.caption().name(),
                    parts.across().map(Editable.Scale::label),
                    parts.up().map(Editable.Scale::label));
        }
    }

    private final ObservableMap<Key, FigureEdits> edits = FXCollections.observableHashMap();

    public FigureEdits of(Figure figure) {
        return edits.getOrDefault(Key.of(figure), FigureEdits.NONE);
    }

    public void set(Figure figure, FigureEdits next) {
        edits.put(Key.of(figure), next);
    }

    public Figure applyTo(Figure figure) {
        return of(figure).applyTo(figure);
    }

    Observable changes() {
        return edits;
    }
}
