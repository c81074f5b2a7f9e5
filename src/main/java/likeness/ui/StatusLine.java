package likeness.ui;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import likeness.engine.Cut;
import likeness.lab.run.Run;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;
import likeness.ui.state.Job;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The foot of the window: the latest news or, while a job takes long enough to notice, its progress and Cancel. */
final class StatusLine {

    private final Workspace workspace;
    private final Label text = Widgets.label("");
    private final ProgressBar progress = new ProgressBar(0);
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final Timeline poll = new Timeline(new KeyFrame(Duration.millis(100), event -> update()));

    StatusLine(Workspace workspace) {
        this.workspace = workspace;
        poll.setCycleCount(Animation.INDEFINITE);
        workspace.jobs().running().subscribe(this::update);
        workspace.notices().news().subscribe(this::update);
    }

    Node view() {
        update();
        text.setId("status");
        progress.setPrefWidth(220);
        progress.setAccessibleText("Progress");
        Button cancel = Widgets.button("Cancel", Feather.X, workspace.jobs()::cancelAll, Styles.SMALL, Styles.FLAT);
        cancel.setId("cancel");
        return Widgets.styled(
                Widgets.row(
                        text,
                        Widgets.spacer(),
                        Widgets.shownWhen(busy.not(), outcome()),
                        Widgets.shownWhen(busy, progress),
                        Widgets.shownWhen(busy, cancel)),
                "status-line");
    }

    /** Which model and data every page is showing. */
    private Label outcome() {
        Label outcome = Widgets.label("");
        outcome.setId("outcome");
        outcome.setMinWidth(Region.USE_PREF_SIZE);
        outcome.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> {
                            Run run = workspace.runs().current().get();
                            Cut cut = workspace.results().cut().get();
                            return run == null || cut == null
                                    ? ""
                                    : run.name() + ": "
                                            + Formats.count(
                                                    cut.result()
                                                            .data()
                                                            .dataset()
                                                            .size(),
                                                    "profile") + " in "
                                            + Formats.count(cut.clusters().count(), "cluster");
                        },
                        workspace.runs().current(),
                        workspace.results().cut()));
        return outcome;
    }

    private void update() {
        Optional<Job> job =
                workspace.jobs().running().stream().filter(Job::isNoticeable).findFirst();
        busy.set(job.isPresent());
        text.setText(job.map(Job::description).orElse(workspace.notices().news().get()));
        progress.setProgress(job.map(Job::fraction).orElse(0.0));
        if (workspace.jobs().running().isEmpty()) {
            poll.stop();
        } else {
            poll.play();
        }
    }
}
