package likeness.ui.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuBar;
import likeness.chart.Figure;
import likeness.chart.view.FigureView;
import likeness.learn.ModelKind;
import likeness.learn.OptimiserKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.ui.WindowTest;
import org.junit.jupiter.api.Test;

class TrainingPageTest extends WindowTest {
    private void run(Settings settings) {
        act(() -> {
            workspace.settings().set(settings.with(Setting.GENERATIONS, "4"));
            workspace.control().run();
        });
    }

    private Figure figure(String id) {
        return read(() -> lookup(id).queryAs(FigureView.class).figureProperty().get());
    }

    private List<Object> runsIn(String id) {
        return figure(id).numbers().rows().stream()
                .map(row -> row.get(0))
                .distinct()
                .toList();
    }

    @Test
    void drawsTogetherOnlyTheRunsWhoseLossesCompareAndNamesTheRest() {
        Settings cosine = Settings.of(ModelKind.COSINE);
        run(cosine);
        run(cosine.with(Setting.FITNESS, "f1"));
        run(Settings.of(ModelKind.EVIDENCE));
        run(cosine.with(Setting.OPTIMISER, "cma-es"));
        assertThat(runsIn("#loss")).containsExactly("Run 4: CMA-ES", "Run 1: Best Together");
        assertThat(runsIn("#diversity")).isEqualTo(runsIn("#loss"));
        assertThat(figure("#loss").caption().subtitle()).contains("Run 3, Run 2");

        act(() -> workspace.runs().select(workspace.runs().all().get(1)));
        assertThat(runsIn("#loss")).containsExactly("Run 3: Best Together");
    }

    @Test
    void showsTheHeldBackLossLiveOnceEntitiesAreHeldBack() {
        run(Settings.of(ModelKind.COSINE));
        assertThat(figure("#held-back-loss")).isNull();
        clickOn("#hold-back");
        settle();
        assertThat(figure("#held-back-loss").numbers().rows()).hasSize(4);

        interact(workspace.control()::step);
        await(() -> workspace.control().progress().get() != null);
        assertThat(runsIn("#held-back-loss")).containsExactly("Run 3: Best Together", "Run 2: Best Together");
    }

    @Test
    void theFormOffersOnlyWhatBearsOnTheOptimiser() {
        act(() -> lookup("#setting-optimiser").<String>queryComboBox().setValue("DE"));
        assertThat(read(() -> workspace.settings().get().optimiser())).isEqualTo(OptimiserKind.DE);
        assertThat(lookup("#setting-de-weight").query().getParent().isVisible()).isTrue();
        assertThat(lookup("#setting-selection").query().getParent().isVisible()).isFalse();
    }

    @Test
    void aChosenPairOfTheCosineModelShowsItsVectors() {
        run(Settings.of(ModelKind.COSINE));
        showPage("Clusters");
        clickOn("#show-vectors");
        settle();
        assertThat(lookup("#vectors").queryTableView().getItems()).isNotEmpty();
        String score = figure("#waterfall").caption().title().replaceAll("[^0-9.]", "");
        String steps = lookup("#vector-steps").queryLabeled().getText();
        assertThat(Double.parseDouble(steps.substring(steps.lastIndexOf(' ') + 1)))
                .isCloseTo(Double.parseDouble(score), within(0.0006));
    }

    @Test
    void aLoadedOperatorJoinsTheFormAndRuns() throws IOException {
        Path source = Files.writeString(folder.resolve("Still.java"), """
                public class Still implements likeness.spi.SelectionOperator {
                    public String name() { return "still"; }
                    public int[] parents(double[] fitness, int matings, java.util.random.RandomGenerator random) {
                        return new int[2 * matings];
                    }
                }
                """);
        Path classes = folder.resolve("classes");
        Path jar = folder.resolve("still.jar");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("likeness.spi.Operator"),
                "Still");
        tool("javac", "-cp", System.getProperty("java.class.path"), "-d", classes.toString(), source.toString());
        tool("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");

        dialogs.willChoose(jar);
        act(() -> lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> String.valueOf(item.getText()).contains("operators"))
                .findAny()
                .orElseThrow()
                .fire());
        ComboBox<String> selection = lookup("#setting-selection").queryComboBox();
        assertThat(selection.getValue()).isEqualTo("Best Together");
        act(() -> selection.getSelectionModel().selectLast());
        run(workspace.settings().get().with(Setting.MUTATION_CHANCE, "0"));

        assertThat(runsIn("#loss")).containsExactly("Run 1: Plugin still");
        assertThat(workspace.runs().current().get().course().history().get(1).diversity())
                .isCloseTo(0, within(1e-12));
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
