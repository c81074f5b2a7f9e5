package likeness.ui.sweep;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.lab.sweep.SweepAxis;
import likeness.ui.page.Formats;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;

/** The project's sweeps and races, oldest first, each under a name of its own, and which of them is shown. */
final class Shelf {
    private final ObservableList<Kept> all = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable Kept> shown = new SimpleObjectProperty<>();

    ObservableList<Kept> all() {
        return all;
    }

    ObjectProperty<@Nullable Kept> shown() {
        return shown;
    }

    /** As in "Sweep 3: selection, elite". */
    String nextName(String kind, List<SweepAxis> axes) {
        String numbered = IntStream.iterate(all.size() + 1, number -> number + 1)
                .mapToObj(number -> kind + " " + number)
                .filter(start -> all.stream().noneMatch(kept -> (kept.name() + ":").startsWith(start + ":")))
                .findFirst()
                .orElseThrow();
        return axes.isEmpty()
                ? numbered
                : axes.stream()
                        .map(axis -> axis.setting().title().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", ", numbered + ": ", ""));
    }

    void add(Kept kept) {
        all.add(kept);
        shown.set(kept);
    }

    void rename(Kept kept, String typed) {
        String name = Formats.oneLine(typed).strip();
        if (name.isEmpty()
                || all.stream()
                        .anyMatch(other -> !other.equals(kept) && other.name().equals(name))) {
            throw new InputException("Give a name that is not blank, and that no other sweep has.");
        }
        Kept renamed = kept.named(name);
        all.replaceAll(other -> other.equals(kept) ? renamed : other);
        shown.set(renamed);
    }

    void remove(Kept kept) {
        all.remove(kept);
        shown.set(all.isEmpty() ? null : all.get(all.size() - 1));
    }

    void restore(List<Kept> saved, String shownName) {
        shown.set(null);
        all.setAll(saved);
        shown.set(saved.stream()
                .filter(kept -> kept.name().equals(shownName))
                .findFirst()
                .orElse(saved.isEmpty() ? null : saved.get(0)));
    }
}
