package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import javafx.stage.Window;
import likeness.learn.Setting;
import likeness.lookup.Guests;
import likeness.ui.project.Starter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On the smallest screen that Likeness supports, no control's text ends in an ellipsis or lies outside the window. */
class CutOffLabelsTest extends WindowTest {
    /** What a title bar leaves of 1280 by 720. */
    private static final int WIDTH = 1280;

    private static final int HEIGHT = 690;

    private final Set<String> cutOff = new TreeSet<>();

    @BeforeEach
    void sizeTheWindow() {
        act(() -> {
            stage.setWidth(WIDTH);
            stage.setHeight(HEIGHT);
        });
    }

    @Test
    void onTheAnalystsPages() throws IOException {
        Guests guests = Guests.writeTo(folder, 600, 1);
        act(() -> workbench.session().open(Starter.CUSTOMERS));
        inspect("Data", "Clusters", "Review", "Export", "Changes", "Look up");

        dialogs.willChoose(guests.guests());
        fire("#choose-queries");
        act(workspace.runs()::learnFromData);
        inspect("Data", "Clusters", "Export", "Changes", "Look up", "Review");
        fire("Draw a sample");
        fire("#experiments");
        inspect("Review", "Training", "Evaluation", "Sweep", "Rules");

        assertThat(cutOff).isEmpty();
    }

    @Test
    void onTheResearchersPages() {
        act(() -> workspace.settings().set(workspace.settings().get().with(Setting.GENERATIONS, "3")));
        act(workspace.control()::run);
        inspect("Data", "Training", "Evaluation", "Clusters", "Review", "Sweep");
        fire("#sweep-run");
        inspect("Sweep", "Rules");
        fire("#learn-rules");
        inspect("Rules");

        assertThat(cutOff).isEmpty();
    }

    @Test
    void inTheAnalystsDialogs() {
        act(() -> workbench.session().open(Starter.CUSTOMERS));
        act(workspace.runs()::learnFromData);
        showPage("Clusters");
        inspectDialog("Your rules…");
        showPage("Export");
        inspectDialog("#save-merged-rows");
        inspectDialog("#save-review-sheet");

        assertThat(cutOff).isEmpty();
    }

    private void inspectDialog(String opener) {
        fire(opener);
        Window dialog = read(() -> Window.getWindows().stream()
                .filter(window -> window.getScene().getRoot().lookup(".dialog-pane") != null)
                .findFirst()
                .orElseThrow());
        act(() -> {
            dialog.getScene().getStylesheets().setAll(stage.getScene().getStylesheets());
            dialog.getScene().getRoot().applyCss();
            dialog.sizeToScene();
        });
        awaitFrame();
        interact(() -> {
            walk(dialog.getScene().getRoot(), opener);
            dialog.hide();
        });
    }

    private void fire(String button) {
        act(() -> lookup(button).queryAs(ButtonBase.class).fire());
    }

    private void inspect(String... pages) {
        for (String page : pages) {
            showPage(page);
            awaitFrame();
            interact(() -> walk(stage.getScene().getRoot(), page));
        }
    }

    private void walk(Node node, String page) {
        // A table's cell holds the user's data, which may be of any length.
        if (!node.isVisible()
                || node instanceof TableCell
                || (node instanceof ListCell<?> && !(node.getParent() instanceof ComboBox))) {
            return;
        }
        if (node instanceof Labeled labeled && isCutOff(labeled)) {
            cutOff.add(page + ": " + labeled.getText());
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> walk(child, page));
        }
    }

    private static boolean isCutOff(Labeled labeled) {
        String text = Objects.requireNonNullElse(labeled.getText(), "");
        boolean isShortened = labeled.getChildrenUnmodifiable().stream()
                .filter(child -> child instanceof Text && !child.equals(labeled.getGraphic()))
                .map(child -> ((Text) child).getText())
                .anyMatch(shown -> !shown.replace("_", "").equals(text.replace("_", "")));
        boolean scrolls = Stream.<Node>iterate(labeled, Objects::nonNull, Node::getParent)
                .anyMatch(above -> above instanceof ScrollPane || above instanceof TableView);
        Bounds place = labeled.localToScene(labeled.getLayoutBounds());
        return !text.isEmpty()
                && (isShortened
                        || (!scrolls
                                && (place.getMaxX()
                                                > Math.min(
                                                                WIDTH,
                                                                labeled.getScene()
                                                                        .getWidth())
                                                        + 1
                                        || place.getMaxY()
                                                > Math.min(
                                                                HEIGHT,
                                                                labeled.getScene()
                                                                        .getHeight())
                                                        + 1)));
    }
}
