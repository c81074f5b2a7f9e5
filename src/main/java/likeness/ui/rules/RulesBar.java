package likeness.ui.rules;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import likeness.format.file.Origin;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The tables, the class column and the button that learns. */
record RulesBar(Shell shell, RulesModel model, RuleActions actions) {
    private static final double LONGEST_NAME = 190;

    Node view() {
        MenuButton table = chooser(
                "rules-table",
                Feather.FILE_TEXT,
                Widgets.menuItem("Open a table…", actions::openTable),
                Widgets.menuItem("Apply saved rules to a table…", actions::applySaved));
        MenuItem noTest = Widgets.menuItem("No test table", () -> model.openTest(null));
        MenuButton test = chooser(
                "rules-test", Feather.TARGET, Widgets.menuItem("Open a test table…", actions::openTest), noTest);
        model.study().subscribe(study -> {
            table.setText(study.table().name());
            test.setText(Optional.ofNullable(study.test()).map(Origin::name).orElse("No test table"));
            noTest.setDisable(study.test() == null);
        });
        Button options = Widgets.iconButton(
                "How each column is read", Feather.COLUMNS, () -> new ColumnsDialog(shell, model).show());
        options.setId("rules-options");
        HBox choices = Widgets.row(table, test, Widgets.label("Class", "note"), classChooser(), options);
        choices.disableProperty().bind(model.busy());

        CheckBox slow = Widgets.styled(new CheckBox("Slow motion"), "quiet");
        slow.setId("slow-motion");
        slow.setMinWidth(Region.USE_PREF_SIZE);
        slow.setTooltip(Widgets.tooltip("Waits after each generation, so that you can watch the rules evolve."));
        slow.selectedProperty().subscribe(model::setSlowMotion);
        return Widgets.row(choices, Widgets.spacer(), slow, learnButton());
    }

    /** One button, so that the keyboard's focus stays where it is. */
    private Button learnButton() {
        Button learn = Widgets.button(
                "",
                Feather.PLAY,
                () -> {
                    if (model.learning().get()) {
                        model.stop();
                    } else {
                        model.learn();
                    }
                },
                Styles.ACCENT);
        learn.setId("learn-rules");
        learn.setPrefWidth(124);
        learn.disableProperty().bind(model.busy().and(model.learning().not()));
        model.learning().subscribe(learning -> {
            learn.setText(learning ? "Stop" : "Learn rules");
            learn.setGraphic(new FontIcon(learning ? Feather.SQUARE : Feather.PLAY));
        });

        return learn;
    }

    private ComboBox<String> classChooser() {
        ComboBox<String> box = new ComboBox<>();
        box.setId("class-column");
        box.setAccessibleText("The column to predict");
        box.setPrefWidth(130);
        model.open().subscribe(open -> {
            box.setItems(FXCollections.observableArrayList(
                    open == null ? List.of() : open.tables().get(0).columns()));
            box.setValue(open == null ? null : open.study().classColumn());
        });
        box.valueProperty().subscribe(column -> {
            if (column != null
                    && box.getItems().contains(column)
                    && !column.equals(model.study().get().classColumn())) {
                model.choose(study -> study.withClass(column));
            }
        });
        return box;
    }

    private static MenuButton chooser(String id, Feather icon, MenuItem... items) {
        MenuButton button = new MenuButton("", new FontIcon(icon), items);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMaxWidth(LONGEST_NAME);
        return button;
    }
}
