package likeness.ui.clusters;

import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.control.CheckBox;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import likeness.chart.graph.ClusterGraph;
import likeness.chart.graph.GraphProbe;
import likeness.chart.graph.TileGrid;
import likeness.chart.graph.Viewport;
import likeness.chart.view.FigureView;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The graph of the listed clusters, with the gestures that pan, zoom and select in it. */
final class GraphPane {
    private static final double ZOOM_STEP = 1.3;
    private static final double WHEEL_NOTCH = 40;

    private final ClustersModel model;
    private final FigureView figure;
    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(Viewport.START);
    private final CheckBox beside = Widgets.styled(new CheckBox("Truth beside"), "quiet");
    private Point2D grip = Point2D.ZERO;

    private final Runnable onLinkClicked;

    GraphPane(Shell shell, ClustersModel model, Runnable onLinkClicked) {
        this.onLinkClicked = onLinkClicked;
        this.model = model;
        this.figure = shell.figures().view("");
    }

    Region view() {
        figure.setId("graph");
        beside.setId("beside");
        figure.addControls(
                Widgets.shownWhen(
                        model.listing()
                                .map(listing -> listing.map().truth().isPresent())
                                .orElse(false),
                        beside),
                FigureView.tool(Feather.ZOOM_OUT, "Zoom out", "zoom-out", () -> zoom(1 / ZOOM_STEP)),
                FigureView.tool(Feather.ZOOM_IN, "Zoom in", "zoom-in", () -> zoom(ZOOM_STEP)),
                FigureView.tool(
                        Feather.MAXIMIZE,
                        "Usual size",
                        "zoom-reset",
                        () -> zoom(1 / viewport.get().zoom())));
        Region drawing = figure.drawing();
        drawing.setOnMousePressed(event -> grip = new Point2D(event.getX(), event.getY()));
        drawing.setOnMouseDragged(event -> {
            move(grid -> grid.dragged(event.getX() - grip.getX(), event.getY() - grip.getY()));
            grip = new Point2D(event.getX(), event.getY());
        });
        drawing.setOnScroll(event -> move(grid -> event.isShortcutDown()
                ? grid.zoomed(Math.pow(ZOOM_STEP, event.getDeltaY() / WHEEL_NOTCH), event.getX(), event.getY())
                : grid.dragged(event.getDeltaX(), event.getDeltaY())));
        drawing.setOnZoom(event -> move(grid -> grid.zoomed(event.getZoomFactor(), event.getX(), event.getY())));
        drawing.setOnMouseClicked(this::click);
        Stream.of(viewport, model.listing(), model.selection(), beside.selectedProperty())
                .forEach(source -> source.subscribe((before, now) -> draw()));
        model.listing().subscribe((before, now) -> {
            if (before == null && now != null) {
                viewport.set(Viewport.suiting(now.map(), now.clusters()));
            }
        });
        model.row().subscribe(this::reveal);
        beside.selectedProperty().subscribe((before, now) -> reveal(model.row().get()));
        drawing.heightProperty()
                .subscribe((before, now) ->
                        Platform.runLater(() -> reveal(model.row().get())));
        draw();
        return figure;
    }

    private void draw() {
        Listing listing = model.listing().get();
        figure.show(
                listing == null
                        ? null
                        : new ClusterGraph(
                                listing.map(),
                                listing.clusters(),
                                isBeside(),
                                viewport.get(),
                                model.selection().get(),
                                false));
    }

    private boolean isBeside() {
        return beside.isSelected() && beside.isVisible();
    }

    private void reveal(Number row) {
        if (row.intValue() >= 0) {
            move(grid -> grid.showing(row.intValue()));
        }
    }

    private void zoom(double factor) {
        move(grid -> grid.zoomed(factor, grid.area().left(), grid.area().top()));
        reveal(model.row().get());
    }

    /** Only the area comes from the last drawing, since several gestures may fall within one frame. */
    private void move(Function<TileGrid, Viewport> gesture) {
        Listing listing = model.listing().get();
        if (listing != null && listing.clusters().length > 0 && figure.probe() instanceof GraphProbe probe) {
            viewport.set(gesture.apply(
                    new TileGrid(probe.grid().area(), viewport.get(), listing.clusters().length, isBeside())));
        }
    }

    private void click(MouseEvent event) {
        Listing listing = model.listing().get();
        if (event.getButton() != MouseButton.PRIMARY
                || !event.isStillSincePress()
                || listing == null
                || !(figure.probe() instanceof GraphProbe probe)) {
            return;
        }
        int tile = probe.grid().indexAt(event.getX(), event.getY());
        if (tile >= listing.clusters().length) {
            return;
        }
        if (event.getClickCount() == 2) {
            move(grid -> grid.reading(tile, listing.sizeAt(tile)));
        } else {
            probe.selectionAt(event.getX(), event.getY())
                    .ifPresentOrElse(
                            picked -> {
                                model.select(model.selection().get().then(picked), tile);
                                picked.pair().ifPresent(link -> onLinkClicked.run());
                            },
                            () -> model.selectRow(tile));
        }
    }
}
