package likeness.chart.view;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import likeness.chart.ChartFormat;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.chart.Probe;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A figure on the screen, under its title, help and export buttons. It may be given a new one as often as wanted. */
public final class FigureView extends BorderPane {
    private final FigureActions actions;
    private final FigureCanvas canvas = new FigureCanvas();
    private final Label title = new Label();
    private final Label placeholder = new Label();
    private final Text help = new Text();
    private final HBox tools = new HBox(1);
    private final HBox controls = new HBox(8);
    private final ObjectProperty<@Nullable Figure> figure = new SimpleObjectProperty<>();
    private final Zoom zoom = new Zoom(canvas, this::edit);
    private final Button unzoom =
            tool(Feather.ROTATE_CCW, "Show the whole range", "unzoom", () -> edit(FigureEdits::unzoomed));
    /** Held here, so that the window's edits do not keep a discarded view alive. */
    private final InvalidationListener refresher = unused -> refresh();

    private boolean dragsThreshold;

    /** The placeholder says what to do next while there is no figure. */
    public FigureView(FigureActions actions, String placeholderText) {
        this.actions = actions;
        getStyleClass().add("figure");
        getStylesheets()
                .add(Objects.requireNonNull(FigureView.class.getResource("figure.css"))
                        .toExternalForm());
        title.getStyleClass().add("figure-title");
        title.setMaxWidth(Double.MAX_VALUE);
        title.setMinWidth(0);
        title.setWrapText(true);
        title.setMinHeight(Region.USE_PREF_SIZE);
        HBox.setHgrow(title, Priority.ALWAYS);
        placeholder.setText(placeholderText);
        placeholder.getStyleClass().add("figure-placeholder");
        placeholder.visibleProperty().bind(figure.isNull());
        placeholder.setMouseTransparent(true);
        controls.setAlignment(Pos.CENTER_RIGHT);
        controls.setMinWidth(USE_PREF_SIZE);
        HBox header = new HBox(6, title, controls, tools);
        header.getStyleClass().add("figure-header");
        tools.getChildren()
                .addAll(
                        unzoom,
                        helpButton(),
                        tool(
                                Feather.IMAGE,
                                "Edit, or save as PNG, SVG or PDF",
                                "save-chart",
                                () -> withFigure(actions::edit)),
                        tool(Feather.MAXIMIZE_2, "Fill the window, or go back (F11)", "fill-window", this::fillWindow),
                        moreButton());
        unzoom.managedProperty().bind(unzoom.visibleProperty());
        unzoom.setVisible(false);
        tools.setMinWidth(USE_PREF_SIZE);
        tools.visibleProperty().bind(figure.isNotNull());
        setTop(header);
        setCenter(new StackPane(canvas, placeholder));
        ContextMenu menu = new ContextMenu();
        setOnContextMenuRequested(event -> {
            if (figure.get() != null) {
                menu.getItems().setAll(menuItems());
                menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
            }
            event.consume();
        });
        figure.addListener(refresher);
        actions.edits().changes().addListener(new WeakInvalidationListener(refresher));
        zoom.listen(() -> dragsThreshold);
    }

    /** The figure shown, or null for the placeholder. Changes within one frame cost one drawing. */
    public ObjectProperty<@Nullable Figure> figureProperty() {
        return figure;
    }

    public void show(@Nullable Figure next) {
        figure.set(next);
    }

    public void setPlaceholder(String text) {
        placeholder.setText(text);
    }

    /** Puts controls of the figure's own, such as a log scale switch, beside the title. */
    public void addControls(Node... nodes) {
        controls.getChildren().addAll(nodes);
    }

