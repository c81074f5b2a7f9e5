package likeness.chart.view;

import java.util.Optional;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import likeness.chart.Figure;
import likeness.chart.Probe;
import likeness.chart.draw.Rect;
import org.jspecify.annotations.Nullable;

/** Draws a figure in the colours of the window's theme, at most once a frame, and names what is under the pointer. */
final class FigureCanvas extends Region {
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas.getGraphicsContext2D());
    private final Label tip = new Label();
    private final Region selection = new Region();
    private @Nullable Figure figure;
    private Probe probe = Probe.NOTHING;
    private boolean stale;

    FigureCanvas() {
        getStyleClass().add("figure-canvas");
        tip.getStyleClass().add("figure-tip");
        tip.setMouseTransparent(true);
        tip.setVisible(false);
        tip.setManaged(false);
        canvas.setManaged(false);
        selection.getStyleClass().add("figure-selection");
        selection.setManaged(false);
        selection.setVisible(false);
        getChildren().addAll(canvas, selection, tip);
        setMinSize(120, 90);
        setPrefSize(420, 260);
        backgroundProperty().addListener(unused -> redraw());
        tip.fontProperty().addListener(unused -> redraw());
        addEventHandler(MouseEvent.MOUSE_MOVED, event -> showTip(event.getX(), event.getY()));
        addEventHandler(MouseEvent.MOUSE_EXITED, event -> tip.setVisible(false));
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> tip.setVisible(false));
    }

    void show(@Nullable Figure next) {
        figure = next;
        tip.setVisible(false);
        redraw();
    }

    /** Shows the rectangle that the user is dragging out, or none. */
    void outline(Optional<Rect> part) {
        selection.setVisible(part.isPresent());
        part.ifPresent(rect -> selection.resizeRelocate(rect.left(), rect.top(), rect.width(), rect.height()));
    }

    Probe probe() {
        return probe;
    }

    /** Where the figure is drawn. */
    Rect area() {
        return new Rect(0, 0, getWidth(), getHeight()).inset(8, 0, 8, 6);
    }

    @Override
    protected void layoutChildren() {
        if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            stale = false;
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            surface.clear(isDark(), tip.getFont().getFamily());
            probe = figure == null
                    ? Probe.NOTHING
                    : figure.draw(surface, figure.caption().drawSubtitle(surface, area()));
        }
    }

    private void redraw() {
        stale = true;
        setNeedsLayout(true);
    }

    private boolean isDark() {
        return getBackground() != null
                && getBackground().getFills().stream()
                        .anyMatch(fill -> fill.getFill() instanceof Color colour && colour.getBrightness() < 0.5);
    }

    private void showTip(double x, double y) {
        Optional<String> words = probe.describe(x, y);
        tip.setVisible(words.isPresent());
        if (words.isPresent()) {
            tip.setText(words.get());
            double width = Math.min(getWidth(), tip.prefWidth(-1));
            double height = tip.prefHeight(width);
            double top = y + 16 + height > getHeight() ? y - 8 - height : y + 16;
            tip.resizeRelocate(
                    Math.rint(Math.max(0, Math.min(x + 12, getWidth() - width))),
                    Math.rint(Math.max(0, top)),
                    width,
                    height);
        }
    }
}
