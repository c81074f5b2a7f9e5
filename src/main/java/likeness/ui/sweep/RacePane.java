package likeness.ui.sweep;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import likeness.lab.tune.TuningReport;
import likeness.ui.page.Widgets;
import likeness.ui.state.RunControl;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** A race as it stands: the verdict, the candidates, and the button that trains the winner. */
final class RacePane {
    private final SweepModel model;
    private final Workspace workspace;

    RacePane(SweepModel model, Workspace workspace) {
        this.model = model;
        this.workspace = workspace;
    }

    /** For the bar above the table. */
    Node verdict() {
        Label headline = Widgets.styled(Widgets.note(""), "verdict");
        headline.setId("race-verdict");
        headline.textProperty()
                .bind(model.race().map(race -> new TuningReport(race).verdict().headline()));
        headline.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(headline, Priority.ALWAYS);
        Button run = Widgets.button("Run the winner", Feather.PLAY, this::runWinner, Styles.ACCENT);
        run.setId("race-run");
        run.setTooltip(Widgets.tooltip(
                "Puts the winner's settings in the sidebar, and trains with them on the open training set."));
        run.disableProperty()
                .bind(model.running()
                        .or(workspace.data().hasTruth().not())
                        .or(workspace.control().state().isNotEqualTo(RunControl.State.IDLE)));
        return Widgets.row(headline, run);
    }

    Node table() {
        RankingTable table = new RankingTable(
                "race",
                model::take,
                "The last to drop out come first. Behind the first is on the splits that both ran.");
        model.race()
                .subscribe(race -> Optional.ofNullable(race)
                        .map(TuningReport::new)
                        .ifPresent(report ->
                                table.show(report.standings(), report.verdict().details())));
        return table.view();
    }

    private void runWinner() {
        workspace
                .settings()
                .set(Objects.requireNonNull(model.race().get()).winner().settings());
        workspace.page().set("Training");
        workspace.control().run();
    }
}
