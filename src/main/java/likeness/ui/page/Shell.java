package likeness.ui.page;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import likeness.ui.state.Workspace;

/**
 * What the window gives a page.
 *
 * @param showPage brings the page with this title to the front
 * @param dark whether the dark theme is on, for what is drawn on a canvas; controls follow the style sheet
 */
public record Shell(
        Workspace workspace,
        Dialogs dialogs,
        Consumer<String> showPage,
        ReadOnlyBooleanProperty dark,
        FigureExports figures) {
    public Shell(Workspace workspace, Dialogs dialogs, Consumer<String> showPage, ReadOnlyBooleanProperty dark) {
        this(workspace, dialogs, showPage, dark, new FigureExports(workspace, dialogs));
    }
}
