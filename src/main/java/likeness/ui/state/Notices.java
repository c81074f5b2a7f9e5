package likeness.ui.state;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.format.file.Failures;

/** What the window has to tell the user. Used on the UI thread. */
public final class Notices {
    /** How much a notice matters. */
    public enum Level {
        INFORMATION,
        WARNING,
        ERROR
    }

    /** A button on a notice. Pressing it dismisses the notice. */
    public record Offer(String name, Runnable action) {}

    /** One message, in whole sentences, which stays in a banner until it is dismissed. */
    public record Notice(Level level, String text, List<Offer> offers) {}

    private final ObservableList<Notice> open = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper news = new ReadOnlyStringWrapper("");

    /** Says in passing that something is done, such as "Saved loss.png". */
    public void tell(String text) {
        news.set(text);
    }

    public void inform(String text, Offer... offers) {
        add(new Notice(Level.INFORMATION, text, List.of(offers)));
    }

    /** Drops what was only said for information, with its offers. */
    public void dismissInformation() {
        open.removeIf(notice -> notice.level() == Level.INFORMATION);
    }

    public void warn(String text, Offer... offers) {
        add(new Notice(Level.WARNING, text, List.of(offers)));
    }

    /** Drops what was said of another project, apart from what still waits for a decision. */
    public void dismissAllButOffers() {
        dismissInformation();
        open.removeIf(notice -> notice.offers().isEmpty());
        news.set("");
    }

    public void fail(Throwable failure) {
        add(new Notice(Level.ERROR, describe(failure), List.of()));
    }

    /** Warnings and errors that the user has not dismissed, oldest first. */
    public ObservableList<Notice> open() {
        return open;
    }

    public ReadOnlyStringProperty news() {
        return news.getReadOnlyProperty();
    }

    private void add(Notice notice) {
        open.removeIf(earlier -> earlier.text().equals(notice.text()));
        open.add(notice);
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
