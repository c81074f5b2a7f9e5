package likeness.ui.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
}
