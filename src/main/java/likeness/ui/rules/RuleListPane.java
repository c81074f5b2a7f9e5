package likeness.ui.rules;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import likeness.evaluate.RuleEvaluation;
import likeness.score.rules.RuleText;
import likeness.score.rules.TableRules;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The ordered list, with each rule's coverage and accuracy on the table that is shown. */
final class RuleListPane {
    record Row(String name, String string, String sentence, String then, String rows, String accuracy) {}

    private final RulesModel model;
    private final TableView<Row> table =
            Tables.fitted("The rules, in order", "Press Learn rules. The first rule that fits a row gives its class.");
    private final Label summary = Widgets.label("", "heading");

    RuleListPane(RulesModel model) {
        this.model = model;
    }

    Node view(RuleActions actions) {
        TableColumn<Row, Row> strings = RuleColumns.lengthy("String", 116, Row::string, "rule-string");
        table.setId("rule-list");
        summary.setId("rules-summary");
        summary.setWrapText(true);
        summary.setMinHeight(Region.USE_PREF_SIZE);
        table.getColumns()
                .addAll(List.of(
                        Tables.number("Rule", 58, Row::name),
                        strings,
                        RuleColumns.lengthy("If", 330, Row::sentence),
                        Tables.text("Then", 70, Row::then),
                        Tables.number("Rows", 62, Row::rows),
                        Tables.number("Right", 62, Row::accuracy)));
        Button save = Widgets.button("Save rules…", Feather.SAVE, actions::saveRules, Styles.SMALL, Styles.FLAT);
        save.setId("save-rules");
        model.watch(() -> {
            save.setDisable(model.rules().isEmpty());
            List<Row> rows = model.rules().map(this::rows).orElse(List.of());
            if (!rows.equals(table.getItems())) {
                int widest = rows.stream()
                        .mapToInt(row -> row.string().length())
                        .max()
                        .orElse(0);
                strings.setVisible(widest <= RuleColumns.WIDEST_STRING);
                strings.setMinWidth(24 + 7.3 * widest);
                table.getItems().setAll(rows);
            }
            summary.setText(summary());
        });
        return Widgets.card(Widgets.row(summary, Widgets.spacer(), save), table);
    }

    void point(int slot) {
        table.getSelectionModel().select(slot);
        table.scrollTo(Math.max(0, slot - 2));
    }

    private List<Row> rows(TableRules rules) {
        Optional<RuleEvaluation> figures =
                model.shownFigures().filter(applied -> applied.rules().equals(rules));
        return IntStream.rangeClosed(0, rules.rules().size())
                .mapToObj(slot -> new Row(
                        RuleText.name(slot, rules.rules().size()),
                        rules.text().string(rules.line(slot).when()),
                        rules.text().sentence(rules.line(slot).when()),
                        rules.line(slot).then(),
                        figures.map(applied -> Formats.count(applied.covered(slot)))
                                .orElse(""),
                        figures.map(applied -> RuleColumns.percent(applied.accuracy(slot)))
                                .orElse("")))
                .toList();
    }

    private String summary() {
        StringJoiner summary = new StringJoiner(" · ");
        summary.add(model.rules()
                .map(rules -> Formats.count(rules.rules().size(), "rule") + " for " + rules.classColumn())
                .orElse("Rules"));
        OpenStudy open = model.open().get();
        if (open != null && !model.learning().get()) {
            open.applied().stream()
                    .filter(applied -> applied.judged() > 0)
                    .forEach(applied -> summary.add(RuleColumns.percent(applied.accuracy()) + " right on "
                            + applied.table().name()));
        }
        return summary.toString();
    }
}
