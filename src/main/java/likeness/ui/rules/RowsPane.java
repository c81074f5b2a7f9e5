package likeness.ui.rules;

import atlantafx.base.theme.Styles;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import likeness.evaluate.RuleEvaluation;
import likeness.score.rules.RuleText;
import likeness.score.rules.TableRules;
import likeness.store.Table;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The rows of the shown table, each with the rule that decides it. */
final class RowsPane {
    private static final int MOST_COLUMNS = 60;

    private final RulesModel model;
    private final IntConsumer onDecidingRule;
    private final TableView<Integer> table = Tables.fitted("Rows", "No rows to show.");
    private final CheckBox onlyWrong = Widgets.styled(new CheckBox("Only mistakes"), "quiet");
    private final Label verdict = Widgets.label("", "note");
    private List<Object> shown = List.of();

    RowsPane(RulesModel model, IntConsumer onDecidingRule) {
        this.model = model;
        this.onDecidingRule = onDecidingRule;
    }

    Node view(RuleActions actions) {
        table.setId("rule-rows");
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        table.getSelectionModel().selectedItemProperty().subscribe(this::explain);
        verdict.setId("deciding-rule");
        onlyWrong.setId("only-mistakes");
        onlyWrong.selectedProperty().subscribe(this::update);
        ToggleButton test = new ToggleButton("Test rows");
        ToggleButton own = new ToggleButton("Training rows");
        Node which = Widgets.shownWhen(model.study().map(study -> study.test() != null), Widgets.segments(test, own));
        model.showsTest().bind(own.selectedProperty().not());
        Button export =
                Widgets.button("Export rows…", Feather.DOWNLOAD, actions::exportRows, Styles.SMALL, Styles.FLAT);
        export.setId("export-rows");
        model.watch(() -> {
            export.setDisable(model.shownFigures().isEmpty());
            onlyWrong.setDisable(
                    model.shownFigures().filter(applied -> applied.judged() > 0).isEmpty());
            update();
        });
        return Widgets.card(Widgets.row(which, onlyWrong, Widgets.spacer(), export), verdict, table);
    }

    private void update() {
        Optional<Table> rows = model.shownTable();
        Optional<RuleEvaluation> figures = model.shownFigures();
        boolean filters = onlyWrong.isSelected() && !onlyWrong.isDisable();
        List<Object> wanted = List.of(rows, figures, filters);
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        table.getSelectionModel().clearSelection();
        table.getColumns().clear();
        IntStream all = IntStream.range(0, rows.map(Table::size).orElse(0));
        table.setItems(FXCollections.observableList(
                IntArrayList.wrap((filters ? all.filter(figures.orElseThrow()::isWrong) : all).toArray())));
        rows.ifPresent(cells -> table.getColumns().setAll(columns(cells, figures)));
        explain();
    }

    private static List<TableColumn<Integer, String>> columns(Table cells, Optional<RuleEvaluation> figures) {
        List<TableColumn<Integer, String>> columns = new ArrayList<>();
        columns.add(Tables.number("Line", cells.size() < 100_000 ? 54 : 72, row -> Integer.toString(cells.line(row))));
        // The class and the columns that rules read come first, so that they show in a wide table.
        Set<Integer> order = new LinkedHashSet<>();
        figures.ifPresent(applied -> {
            TableRules rules = applied.rules();
            columns.add(Tables.number(
                    "Rule",
                    58,
                    row -> RuleText.name(applied.deciding(row), rules.rules().size())));
            columns.add(Tables.text(
                    "Given",
                    100,
                    row -> rules.line(applied.deciding(row)).then() + (applied.isWrong(row) ? " (wrong)" : "")));
            order.add(TableRules.columnOf(cells, rules.classColumn()));
            rules.rules().stream()
                    .flatMap(rule -> rule.when().keySet().stream())
                    .distinct()
                    .map(name -> TableRules.columnOf(cells, name))
                    .sorted()
                    .forEach(order::add);
        });
        IntStream.range(0, cells.columns().size()).forEach(order::add);
        order.stream().filter(column -> column >= 0).limit(MOST_COLUMNS).forEach(column -> {
            String name = cells.columns().get(column);
            columns.add(Tables.text(
                    name,
                    Math.min(160, Math.max(52, 24 + 8 * name.length())),
                    row -> Formats.oneLine(cells.cell(row, column))));
        });
        return columns;
    }

    private void explain() {
        Integer row = table.getSelectionModel().getSelectedItem();
        RuleEvaluation applied = model.shownFigures().orElse(null);
        if (row == null || applied == null) {
            verdict.setText(Formats.count(table.getItems().size(), "row") + "."
                    + (applied == null ? "" : " Select one to see which rule decides it."));
            return;
        }
        int slot = applied.deciding(row);
        TableRules rules = applied.rules();
        String reason = slot < rules.rules().size()
                ? " by rule " + (slot + 1) + ": "
                        + rules.text().sentence(rules.line(slot).when())
                : " by default: no rule fits";
        verdict.setText(Formats.oneLine(
                "Line " + applied.table().line(row) + " is " + rules.line(slot).then() + reason + "."));
        onDecidingRule.accept(slot);
    }
}
