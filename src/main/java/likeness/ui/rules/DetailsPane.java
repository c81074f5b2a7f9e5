package likeness.ui.rules;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.learn.ModelKind;
import likeness.learn.Objective;
import likeness.learn.Settings;
import likeness.learn.TableTraining;
import likeness.score.rules.RuleText;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** The population with its strengths, or the confusion matrix. */
record DetailsPane(RulesModel model) {
    Node view() {
        ToggleButton showsPopulation = new ToggleButton("Population");
        ToggleButton showsConfusion = new ToggleButton("Confusion matrix");
        showsConfusion.setId("show-confusion");
        Node choice = Widgets.segments(showsPopulation, showsConfusion);
        VBox card = Widgets.card(choice);
        VBox.setVgrow(choice, Priority.NEVER);
        addView(
                card,
                showsPopulation,
                model.progress()
                        .map(progress -> model.settingsOfHistory())
                        .orElse(Settings.of(ModelKind.RULES))
                        .map(DetailsPane::whatStrengthIs),
                population());
        addView(
                card,
                showsConfusion,
                new ReadOnlyStringWrapper(
                        "A row for each true class, and a column for each class that the rules give."),
                confusion());
        return card;
    }

    private static String whatStrengthIs(Settings settings) {
        return settings.objective() == Objective.RULE_STRENGTH
                ? "Strength follows the share of the rows that fit a rule and have its class. • marks the list."
                : "Strength is the share of the classes that a rule explains and the rest of the list (•) does not.";
    }

    private Node population() {
        TableView<TableTraining.Member> table =
                Tables.fitted("The population, strongest first", "The evolving rules show here, strongest first.");
        table.setId("population");
        TableColumn<TableTraining.Member, ?> strings = RuleColumns.lengthy(
                "String", 170, member -> text().string(member.rule().when()), "rule-string");
        TableColumn<TableTraining.Member, ?> sentences = RuleColumns.lengthy(
                "If", 200, member -> text().sentence(member.rule().when()));
        sentences.visibleProperty().bind(strings.visibleProperty().not());
        table.getColumns()
                .addAll(List.of(
                        strings,
                        sentences,
                        Tables.text("Then", 56, member -> member.rule().then()),
                        Tables.number(
                                "Strength",
                                76,
                                member -> (member.isListed() ? "• " : "") + Formats.score(member.strength()))));
        model.progress().subscribe(progress -> {
            strings.setVisible(
                    text().numeric().isEmpty() && text().string(Map.of()).length() <= RuleColumns.WIDEST_STRING);
            table.getItems().setAll(progress == null ? List.of() : progress.population());
        });
        return table;
    }

    private RuleText text() {
        RulesModel.Progress progress = model.progress().get();
        return progress == null
                ? new RuleText(List.of(), List.of())
                : progress.rules().text();
    }

    private Node confusion() {
        TableView<String> table = Tables.fitted("Confusion matrix", "This needs rules, and rows whose class is known.");
        table.setId("confusion");
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        model.watch(() -> {
            table.getItems().clear();
            table.getColumns().clear();
            model.shownFigures().filter(applied -> applied.judged() > 0).ifPresent(applied -> {
                table.getColumns().add(Tables.text("True class", 90, Formats::oneLine));
                applied.classes()
                        .forEach(given -> table.getColumns()
                                .add(Tables.number(given, 76, actual -> Formats.count(applied.count(actual, given)))));
                table.getItems().setAll(applied.classes());
            });
        });
        return table;
    }

    private static void addView(VBox card, ToggleButton button, ObservableValue<String> words, Node table) {
        Label note = Widgets.note("");
        note.textProperty().bind(words);
        VBox.setVgrow(table, Priority.ALWAYS);
        Stream.of(note, table)
                .forEach(node -> card.getChildren().add(Widgets.shownWhen(button.selectedProperty(), node)));
    }
}
