package likeness.ui.sidebar;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.ui.page.Widgets;
import likeness.ui.state.RunControl;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Run, pause, step and stop, and the switch for live settings. */
final class RunButtons {
    private final RunControl control;

    RunButtons(RunControl control) {
        this.control = control;
    }

    Node view() {
        Button run = Widgets.button("Run", Feather.PLAY, control::runOrPause, Styles.ACCENT);
        run.setId("run");
        run.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(run, Priority.ALWAYS);
        control.state().subscribe(state -> {
            run.setText(
                    switch (state) {
                        case IDLE -> "Run";
                        case RUNNING -> "Pause";
                        case PAUSED -> "Resume";
                    });
            run.setGraphic(new FontIcon(state == RunControl.State.RUNNING ? Feather.PAUSE : Feather.PLAY));
        });
        Button step = Widgets.button("Step", Feather.SKIP_FORWARD, control::step);
        step.setId("step");
        step.setTooltip(Widgets.tooltip("Breed one generation and pause (F6)"));
        Button stop = Widgets.button("Stop", Feather.SQUARE, control::stop);
        stop.setId("stop");
        stop.setTooltip(Widgets.tooltip("End the run and keep the best model so far (F7)"));
        stop.disableProperty().bind(control.state().isEqualTo(RunControl.State.IDLE));
        CheckBox live = Widgets.styled(new CheckBox("Preview as settings change"), "quiet");
        live.setId("live-settings");
        live.selectedProperty().bindBidirectional(control.liveSettings());
        live.setTooltip(
                Widgets.tooltip("While runs are quick, changing a setting runs again as a preview. Run keeps it."));
        return Widgets.styled(new VBox(live, Widgets.styled(Widgets.row(run, step, stop), "tight")), "section", "run");
    }
}
