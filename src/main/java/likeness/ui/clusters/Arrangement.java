package likeness.ui.clusters;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import likeness.ui.page.Tables;

/** Puts a cluster's rows beside the graph, or below it where the window is too narrow for their columns. */
final class Arrangement {
    private static final double WIDE = 1600;

    /** What the list and the graph take of a wide window. */
    private static final double SIDE = 0.34;

    private Arrangement() {}

    /** @param isExperiment whether the graph matters more than the rows, and so keeps the page's width */
    static void keep(SplitPane halves, Region list, Region graph, Region rows, ObservableValue<Boolean> isExperiment) {
        // The panes keep one parent, since either may be lent to fill the window at the time.
        GridPane overview = Tables.grid(1);
        overview.getChildren().addAll(list, graph);
        halves.getItems().setAll(overview, rows);
        isExperiment
                .flatMap(experiment -> halves.sceneProperty()
                        .flatMap(Scene::widthProperty)
                        .map(width -> !experiment && width.doubleValue() >= WIDE))
                .orElse(false)
                .subscribe(isBeside -> {
                    GridPane shape = isBeside ? Tables.grid(2, 100) : Tables.grid(1, 26, 74);
                    overview.getColumnConstraints().setAll(shape.getColumnConstraints());
                    overview.getRowConstraints().setAll(shape.getRowConstraints());
                    GridPane.setRowIndex(list, isBeside ? 1 : 0);
                    GridPane.setColumnIndex(graph, isBeside ? 0 : 1);
                    halves.setOrientation(isBeside ? Orientation.HORIZONTAL : Orientation.VERTICAL);
                    halves.setDividerPositions(isBeside ? SIDE : 0.5);
                });
    }
}
