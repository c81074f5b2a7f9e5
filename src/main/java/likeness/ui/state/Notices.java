package likeness.ui.state;

import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.io.Failures;

/** What the window has to tell the user. Used on the UI thread. */
public final class Notices {
    /** How much a notice matters. News goes to the status bar; the others stay in a banner until dismissed. */
    public enum Level {
        NEWS,
        WARNING,
        ERROR
    }

    /** One message, in whole sentences. */
    public record Notice(Level level, String text) {}

    private final ObservableList<Notice> open = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper news = new ReadOnlyStringWrapper("");

    /** Says in passing that something is done, such as "Saved loss.png". */
    public void tell(String text) {
        news.set(text);
    }

    public void warn(String text) {
        add(new Notice(Level.WARNING, text));
    }

    public void fail(Throwable failure) {
        add(new Notice(Level.ERROR, describe(failure)));
    }

    /** Warnings and errors that the user has not dismissed, oldest first. */
    public ObservableList<Notice> open() {
        return open;
    }

    public ReadOnlyStringProperty news() {
        return news.getReadOnlyProperty();
    }

    private void add(Notice notice) {
        if (!open.contains(notice)) {
            open.add(notice);
        }
    }

    private static String describe(Throwable failure) {
        Optional<String> plain = Failures.explain(failure);
        if (plain.isPresent()) {
            return plain.get();
        }
        System.getLogger("likeness").log(System.Logger.Level.ERROR, "Unexpected failure", failure);
        return "Likeness met a fault of its own: " + failure + ". Your work is unchanged.";
    }
}
