package likeness.ui.sidebar;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.format.file.Origin;
import likeness.ui.page.Drops;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;
import likeness.ui.project.Commands;
import likeness.ui.state.DataLoader;
import likeness.ui.state.DataSets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One set of profiles in the sidebar: what it holds, whether its results are shown, and a menu to change it. */
final class SetCard {
    private static final double HELD_BACK = 0.3;

    private final Slot slot;
    private final DataSets data;
    private final DataLoader loader;
    private final Commands commands;
    private final VBox card = Widgets.styled(new VBox(), "set");
    private final RadioButton choice = Widgets.styled(new RadioButton(), "heading");

    SetCard(Slot slot, Workspace workspace, Commands commands) {
        this.slot = slot;
        this.data = workspace.data();
        this.loader = workspace.loader();
        this.commands = commands;
    }

    Node view() {
        card.setId(isTraining() ? "training-set" : "test-set");
        card.disableProperty().bind(loader.busy());
        Drops.accept(card, files -> commands.open(slot, files));
        choice.setMinWidth(Region.USE_PREF_SIZE);
        choice.setTooltip(Widgets.tooltip("Show the scores and clusters of this set on every page"));
        // In a group of its own, a radio button is not turned off by a second click.
        choice.setToggleGroup(new ToggleGroup());
        choice.setOnAction(event -> data.show(data.in(slot).get()));
        data.shown().subscribe(shown -> choice.setSelected(data.shownSlot() == slot));
        data.training().subscribe(this::fill);
        data.test().subscribe(this::fill);
        fill();
        return card;
    }

    private void fill() {
        ProfileSet set = data.in(slot).get();
        card.pseudoClassStateChanged(PseudoClass.getPseudoClass("empty"), set == null);
        if (set == null) {
            card.getChildren().setAll(invitation());
            return;
        }
        Label name = Widgets.label(set.name(), "set-name");
        name.setTooltip(Widgets.tooltip(set.files().requests().stream()
                .map(file -> describe(file.origin()))
                .collect(Collectors.joining("\n"))));
        HBox heading = Widgets.styled(Widgets.row(title(set), name, Widgets.spacer(), menu(set)), "tight");
        card.getChildren().setAll(heading, Widgets.label(summary(set), "note"));
    }

    /** With two sets, the title is also the choice of whose results the pages show. */
    private Node title(ProfileSet set) {
        String role = isTraining()
                ? (set.truth().isPresent() ? "Training" : "Data")
                : (set.truth().isPresent() ? "Test" : "To match");
        if (data.test().get() == null) {
            Label title = Widgets.label(role, "heading");
            title.setMinWidth(Region.USE_PREF_SIZE);
            return title;
        }
        choice.setText(role);
        return choice;
    }

    private Node invitation() {
        Button open = Widgets.button(
                isTraining() ? "Open data…" : "Test set…",
                isTraining() ? Feather.FOLDER : Feather.PLUS,
                () -> commands.chooseData(slot),
                Styles.FLAT,
                Styles.SMALL);
        if (isTraining()) {
            return Widgets.row(open, Widgets.label("or drop files here", "note"));
        }
        open.setTooltip(Widgets.tooltip("Open other profiles to match with the model. With truth, they test it."));
        Button split = Widgets.button(
                "Hold back 30%", Feather.SCISSORS, () -> loader.split(HELD_BACK), Styles.FLAT, Styles.SMALL);
        split.setTooltip(Widgets.tooltip("Set aside 30% of the entities, so that the figures are of unseen data"));
        return Widgets.styled(Widgets.row(open, split), "tight");
    }

    private MenuButton menu(ProfileSet set) {
        Slot files = loader.isSplit() ? Slot.TRAINING : slot;
        MenuButton menu =
                Widgets.styled(new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL)), Styles.FLAT, Tweaks.NO_ARROW);
        menu.setAccessibleText(isTraining() ? "Change the training set" : "Change the test set");
        menu.setMinWidth(Region.USE_PREF_SIZE);
        menu.getItems()
                .addAll(
                        Widgets.menuItem("Open other files…", () -> commands.chooseData(slot)),
                        Widgets.menuItem("Open a database table…", () -> commands.chooseTable(slot)),
                        Widgets.menuItem("Add a file to link…", () -> commands.chooseMoreFiles(files)),
                        Widgets.menuItem("Add a database table to link…", () -> commands.chooseMoreTables(files)),
                        Widgets.menuItem(
                                set.truth().isEmpty() ? "Add truth…" : "Other truth…",
                                () -> commands.chooseTruth(files)));
        set.truthFile().ifPresent(file -> {
            MenuItem remove = Widgets.menuItem("Close " + file.name(), () -> loader.setTruth(files, Optional.empty()));
            remove.setMnemonicParsing(false);
            menu.getItems().add(remove);
        });
        if (!isTraining()) {
            menu.getItems()
                    .add(Widgets.menuItem(
                            loader.isSplit() ? "Undo the split" : "Close the test set", loader::closeTest));
        }
        return menu;
    }

    private static String describe(Origin origin) {
        return origin.path().isPresent() || origin.database().isPresent()
                ? origin.describe()
                : origin.name() + " (synthetic sample)";
    }

    private boolean isTraining() {
        return slot == Slot.TRAINING;
    }

    private static String summary(ProfileSet set) {
        return Formats.count(set.dataset().size(), "profile") + " · "
                + set.truth()
                        .map(truth -> Formats.count(truth.matches(), "true pair"))
                        .orElse("no truth");
    }
}
