package likeness.ui.pair;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import likeness.cluster.HardRule;
import likeness.schema.EveryColumn;
import likeness.store.Dataset;
import likeness.text.EnumNames;
import likeness.text.Folding;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every column with its three rules, and the conflicts that they lead to. A tick takes effect at once. */
public final class RulesDialog extends Dialog<ButtonType> {
    private final Shell shell;
    private final RulingBook book;

    private RulesDialog(Shell shell, RulingBook book) {
        this.shell = shell;
        this.book = book;
        setTitle("Your rules");
        Widgets.allowWide(this);
        VBox form = new VBox(
                8,
                Widgets.note(
                        "Rules hold whatever the scores. Your answers beat them, and “only within” and “never” beat “always”. "
                                + "They are saved with the project and with the model."),
                columns(),
                Widgets.note(
                        "A blank does not differ, and agrees with nothing. Nor do placeholders such as 000-000-0000 merge rows. "
                                + "Two spellings of a phone number or a date are one value."),
                notes());
        form.setPrefSize(680, 500);
        form.setMinHeight(Region.USE_PREF_SIZE);
        getDialogPane().setContent(form);
        getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    }

    /** A button that opens the dialog, and says how many rules and conflicts there are. */
    public static Button button(Shell shell, RulingBook book) {
        Button button = Widgets.button(
                "",
                Feather.SLIDERS,
                () -> {
                    RulesDialog dialog = new RulesDialog(shell, book);
                    shell.dialogs().adopt(dialog);
                    dialog.show();
                },
                Styles.SMALL);
        button.disableProperty().bind(book.answers().isNull());
        Runnable update = () -> {
            int rules = book.rulings().rules().all().size();
            RuleNotes.Found found = book.ruleNotes().found().get();
            button.setText(
                    rules == 0
                            ? "Your rules…"
                            : Formats.count(rules, "rule")
                                    + (found.conflicts() == 0
                                            ? ""
                                            : ", " + Formats.count(found.conflicts(), "conflict"))
                                    + "…");
            button.setGraphic(new FontIcon(found.notes().isEmpty() ? Feather.SLIDERS : Feather.ALERT_TRIANGLE));
        };
        Stream.of(book.answers(), book.ruleNotes().found()).forEach(source -> source.subscribe(now -> update.run()));
        return button;
    }

    private Node columns() {
        Dataset dataset = book.finder().dataset();
        Map<String, String> names = new LinkedHashMap<>();
        // A rule may be on a column that this data lacks, and it must still be possible to take it away.
        Stream.concat(
                        EveryColumn.names(dataset).stream(),
                        book.rulings().rules().all().stream().map(HardRule::column))
                .forEach(name -> names.putIfAbsent(Folding.nameKey(name), name));
        TableView<String> table = Tables.fitted("Rules by column", "");
        table.setId("rule-columns");
        table.getItems().setAll(names.values());
        table.getColumns()
                .add(Tables.text(
                        "Column", 190, name -> EveryColumn.has(dataset, name) ? name : name + " (not in this data)"));
        for (HardRule.Kind kind : HardRule.Kind.values()) {
            table.getColumns().add(Tables.controls(title(kind), 150, name -> box(new HardRule(kind, name))));
        }
        table.setPrefHeight(260);
        VBox.setVgrow(table, Priority.ALWAYS);
        return table;
    }

    private Node box(HardRule rule) {
        CheckBox box = new CheckBox();
        box.setId(EnumNames.of(rule.kind()) + "-" + Folding.nameKey(rule.column()));
        box.setAccessibleText(rule.describe());
        box.setSelected(book.rulings().rules().has(rule));
        box.setOnAction(event -> book.setRule(rule, box.isSelected()));
        return box;
    }

    private Node notes() {
        VBox lines = new VBox(6);
        lines.setId("rule-conflicts");
        Subscription following = book.ruleNotes().found().subscribe(found -> {
            lines.getChildren()
                    .setAll(Widgets.label(
                            found.conflicts() == 0 ? "No conflicts" : Formats.count(found.conflicts(), "conflict"),
                            "heading"));
            found.notes().forEach(note -> lines.getChildren().add(line(note)));
        });
        setOnHidden(event -> following.unsubscribe());
        ScrollPane scroller = new ScrollPane(lines);
        scroller.setFitToWidth(true);
        scroller.setMinHeight(120);
        scroller.setPrefHeight(120);
        return scroller;
    }

    private Node line(RuleNotes.Note note) {
        HBox line = Widgets.row(Widgets.note(note.text()), Widgets.spacer());
        note.pair()
                .ifPresent(pair -> line.getChildren()
                        .add(Widgets.button(
                                "Show",
                                Feather.EYE,
                                () -> {
                                    close();
                                    shell.showPage().accept("Clusters");
                                    shell.workspace().results().selectedPair().set(pair);
                                },
                                Styles.SMALL,
                                Styles.FLAT)));
        return line;
    }

    private static String title(HardRule.Kind kind) {
        return switch (kind) {
            case WITHIN -> "Match only within";
            case NEVER_IF_DIFFERENT -> "Never if different";
            case ALWAYS_IF_SAME -> "Always if same";
        };
    }
}