    /** Lets the user drag the threshold on a figure that shows one. */
    public void onThreshold(DoubleConsumer listener) {
        dragsThreshold = true;
        EventHandler<MouseEvent> drag = event -> {
            if (event.isPrimaryButtonDown() && !event.isPopupTrigger() && !event.isShiftDown()) {
                canvas.probe().thresholdAt(event.getX(), event.getY()).ifPresent(listener);
            }
        };
        canvas.addEventHandler(MouseEvent.MOUSE_PRESSED, drag);
        canvas.addEventHandler(MouseEvent.MOUSE_DRAGGED, drag);
        canvas.cursorProperty()
                .bind(Bindings.when(figure.isNull()).then(Cursor.DEFAULT).otherwise(Cursor.H_RESIZE));
    }

    /** Hears the {@link Probe#itemAt} of each click. */
    public void onPick(IntConsumer listener) {
        canvas.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                canvas.probe().itemAt(event.getX(), event.getY()).ifPresent(listener);
            }
        });
    }

    /** The node that the figure is drawn on, for gestures of its own. */
    public Region drawing() {
        return canvas;
    }

    /** What lies at each point of {@link #drawing()}. */
    public Probe probe() {
        return canvas.probe();
    }

    private void refresh() {
        Figure own = figure.get();
        Figure shown = own == null ? null : actions.edits().applyTo(own);
        unzoom.setVisible(own != null && actions.edits().of(own).isZoomed());
        canvas.show(shown);
        title.setText(shown == null ? "" : shown.caption().title());
        help.setText(shown == null ? "" : shown.caption().help());
        canvas.setAccessibleText(title.getText() + ". " + help.getText());
    }

    private Button helpButton() {
        // A menu gives a label the height of one line, however it wraps. A text knows its own.
        help.setWrappingWidth(320);
        help.setStyle("-fx-fill: -color-fg-default");
        ContextMenu popup = new ContextMenu(new CustomMenuItem(help));
        Button button = tool(Feather.HELP_CIRCLE, "How to read this", "help", () -> {});
        button.setOnAction(event -> popup.show(button, Side.BOTTOM, -280, 0));
        return button;
    }

    private Button moreButton() {
        ContextMenu menu = new ContextMenu();
        Button button = tool(Feather.MORE_VERTICAL, "Zoom, copy, or save the numbers", "more", () -> {});
        button.setOnAction(event -> {
            menu.getItems().setAll(menuItems());
            menu.show(button, Side.BOTTOM, -160, 0);
        });
        return button;
    }

    private List<MenuItem> menuItems() {
        List<MenuItem> items = new ArrayList<>();
        items.add(item("Edit the title, axes and series…", actions::edit));
        if (zoom.isPossible()) {
            items.add(item(
                    "Zoom in (Ctrl+scroll, or " + (dragsThreshold ? "Shift+drag)" : "drag)"),
                    unused -> zoom.by(Zoom.STEP)));
            items.add(item("Zoom out", unused -> zoom.by(1 / Zoom.STEP)));
        }
        items.add(new SeparatorMenuItem());
        for (ChartFormat format : ChartFormat.values()) {
            items.add(item("Save as " + format + "…", shown -> actions.save(shown, format)));
        }
        items.add(item("Copy image", actions::copy));
        items.add(item("Save numbers as CSV…", actions::saveCsv));
        items.add(item("Save numbers as LaTeX…", actions::saveLatex));
        return items;
    }

    private void edit(UnaryOperator<FigureEdits> change) {
        withFigure(
                shown -> actions.edits().set(shown, change.apply(actions.edits().of(shown))));
    }

    private void fillWindow() {
        fireEvent(new FillRequest());
    }

    private MenuItem item(String text, Consumer<Figure> action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> withFigure(action));
        return item;
    }

    private void withFigure(Consumer<Figure> action) {
        Optional.ofNullable(figure.get()).ifPresent(action);
    }

    /** A small button with an icon, as in the header. */
    public static Button tool(Feather icon, String name, String styleClass, Runnable action) {
        Button button = new Button(null, new FontIcon(icon));
        button.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, "figure-tool", styleClass);
        button.setTooltip(new Tooltip(name));
        button.setAccessibleText(name);
        button.setOnAction(event -> action.run());
        return button;
    }
}
