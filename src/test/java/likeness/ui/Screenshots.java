package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.ui.project.Starter;
import likeness.ui.state.SampleCopies;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Makes the pictures in {@code docs/images} from the real window. Run it with {@code mvn -q test -Dtest=Screenshots}. */
class Screenshots extends WindowTest {
    private static final Path IMAGES = Path.of("docs", "images");

    @BeforeEach
    void sizeTheWindow() {
        act(() -> {
            stage.setWidth(1400);
            stage.setHeight(840);
        });
    }

    @Test
    void theResearchersPages() throws IOException {
        for (String selection : List.of("wheel", "tournament", "best-together")) {
            act(() -> workspace.settings().set(Settings.of(ModelKind.COSINE).with(Setting.SELECTION, selection)));
            act(workspace.control()::run);
        }
        save("Training", "training");
        save("Evaluation", "evaluation");
        save("Clusters", "clusters");

        showPage("Sweep");
        act(() -> lookup("#sweep-presets")
                .queryAs(MenuButton.class)
                .getItems()
                .get(0)
                .fire());
        save("Sweep", "sweep");

        showPage("Rules");
        act(() -> lookup("#learn-rules").queryButton().fire());
        save("Rules", "rules");

        act(() -> workbench.preferences().dark().set(true));
        save("Evaluation", "dark");
    }

    @Test
    void theAnalystsPages() throws IOException {
        act(() -> workbench.session().open(Starter.CUSTOMERS));
        act(workspace.runs()::learnFromData);
        save("Clusters", "duplicates");
        save("Review", "review");
    }

    @Test
    void theLookUpPage() throws IOException {
        List<Path> files = SampleCopies.customers(folder);
        act(() -> workbench.session().open(files.subList(0, 1)));
        showPage("Look up");
        dialogs.willChoose(files.get(1));
        act(() -> lookup("#choose-queries").queryButton().fire());
        save("Look up", "lookup");
    }

    @Test
    void theFrontPage() throws IOException {
        act(() -> workbench.session().open(Starter.CUSTOMERS_WITH_TRUTH));
        act(workspace.control()::run);
        showPage("Clusters");
        act(() -> lookup((Node node) ->
                        node instanceof ChoiceBox<?> order && order.getItems().contains("Largest first"))
                .<ChoiceBox<String>>query()
                .setValue("Largest first"));
        act(() -> lookup("#clusters").queryTableView().getSelectionModel().select(2));
        save("Clusters", "workbench");
    }

    private void save(String page, String name) throws IOException {
        showPage(page);
        // The tab's underline and the charts take a few frames.
        sleep(500);
        settle();
        assertThat(read(() -> List.copyOf(workspace.notices().open()))).isEmpty();
        Image shot = read(() -> stage.getScene().snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        ImageIO.write(
                image,
                "png",
                Files.createDirectories(IMAGES).resolve(name + ".png").toFile());
    }
}
