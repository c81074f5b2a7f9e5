package likeness.chart.view;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import likeness.chart.FigureEdits;
import likeness.chart.draw.Rect;

/** The gestures that set a figure's ranges: dragging out a rectangle, scrolling with Ctrl, pinching, and scrolling to pan. */
final class Zoom {
    static final double STEP = 1.3;

    private static final double WHEEL_NOTCH = 40;
    private static final double LEAST_DRAG = 8;

    private final FigureCanvas canvas;
    private final Consumer<UnaryOperator<FigureEdits>> editor;
    private Optional<Point2D> grip = Optional.empty();

    Zoom(FigureCanvas canvas, Consumer<UnaryOperator<FigureEdits>> editor) {
        this.canvas = canvas;
        this.editor = editor;
    }

    /** Listens on the canvas. Where a plain drag does something else, the rectangle takes Shift. */
    void listen(BooleanSupplier isDragTaken) {
        canvas.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            boolean starts =
                    event.isPrimaryButtonDown() && isPossible() && (event.isShiftDown() || !isDragTaken.getAsBoolean());
            grip = starts ? Optional.of(new Point2D(event.getX(), event.getY())) : Optional.empty();
        });
        canvas.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> canvas.outline(dragged(event)));
        canvas.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            dragged(event).ifPresent(part -> show(area -> part));
            grip = Optional.empty();
            canvas.outline(Optional.empty());
        });
        canvas.addEventHandler(ZoomEvent.ZOOM, event -> by(event.getZoomFactor(), event.getX(), event.getY()));
        canvas.addEventHandler(ScrollEvent.SCROLL, this::scroll);
    }

    boolean isPossible() {
        return canvas.probe().zoomable().isPresent();
    }

    /** Zooms about the middle. */
    void by(double factor) {
        show(area -> Rect.around(area.centreX(), area.centreY(), area.width() / factor, area.height() / factor));
    }

    /** Zooms so that the point stays where it is. */
    private void by(double factor, double x, double y) {
        show(area -> new Rect(
                x - (x - area.left()) / factor,
                y - (y - area.top()) / factor,
                area.width() / factor,
                area.height() / factor));
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown() && isPossible()) {
            by(Math.pow(STEP, event.getDeltaY() / WHEEL_NOTCH), event.getX(), event.getY());
            event.consume();
            return;
        }
        canvas.probe()
                .zoomable()
                .ifPresent(axes -> editor.accept(edits -> {
                    Rect area = axes.area();
                    Rect moved = new Rect(
                            area.left() - event.getDeltaX(),
                            area.top() - event.getDeltaY(),
                            area.width(),
                            area.height());
                    return edits.isZoomed() ? axes.showing(moved, edits) : edits;
                }));
    }

    /** The rectangle dragged out so far. One that is nearly flat or upright keeps the other axis whole. */
    private Optional<Rect> dragged(MouseEvent event) {
        return grip.flatMap(from -> canvas.probe().zoomable().flatMap(axes -> {
            Rect area = axes.area();
            Rect drag = Rect.between(from.getX(), from.getY(), event.getX(), event.getY());
            Rect across = drag.width() < LEAST_DRAG ? area : drag;
            Rect up = drag.height() < LEAST_DRAG ? area : drag;
            return Math.max(drag.width(), drag.height()) < LEAST_DRAG || !area.overlaps(drag)
                    ? Optional.empty()
                    : Optional.of(Rect.between(
                            Math.max(area.left(), across.left()),
                            Math.max(area.top(), up.top()),
                            Math.min(area.right(), across.right()),
                            Math.min(area.bottom(), up.bottom())));
        }));
    }

    private void show(UnaryOperator<Rect> part) {
        canvas.probe()
                .zoomable()
                .ifPresent(axes -> editor.accept(edits -> axes.showing(part.apply(axes.area()), edits)));
    }
}
