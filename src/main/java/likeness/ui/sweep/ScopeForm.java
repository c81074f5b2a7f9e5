package likeness.ui.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import likeness.format.data.TaskFolder;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The controls for which data a sweep runs on and how it is split, and the button that races settings instead. */
final class ScopeForm {
    private final SweepModel model;
    private final Shell shell;
    private final MenuButton data = new MenuButton();
    private final TextField folds = field(
            "Folds",
            "sweep-folds",
            2,
            "Each seed holds back one of so many folds of the entities. After that many seeds they are shuffled anew, so 10 folds and 30 seeds are three repeats of 10-fold cross-validation.");
    private final TextField labels = field(
            "Labels",
            "sweep-labels",
            9,
            "For learning curves: each seed also trains on so many labelled pairs, and is scored on its held-back fold.");
    private final TextField budget = field("Budget", "sweep-budget", 3, "The most runs that Tune for me may make.");
    private boolean showing;

    ScopeForm(SweepModel model, Shell shell) {
        this.model = model;
        this.shell = shell;
    }

    Node view() {
        data.setId("sweep-data");
        data.setMinWidth(Region.USE_PREF_SIZE);
        data.setTooltip(
                Widgets.tooltip("Add folders of data and truth to compare the settings over several data sets."));
        data.setOnHidden(event -> listTasks());
        labels.setPromptText("10, 100, 1000");
        model.draft().map(Draft::scope).subscribe(this::show);
        Stream.of(folds, labels, budget).forEach(field -> field.textProperty().subscribe(this::read));
        Button tune = Widgets.button("Tune for me", Feather.TARGET, model::tune);
        tune.setId("sweep-tune");
        tune.setTooltip(
                Widgets.tooltip(
                        "Races combinations of the values above on held-back entities. Poor ones drop out early, so far more can"
                                + " be tried than in a sweep. With nothing varied, it tunes the main settings of the optimiser."));
        tune.disableProperty().bind(model.running());
        return Widgets.row(
                Widgets.label("On", "lead"),
                data,
                Widgets.label("Folds"),
                folds,
                Widgets.label("Learning curve at"),
                labels,
                Widgets.label("labels"),
                Widgets.spacer(),
                Widgets.label("Budget"),
                budget,
                tune);
    }

    private void show(Draft.Scope scope) {
        showing = true;
        Map.of(folds, scope.folds(), labels, scope.labels(), budget, scope.budget())
                .forEach((field, text) -> {
                    if (!field.getText().equals(text)) {
                        field.setText(text);
                    }
                });
        showing = false;
        data.setText(
                scope.tasks().isEmpty()
                        ? "The open data"
                        : Formats.count(scope.tasks().size(), "task"));
        // A task that is unticked stays in the open menu, so that it can be ticked again.
        if (!data.isShowing()) {
            listTasks();
        }
    }

    private void read() {
        if (!showing) {
            model.changeDraft(draft ->
                    draft.within(new Draft.Scope(tasks(), folds.getText(), labels.getText(), budget.getText())));
        }
    }

    private void listTasks() {
        List<MenuItem> items =
                new ArrayList<>(List.of(Widgets.menuItem("Add a task's folder, or a folder of tasks…", this::add)));
        if (!tasks().isEmpty()) {
            items.add(Widgets.menuItem("Use the open data instead", () -> setTasks(Stream.empty())));
            items.add(new SeparatorMenuItem());
            tasks().forEach(task -> items.add(tick(task)));
        }
        data.getItems().setAll(items);
    }

    private MenuItem tick(String task) {
        CheckBox tick = new CheckBox(Draft.Scope.nameOf(task));
        tick.setMnemonicParsing(false);
        tick.setSelected(true);
        tick.setMouseTransparent(true);
        CustomMenuItem item = new CustomMenuItem(new HBox(tick), false);
        item.setOnAction(event -> {
            tick.setSelected(!tick.isSelected());
            setTasks(
                    tick.isSelected()
                            ? Stream.concat(tasks().stream(), Stream.of(task))
                            : tasks().stream().filter(other -> !other.equals(task)));
        });
        return item;
    }

    private void add() {
        shell.dialogs()
                .chooseFolder("Add tasks")
                .ifPresent(folder -> shell.workspace()
                        .jobs()
                        .run(
                                "Looking for tasks",
                                work -> TaskFolder.within(
                                        folder.toAbsolutePath().normalize()),
                                found -> setTasks(Stream.concat(
                                        tasks().stream(), found.stream().map(Path::toString)))));
    }

    private List<String> tasks() {
        return model.draft().get().scope().tasks();
    }

    private void setTasks(Stream<String> tasks) {
        List<String> chosen = tasks.distinct().sorted().toList();
        model.changeDraft(draft -> draft.within(draft.scope().withTasks(chosen)));
    }

    private static TextField field(String name, String id, int columns, String help) {
        TextField field = new TextField();
        field.setId(id);
        field.setPrefColumnCount(columns);
        field.setAccessibleText(name);
        field.setTooltip(Widgets.tooltip(help));
        return field;
    }
}
