package likeness.ui.pair;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What a page shows until there are clusters. */
public final class NoResult {
    private NoResult() {}

    /** The page's content while there is a result, and else what to do to get one. */
    public static BorderPane or(Node content, Workspace workspace, Ikon icon, String title) {
        Button find = Widgets.button("Find duplicates", Feather.SEARCH, workspace.runs()::learnFromData, Styles.ACCENT);
        find.setId("find-here");
        find.disableProperty()
                .bind(workspace.data().shown().isNull().or(workspace.runs().isAdopting()));
        Node empty = Widgets.emptyState(
                icon,
                title,
                "Find duplicates learns from the data alone. If you know the true matches, add them as truth and press Run.",
                find);
        BorderPane page = new BorderPane();
        // Binding the centre would take the content out of the scene and put it back at each new threshold.
        workspace.results().cut().map(cut -> content).orElse(empty).subscribe(page::setCenter);
        return page;
    }
}
