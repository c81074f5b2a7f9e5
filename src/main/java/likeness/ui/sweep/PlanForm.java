package likeness.ui.sweep;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.lab.sweep.Preset;
import likeness.learn.Setting;
import likeness.text.EnumNames;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls for what to vary, and the button that runs it. */
final class PlanForm {
    private static final String VALUES_HELP =
            "A list such as 0.1, 0.75 or a range such as 0.1:0.9:0.2 (from, to, step).";

    private final SweepModel model;
    private final Shell shell;
    private final VBox lines = new VBox(4);
    private final TextField seeds = new TextField();
    private final CheckBox baselines = option(
            "Baselines",
            "sweep-baselines",
            "Also runs random search, with the same population and length, and the cosine model with equal weights.");
    private final CheckBox holdsBack = option(
            "Hold back",
            "sweep-hold-back",
            "Repeats each run without a fold of the training entities and scores it on them. Ranking by F1 or AUC needs this.");
    private final Label summary = Widgets.note("");
    private final Button add = Widgets.button("Vary another", Feather.PLUS, this::addLine, Styles.FLAT);
    private boolean editing;

    /** The part of the draft that these controls show. */
    private @Nullable Draft drawn;

    PlanForm(SweepModel model, Shell shell) {
        this.model = model;
        this.shell = shell;
    }

    Node view() {
        seeds.setId("sweep-seeds");
        seeds.setPrefColumnCount(3);
        seeds.setAccessibleText("Seeds");
        seeds.setTooltip(Widgets.tooltip("Every combination runs with the same seeds, counting from the sidebar's."));
        seeds.setOnAction(event -> model.run());
        Runnable readOptions = () -> edit(draft -> new Draft(
                draft.lines(), seeds.getText(), baselines.isSelected(), holdsBack.isSelected(), draft.scope()));
        Stream.of(seeds.textProperty(), baselines.selectedProperty(), holdsBack.selectedProperty())
                .forEach(option -> option.subscribe(readOptions));
        summary.setId("sweep-summary");
        model.draft().subscribe(this::show);

        add.setId("sweep-add");
        add.disableProperty().bind(model.draft().map(draft -> draft.unvaried().isEmpty()));
        VBox varied = new VBox(4, lines, Widgets.row(add, summary));
        HBox.setHgrow(varied, Priority.ALWAYS);
        VBox rest = new VBox(4, Widgets.row(Widgets.label("Seeds"), seeds, baselines, holdsBack), buttons());
        rest.setMinWidth(Region.USE_PREF_SIZE);
        return Widgets.styled(
                new VBox(new HBox(20, varied, rest), new ScopeForm(model, shell).view()), "panel", "sweep-plan");
    }

    private Node buttons() {
        MenuButton presets = new MenuButton("Paper's figures");
        presets.setId("sweep-presets");
        for (Preset preset : Preset.values()) {
            MenuItem item = new MenuItem(preset.title());
            item.setId("preset-" + EnumNames.of(preset));
            item.setOnAction(event -> model.run(preset));
            presets.getItems().add(item);
        }
        BooleanBinding running = model.running();
        presets.disableProperty().bind(running);
        // One button for both, so that it keeps the keyboard's focus.
        Button run = new Button();
        run.setId("sweep-run");
        run.getStyleClass().add(Styles.ACCENT);
        run.textProperty().bind(Bindings.when(running).then("Stop sweep").otherwise("Run sweep"));
        run.graphicProperty().bind(running.map(stops -> new FontIcon(stops ? Feather.SQUARE : Feather.PLAY)));
        run.setOnAction(event -> {
            if (running.get()) {
                model.cancel();
            } else {
                model.run();
            }
        });
        run.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(run, Priority.ALWAYS);
        return Widgets.row(presets, run);
    }

    private void show(Draft draft) {
        if (!editing && !draft.within(Draft.Scope.FIRST).equals(drawn)) {
            editing = true;
            lines.getChildren()
                    .setAll(IntStream.range(0, draft.lines().size())
                            .mapToObj(index -> line(draft, index))
                            .toList());
            seeds.setText(draft.seeds());
            baselines.setSelected(draft.baselines());
            holdsBack.setSelected(draft.holdsBack());
            editing = false;
        }
        drawn = draft.within(Draft.Scope.FIRST);
        try {
            summary.setText(draft.arithmetic()
                    + (draft.unvaried().contains(Setting.KIND)
                            ? ". All other settings are the sidebar's."
                            : ". Each model has its own defaults, but for what you set."));
            summary.getStyleClass().remove("fault");
        } catch (InputException e) {
            summary.setText(e.getMessage());
            summary.getStyleClass().setAll("label", "note", "fault");
        }
    }

    private Node line(Draft draft, int index) {
        ComboBox<Setting> setting = Choosers.of(
                "Setting to vary",
                Arrays.stream(Setting.values())
                        .filter(each -> each != Setting.SEED)
                        .toList(),
                Setting::title);
        setting.setId("sweep-setting-" + index);
        setting.setValue(draft.lines().get(index).setting());
        TextField values = new TextField(draft.lines().get(index).values());
        values.setId("sweep-values-" + index);
        values.setAccessibleText("Values");
        values.setPromptText(VALUES_HELP);
        values.setTooltip(Widgets.tooltip(VALUES_HELP));
        values.setOnAction(event -> model.run());
        HBox.setHgrow(values, Priority.ALWAYS);
        Runnable read = () -> edit(now -> now.withLine(index, new Draft.Line(setting.getValue(), values.getText())));
        values.textProperty().subscribe(read);
        setting.valueProperty().subscribe((before, chosen) -> {
            values.setText(Draft.Line.suggested(chosen).values());
            read.run();
        });
        Button remove = Widgets.iconButton("Do not vary this", Feather.X, () -> removeLine(index));
        remove.setId("sweep-remove-" + index);
        return Widgets.row(Widgets.label(index == 0 ? "Vary" : "and", "lead"), setting, values, remove);
    }

    private void addLine() {
        int index = model.draft().get().lines().size();
        model.changeDraft(draft ->
                draft.withLine(index, Draft.Line.suggested(draft.unvaried().get(0))));
        lines.lookup("#sweep-setting-" + index).requestFocus();
    }

    /** The focus would otherwise leave the page with the button that was pressed. */
    private void removeLine(int index) {
        model.changeDraft(draft -> draft.withoutLine(index));
        add.requestFocus();
    }

    /** Applies a change that the controls already show. */
    private void edit(UnaryOperator<Draft> change) {
        if (!editing) {
            editing = true;
            model.changeDraft(change);
            editing = false;
        }
    }

    private static CheckBox option(String text, String id, String help) {
        CheckBox box = new CheckBox(text);
        box.setId(id);
        box.setTooltip(Widgets.tooltip(help));
        box.setAccessibleHelp(help);
        return box;
    }
}
