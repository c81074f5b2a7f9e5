package likeness.ui.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import likeness.chart.Figure;
import org.jspecify.annotations.Nullable;

/** One tab of the window. Its constructor runs at launch, so it builds no controls. */
public interface Page {
    /** What a project file holds for a page. */
    interface Saved {
        /** Empty for a new project, or if the page saved nothing. */
        <T> Optional<T> as(Class<T> type);
    }

    /** The page's name, which is also its key in a project file. */
    String title();

    /** What its tab and the View menu call it. */
    default String caption() {
        return title();
    }

    /** Builds the page. Called once, when it is first shown. */
    Node view();

    /** Called after {@link #view()} whenever the tab comes or goes, so that a hidden page can put off its drawing. */
    default void setShowing(boolean showing) {}

    /** What stands in the sidebar's place while the page is in front and takes nothing from it. Null leaves the sidebar. */
    default ObservableValue<@Nullable Node> ownSidebar() {
        return new SimpleObjectProperty<>();
    }

    /** The page's figures for "Export all", shown or not. The supplier is taken here and called off the UI thread. */
    default Supplier<List<Figure>> figures() {
        return List::of;
    }

    /** The page's entries in File > Export. Each {@link ExportItem} is on the Export page too. Called once, at launch. */
    default List<MenuItem> exports() {
        return List.of();
    }

    /** An unchanging record of plain values for the project file. It is written as JSON off the UI thread. */
    default Optional<Object> save() {
        return Optional.empty();
    }

    /** Replaces the page's state, after the project's data has been opened and perhaps before {@link #view()}. */
    default void restore(Saved saved) {}
}
