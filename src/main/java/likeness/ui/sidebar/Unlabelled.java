package likeness.ui.sidebar;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import likeness.ui.Commands;
import likeness.ui.page.Widgets;
import likeness.ui.state.DataLoader;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The ways forward for data with no truth, in the place of the settings and Run. */
final class Unlabelled {
    private Unlabelled() {}

    static Node view(Workspace workspace, Commands commands) {
        Button find = Widgets.button("Find duplicates", Feather.SEARCH, commands::findDuplicates, Styles.ACCENT);
        find.setId("find-duplicates");
        find.disableProperty().bind(workspace.runs().isAdopting());
        Button apply = Widgets.button("Apply a saved model…", Feather.BOX, commands::chooseModel);
        Button truth = Widgets.button(
                "Add truth…", Feather.CHECK_SQUARE, () -> commands.chooseTruth(DataLoader.Slot.TRAINING));
        List.of(find, apply, truth).forEach(button -> button.setMaxWidth(Double.MAX_VALUE));
        VBox section = new VBox(
                find,
                Widgets.note(
                        "Learns from the data alone, with nothing to set. A few answers on the Review page then make it better."),
                Sidebar.heading("Or"),
                apply,
                truth,
                Widgets.note("With truth, which says who is who, you can train a model and measure it."));
        section.disableProperty().bind(workspace.loader().busy());
        return Widgets.styled(section, "section", "run");
    }
}
