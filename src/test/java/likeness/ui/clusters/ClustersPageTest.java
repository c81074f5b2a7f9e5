package likeness.ui.clusters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import likeness.chart.figures.Waterfall;
import likeness.chart.graph.ClusterGraph;
import likeness.chart.graph.GraphProbe;
import likeness.chart.graph.Selection;
import likeness.chart.view.FigureView;
import likeness.engine.Cut;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.ui.WindowTest;
import likeness.work.Work;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClustersPageTest extends WindowTest {
    @BeforeEach
    void trainOnTheSample() {
        act(workspace.control()::run);
        showPage("Clusters");
    }

    @Test
    void aClickedLinkIsExplainedByPartsThatAddUpToItsScore() {
        FigureView graph = lookup("#graph").queryAs(FigureView.class);
        Long first = read(workspace.results().selectedPair()::get);
        Point2D link = read(() -> IntStream.range(0, 700 * 200)
                .mapToObj(at -> new Point2D(at % 700, Math.floorDiv(at, 700)))
                .filter(at -> Stream.of(-2, 2)
                        .allMatch(off -> ((GraphProbe) graph.probe())
                                .selectionAt(at.getX(), at.getY() + off)
                                .flatMap(Selection::pair)
                                .filter(pair -> !pair.equals(first))
                                .isPresent()))
                .findFirst()
                .map(graph.drawing()::localToScreen)
                .orElseThrow());
        clickOn(link);
        settle();
        long pair = read(workspace.results().selectedPair()::get);
        Waterfall waterfall =
                (Waterfall) read(lookup("#waterfall").queryAs(FigureView.class).figureProperty()::get);
        double score =
                read(workspace.results().cut()::get).matched().scoring().score(new long[] {pair}, Work.onThreads(1))[0];

        assertThat(pair).isNotEqualTo(first);
        assertThat(waterfall.explanation().total()).isCloseTo(score, within(1e-9));
    }

    @Test
    void theArrowKeysWorkDownTheListOnComingBack() {
        showPage("Training");
        showPage("Clusters");
        type(KeyCode.DOWN);
        settle();

        assertThat(lookup("#clusters").queryTableView().getSelectionModel().getSelectedIndex())
                .isEqualTo(1);
    }

    @Test
    void aModelThatCameMeanwhileIsListedFromTheTop() {
        type(KeyCode.END);
        showPage("Training");
        act(workspace.control()::run);
        showPage("Clusters");

        assertThat(lookup("#clusters").queryTableView().getSelectionModel().getSelectedIndex())
                .isZero();
    }

    @Test
    void aRuleModelStatesTheRuleThatDecided() {
        act(() -> workspace.settings().set(Settings.of(ModelKind.RULES)));
        act(workspace.control()::run);

        assertThat(lookup("#remark").queryLabeled().getText()).matches("(Rule \\d+|Default): .+\\.");
    }

    @Test
    void theFocusFollowsToAnotherPage() {
        showPage("Review");

        assertThat(read(() -> lookup(".pages").query().isFocusWithin())).isTrue();
    }

    @Test
    void theGraphFollowsTheThreshold() {
        act(() -> workspace.results().threshold().set(1));

        assertThat(lookup("#cluster-summary").queryLabeled().getText()).isEqualTo("39 profiles in 39 clusters");
        assertThat(graph().caption().title()).endsWith("1.000");
    }

    @Test
    void noMatchesIsAdviceThatLeadsBackToSome() {
        assertThat(lookup("#no-matches").query().isVisible()).isFalse();
        act(() -> workspace.results().threshold().set(1));
        assertThat(lookup("#no-matches").query().isVisible()).isTrue();

        type(KeyCode.S);
        settle();
        assertThat(graph().map().matched().constraints().same()).isEmpty();

        clickOn("#lower-threshold");
        settle();
        assertThat(lookup("#no-matches").query().isVisible()).isFalse();
        assertThat(graph().map().clusters().count()).isLessThan(39);
    }

    @Test
    void theStatementOfTrustFollowsTheResultAndLeadsToTheQuestions() {
        act(workspace.runs()::learnFromData);
        act(() -> workspace.results().threshold().set(0.05));
        Cut cut = read(workspace.results().cut()::get);

        assertThat(lookup(cut.matched().trust(cut.clusters(), 0.05).grounds()).tryQuery())
                .isPresent();
        clickOn("#to-questions");
        assertThat(read(workspace.page()::get)).isEqualTo("Review");
    }

    @Test
    void aRulingLeavesTheListInItsOrder() {
        int[] before = graph().listed();
        type(KeyCode.S);
        settle();

        assertThat(graph().map().matched().constraints().same()).hasSize(1);
        assertThat(graph().map().clusters().of(graph().selection().profiles().get(0)))
                .isEqualTo(graph().listed()[0]);
        assertThat(graph().listed().length).isBetween(before.length - 1, before.length);
    }

    @Test
    void anExportNeverReplacesTheData() throws IOException {
        String rows = "id,name\n1,Ann Lee\n2,Ann Lee\n";
        Path data = Files.writeString(folder.resolve("people.csv"), rows);
        dialogs.willAnswer("Don't save");
        act(() -> workbench.session().open(List.of(data)));
        act(workspace.runs()::learnFromData);
        showPage("Clusters");
        dialogs.willChoose(data);
        clickOn("#export-result").clickOn("Save…");
        await(() -> !workspace.notices().open().isEmpty());

        assertThat(read(() -> workspace.notices().open().get(0).text())).contains("already uses that file");
        assertThat(data).hasContent(rows);
    }

    private ClusterGraph graph() {
        return (ClusterGraph) read(lookup("#graph").queryAs(FigureView.class).figureProperty()::get);
    }
}
