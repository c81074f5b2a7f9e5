package likeness.ui.pair;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import likeness.store.Profile;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;

/** Two profiles side by side, with their differences highlighted. */
public final class PairView {
    /** Laying out hundreds of rows would hold up each next pair, so the rest come on request. */
    private static final int ROWS_AT_ONCE = 40;

    private final GridPane grid = Widgets.styled(new GridPane(), "pair");
    private final ScrollPane scroller = new ScrollPane(grid);

    public PairView() {
        ColumnConstraints label = new ColumnConstraints();
        label.setPercentWidth(18);
        ColumnConstraints sign = new ColumnConstraints();
        sign.setPercentWidth(4);
        ColumnConstraints value = new ColumnConstraints();
        value.setPercentWidth(39);
        grid.getColumnConstraints().addAll(label, value, sign, value);
        scroller.setFitToWidth(true);
        scroller.setFocusTraversable(true);
        scroller.setAccessibleText("The profiles side by side");
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setPrefSize(100, 100);
        scroller.getStylesheets().add(styleSheet());
    }

    /** The looks of marked values, for any view that shows them. */
    public static String styleSheet() {
        return Objects.requireNonNull(PairView.class.getResource("pair.css")).toExternalForm();
    }

    public Region view() {
        return scroller;
    }

    public void show(Comparison comparison) {
        grid.getChildren().clear();
        grid.add(heading(comparison.left()), 1, 0);
        grid.add(heading(comparison.right()), 3, 0);
        addRows(comparison.rows(), 0);
        scroller.setVvalue(0);
    }

    private void addRows(List<Comparison.Row> rows, int from) {
        int to = Math.min(from + ROWS_AT_ONCE, rows.size());
        for (int i = from; i < to; i++) {
            addRow(rows.get(i), i + 1);
        }
        if (to < rows.size()) {
            Hyperlink more = new Hyperlink(Formats.count(rows.size() - to, "more label"));
            more.setOnAction(event -> {
                grid.getChildren().remove(more);
                addRows(rows, to);
            });
            grid.add(more, 1, to + 1);
        }
    }

    private void addRow(Comparison.Row row, int line) {
        if (line % 2 == 1) {
            grid.add(Widgets.styled(new Region(), "stripe"), 0, line, GridPane.REMAINING, 1);
        }
        Label sign =
                switch (row.verdict()) {
                    case EQUAL -> Widgets.label("=", "sign", "equal");
                    case UNEQUAL -> Widgets.label("≠", "sign", "unequal");
                    case ONE_SIDED -> Widgets.label("", "sign");
                };
        Node[] cells = {
            wrapped(row.field(), "name"),
            new MarkedText(row.left().text(), row.left().marked()),
            sign,
            new MarkedText(row.right().text(), row.right().marked())
        };
        for (int column = 0; column < cells.length; column++) {
            grid.add(cells[column], column, line);
            GridPane.setValignment(cells[column], VPos.TOP);
            GridPane.setMargin(cells[column], new Insets(1, 0, 1, column == 0 ? 6 : 0));
        }
    }

    private static Label heading(Profile profile) {
        return wrapped(profile.source().isEmpty() ? "" : profile.id() + " · " + profile.source(), "heading");
    }

    private static Label wrapped(String text, String styleClass) {
        Label label = Widgets.label(text, styleClass);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }
}
