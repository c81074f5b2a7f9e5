package likeness.ui.sidebar;

import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import likeness.learn.Domain;
import likeness.learn.Model;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;
import likeness.ui.state.Results;
import org.kordamp.ikonli.feather.Feather;

/** The one threshold as a slider and a number, with the way back to the one that the model learned. */
final class ThresholdControl {
    private final Results results;

    ThresholdControl(Results results) {
        this.results = results;
    }

    Node view() {
        DoubleProperty threshold = results.threshold();
        Slider slider = Widgets.shareSlider();
        slider.setId("threshold");
        slider.setAccessibleText("Threshold");
        slider.setBlockIncrement(0.01);
        slider.valueProperty().bindBidirectional(threshold);
        TextField field = Widgets.styled(new TextField(), "share", "wide");
        field.setId("threshold-value");
        field.setAccessibleText("Threshold");
        threshold.subscribe(value -> field.setText(Formats.score(value.doubleValue())));
        field.setOnAction(event -> commit(field));
        field.focusedProperty().subscribe(() -> commit(field));
        Button reset = Widgets.iconButton(
                "Back to the threshold that the model learned", Feather.ROTATE_CCW, () -> threshold.set(learned()));
        reset.disableProperty()
                .bind(Bindings.createBooleanBinding(() -> threshold.get() == learned(), threshold, results.model()));
        HBox row = Widgets.styled(Widgets.row(slider, field), "tight");
        Tooltip.install(row, Widgets.tooltip("Pairs that score at least this much match. Every page follows it."));
        VBox section = Widgets.styled(new VBox(Sidebar.heading("Threshold", reset), row), "section");
        return Widgets.shownWhen(results.model().isNotNull(), section);
    }

    private double learned() {
        Model model = results.model().get();
        return model == null ? 0 : model.threshold();
    }

    /** Text that the user has not changed leaves the threshold its full precision. */
    private void commit(TextField field) {
        if (!field.getText().equals(Formats.score(results.threshold().get()))) {
            new Domain.Share()
                    .parse(field.getText().strip())
                    .ifPresent(text -> results.threshold().set(Double.parseDouble(text)));
            field.setText(Formats.score(results.threshold().get()));
        }
    }
}
