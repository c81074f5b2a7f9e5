package likeness.ui.rules;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import likeness.engine.Result;
import likeness.evaluate.PolicyEvaluation;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.score.rules.PairRules;
import likeness.score.rules.RuleScoring;
import likeness.score.rules.RuleText;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The rules of the current model for profiles, with what each does on the data that is shown. */
final class PolicyPane {
    private record Policy(PairRules rules, PolicyEvaluation figures) {}

    private final Workspace workspace;
    private final Lane lane;
    private final ObjectProperty<@Nullable Policy> policy = new SimpleObjectProperty<>();

    PolicyPane(Workspace workspace) {
        this.workspace = workspace;
        this.lane = workspace.jobs().lane();
    }

    Node view() {
        TableView<Integer> table = Tables.fitted("The matching policy, in order", "");
        table.setId("policy");
        BorderPane pane = new BorderPane();
        Node filled = Widgets.card(
                Widgets.note(
                        "The first rule that fits a pair gives its score, which is the share of matches among the training pairs that the rule decided. Pairs counts those compared in the set that is shown; Right is the share of them that the truth agrees with."),
                table);
        Button learn = Widgets.button("Learn a policy", Feather.PLAY, this::learn, Styles.ACCENT);
        learn.setId("learn-policy");
        learn.disableProperty().bind(workspace.data().hasTruth().not());
        Node empty = Widgets.emptyState(
                Feather.LIST,
                "No matching policy yet",
                "The Rules model justifies every merge of profiles with one of a few rules, such as \"surname is same and birth date is similar\". It needs a training set with truth.",
                learn);
        policy.subscribe(now -> {
            pane.setCenter(now == null ? empty : filled);
            table.getItems().clear();
            if (now != null) {
                table.getColumns().setAll(columns(now));
                table.getItems()
                        .setAll(IntStream.rangeClosed(0, now.rules().rules().size())
                                .boxed()
                                .toList());
            }
        });
        workspace.results().threshold().subscribe(table::refresh);
        workspace.results().result().subscribe(this::measure);
        return pane;
    }

    private List<TableColumn<Integer, ?>> columns(Policy shown) {
        PairRules rules = shown.rules();
        DoubleProperty threshold = workspace.results().threshold();
        return List.of(
                Tables.<Integer>number(
                        "Rule", 58, slot -> RuleText.name(slot, rules.rules().size())),
                RuleColumns.<Integer>lengthy(
                        "If",
                        600,
                        slot -> rules.text().sentence(rules.line(slot).when())),
                Tables.<Integer>text("Then", 90, slot -> rules.verdict(slot, threshold.get())),
                Tables.<Integer>number(
                        "Score", 62, slot -> Formats.score(rules.line(slot).score())),
                Tables.<Integer>number(
                        "Pairs", 84, slot -> Formats.count(shown.figures().covered(slot))),
                Tables.<Integer>number(
                        "Right",
                        66,
                        slot -> RuleColumns.percent(
                                shown.figures().accuracy(slot, rules.line(slot).score() >= threshold.get()))));
    }

    private void measure(@Nullable Result result) {
        lane.abandon();
        if (result != null && result.matched().scoring() instanceof RuleScoring scoring) {
            lane.run(
                    "Measuring the policy",
                    work -> new Policy(
                            scoring.model(),
                            new PolicyEvaluation(scoring, result.data().truth(), work)),
                    policy::set);
        } else {
            policy.set(null);
        }
    }

    private void learn() {
        workspace.settings().set(Settings.of(ModelKind.RULES));
        workspace.control().run();
    }
}
