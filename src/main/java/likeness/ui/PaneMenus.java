package likeness.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import likeness.chart.draw.Numerals;
import likeness.ui.page.ResultTable;
import likeness.ui.page.TableExports;
import likeness.ui.page.Widgets;

/** The menus for whatever panes and tables are in view: they fill the window with one, or export one as LaTeX. */
final class PaneMenus {
    private static final Set<String> PANE_STYLES = Set.of("figure", "panel", "table-view");

    private final FilledWindow window;
    private final TableExports tables;
    private final ContextMenu context = new ContextMenu();

    PaneMenus(FilledWindow window, TableExports tables) {
        this.window = window;
        this.tables = tables;
        window.view().addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::showContextMenu);
    }

    /** Adds to the menu a way to fill the window with each pane. */
    void addFillItems(Menu menu) {
        MenuItem toggle = Widgets.menuItem("", this::toggle);
        toggle.textProperty().bind(window.isFilled().map(filled -> filled ? "Back to the pa_ge" : "_Fill the window"));
        toggle.setAccelerator(KeyCombination.valueOf("F11"));
        menu.getItems().add(toggle);
        addList(menu, "Fill the window _with", PaneMenus::isPane, pane -> {
            window.giveBack();
            window.toggle((Region) pane);
        });
    }

    /** Adds to the menu a way to save each table. */
    void addTableItems(Menu menu) {
        addList(menu, "Table as LaTe_X", ResultTable::isOffered, tables::save);
    }

    private void addList(Menu menu, String title, Predicate<Node> kind, Consumer<Node> action) {
        Menu list = new Menu(title);
        menu.getItems().add(list);
        menu.addEventHandler(Menu.ON_SHOWING, event -> {
            if (menu.equals(event.getTarget())) {
                list.getItems()
                        .setAll(inView(window.view(), kind)
                                .map(node -> {
                                    MenuItem item = Widgets.menuItem(
                                            Numerals.shorten(nameOf(node), 60), () -> action.accept(node));
                                    item.setMnemonicParsing(false);
                                    return item;
                                })
                                .toList());
                list.setDisable(list.getItems().isEmpty());
            }
        });
    }

    /** Takes the pane under the pointer, or else the one with the keyboard's focus, or else the largest. */
    private void toggle() {
        inView(window.view(), PaneMenus::isPane)
                .map(Region.class::cast)
                .max(Comparator.comparing(Region::isHover)
                        .thenComparing(Region::isFocusWithin)
                        .thenComparingDouble(pane -> pane.getWidth() * pane.getHeight()))
                .ifPresent(window::toggle);
    }

    private void showContextMenu(ContextMenuEvent event) {
        List<Node> outwards = Stream.iterate((Node) event.getTarget(), Objects::nonNull, Node::getParent)
                .toList();
        context.getItems().clear();
        outwards.stream()
                .filter(ResultTable::isOffered)
                .findFirst()
                .ifPresent(table -> context.getItems()
                        .addAll(
                                Widgets.menuItem("Save as LaTeX…", () -> tables.save(table)),
                                Widgets.menuItem("Copy as LaTeX", () -> tables.copy(table))));
        outwards.stream()
                .filter(PaneMenus::isPane)
                .reduce((inner, outer) -> outer)
                .ifPresent(pane -> context.getItems()
                        .add(Widgets.menuItem(
                                window.isFilled().get() ? "Back to the page" : "Fill the window",
                                () -> window.toggle((Region) pane))));
        context.show(window.view().getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    private static boolean isPane(Node node) {
        return node instanceof Region && node.getStyleClass().stream().anyMatch(PANE_STYLES::contains);
    }

    /** The outermost visible nodes of a kind. */
    private static Stream<Node> inView(Node node, Predicate<Node> kind) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (kind.test(node)) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(child -> inView(child, kind))
                : Stream.empty();
    }

    /** A table's own name, or else the first words in the pane. */
    private static String nameOf(Node pane) {
        return Stream.concat(
                        inView(pane, ResultTable::isOffered).map(Node::getAccessibleText),
                        inView(pane, Labeled.class::isInstance).map(label -> ((Labeled) label).getText()))
                .filter(name -> name != null && !name.isBlank())
                .findFirst()
                .orElse("Pane");
    }
}
