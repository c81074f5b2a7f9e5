package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.stage.Window;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.chart.view.FigureView;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FiguresInTheWindowTest extends WindowTest {
    private FigureView loss;

    @BeforeEach
    void train() {
        act(() -> lookup("#run").queryButton().fire());
        loss = lookup(node -> node instanceof FigureView view
                        && view.figureProperty().get() != null
                        && view.figureProperty().get().caption().name().equals("loss"))
                .query();
    }

    private void press(String styleClass) {
        act(() -> ((Button) loss.lookup("." + styleClass)).fire());
    }

    private void enter(String field, String text) {
        act(() -> lookup(field).queryAs(TextField.class).setText(text));
    }

    private FigureEdits edits() {
        return read(() ->
                workbench.shell().figures().edits().of(loss.figureProperty().get()));
    }

    @Test
    void editsHoldOnTheScreenAndInEveryExport() throws IOException {
        press("save-chart");
        enter("#figure-title", "Figure 9");
        enter("#horizontal-from", "30");
        enter("#horizontal-to", "20");
        assertThat(lookup("Save…").queryButton().isDisabled()).isTrue();
        enter("#horizontal-to", "40");
        act(() -> lookup("Apply").queryButton().fire());
        assertThat(((Label) loss.lookup(".figure-title")).getText()).isEqualTo("Figure 9");

        Path charts = Files.createDirectory(folder.resolve("charts"));
        dialogs.willChoose(charts);
        act(() -> workbench
                .shell()
                .figures()
                .saveAll(List.<Figure>of(loss.figureProperty().get())));
        act(() -> lookup("SVG").queryAs(ToggleButton.class).fire());
        act(() -> lookup("Save…").queryButton().fire());
        await(() -> workspace.notices().news().get().startsWith("Saved"));

        assertThat(charts.resolve("loss.svg"))
                .content(StandardCharsets.UTF_8)
                .contains(">Figure 9<", ">30<", ">40<")
                .doesNotContain(">20<");
    }

    @Test
    void aDraggedRectangleZoomsAndOneButtonUndoesIt() {
        awaitFrame();
        drag(loss.drawing()).dropBy(60, 40);
        assertThat(edits().across().hasRange() && edits().up().hasRange()).isTrue();

        press("unzoom");
        assertThat(edits()).isEqualTo(FigureEdits.NONE);
    }

    @Test
    void theHelpShowsAllItsLines() {
        press("help");
        ContextMenu popup = (ContextMenu) read(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst()
                .orElseThrow());
        Node words = ((CustomMenuItem) popup.getItems().get(0)).getContent();

        assertThat(words.getLayoutBounds().getHeight()).isGreaterThan(50).isLessThan(popup.getHeight());
    }

    @Test
    void everyPaneOfEveryPageFillsTheWindowAndGoesBack() {
        for (String page : List.of("Data", "Training", "Evaluation", "Clusters", "Review", "Rules")) {
            showPage(page);
            List<MenuItem> panes = list("_View", "Fill the window _with");
            assertThat(panes).as(page).isNotEmpty();
            List<String> names = panes.stream().map(MenuItem::getText).toList();
            for (MenuItem pane : panes) {
                act(pane::fire);
                Node filling =
                        lookup(".filled-window").queryAs(BorderPane.class).getCenter();
                assertThat(filling.getLayoutBounds().getWidth())
                        .as(pane.getText())
                        .isGreaterThan(0.95 * stage.getScene().getWidth());
                act(() -> lookup("#back-to-page").queryButton().fire());
            }
            assertThat(list("_View", "Fill the window _with"))
                    .map(MenuItem::getText)
                    .isEqualTo(names);
        }
    }

    @Test
    void aTableOfResultsSavesAsLatex() {
        showPage("Evaluation");
        Path file = folder.resolve("measures.tex");
        dialogs.willChoose(file);
        act(list("_Export", "Table as LaTe_X").get(0)::fire);

        assertThat(file)
                .content(StandardCharsets.UTF_8)
                .contains("Measure & Value")
                .containsPattern("\nRecall & [01]\\.\\d+ \\\\\\\\");
    }

    /** The items of a list that is filled as its menu opens. */
    private List<MenuItem> list(String menuName, String listName) {
        return read(() -> {
            Menu menu = named(lookup(".menu-bar").queryAs(MenuBar.class).getMenus(), menuName)
                    .findFirst()
                    .orElseThrow();
            Event.fireEvent(menu, new Event(Menu.ON_SHOWING));
            return List.copyOf(
                    named(menu.getItems(), listName).findFirst().orElseThrow().getItems());
        });
    }

    private static Stream<Menu> named(List<? extends MenuItem> items, String name) {
        return items.stream()
                .filter(Menu.class::isInstance)
                .map(Menu.class::cast)
                .flatMap(menu -> name.equals(menu.getText()) ? Stream.of(menu) : named(menu.getItems(), name));
    }
}
