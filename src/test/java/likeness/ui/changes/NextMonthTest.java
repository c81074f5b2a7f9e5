package likeness.ui.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import likeness.cli.Cli;
import likeness.cluster.HardRules;
import likeness.format.export.Survivorship;
import likeness.format.table.FileSink;
import likeness.history.MonthlyList;
import likeness.pairs.Pair;
import likeness.project.Export;
import likeness.review.rulings.ProfileFinder;
import likeness.store.Dataset;
import likeness.truth.Answer;
import likeness.ui.WindowTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The analyst's months in the real window, beside the same project run from the command. */
class NextMonthTest extends WindowTest {
    private final MonthlyList list = new MonthlyList(200, 9);
    private Path jan;
    private Path feb;
    private Path project;

    @BeforeEach
    void cleanJanuary() throws IOException {
        jan = list.write(folder.resolve("jan.csv"), true);
        list.nextMonth();
        feb = list.write(folder.resolve("feb.csv"), true);
        project = folder.resolve("crm.likeness");
        act(() -> workbench.session().open(List.of(jan)));
        act(workspace.runs()::learnFromData);
        act(() -> workspace.results().threshold().set(0.7));
    }

    @Test
    void theCommandWritesWhatTheWindowWroteThisMonthAndNext() {
        giveAnswersAndRules();
        Survivorship keeps = Survivorship.parse(List.of("jan.csv", "email=all", "street=longest"));
        act(() -> workspace
                .job()
                .export(new Export(Export.Content.MERGED, keeps, new FileSink(folder.resolve("merged.csv"), true))));
        for (Export.Content content : List.of(Export.Content.CLUSTERS, Export.Content.PAIRS, Export.Content.CHANGES)) {
            act(() -> workspace.job().export(Export.of(content, new FileSink(folder.resolve(content + ".csv"), true))));
        }
        save();
        assertThatARunAgrees();

        replaceJanuary();
        read(() -> workspace.job().exports().getValue())
                .forEach(export -> act(() -> workspace.job().export(export)));
        assertThatARunAgrees("--replace", jan + "=" + feb);

        save();
        assertThatARunAgrees();
    }

    @Test
    void thePageListsWhatChangedAndTheAnswersThatLapsed() {
        giveAnswersAndRules();
        int answers = read(() -> workspace.job().get().rulings().steps().size());
        replaceJanuary();

        assertThat(lookup("#changes-summary").queryAs(Label.class).getText()).contains("20 added, 10 removed");
        act(() -> lookup("#changes-removed").queryAs(ToggleButton.class).fire());
        assertThat(lookup("#change-rows").queryTableView().getItems()).hasSize(10);
        assertThat(lookup("#lapsed-answers").queryTableView().getItems())
                .isNotEmpty()
                .hasSizeLessThan(answers / 3);
    }

    @Test
    void aFileThatWasOverwrittenContinuesTheIdsOfTheLastExport() throws IOException {
        giveAnswersAndRules();
        act(() -> workspace.job().export(Export.of(Export.Content.CLUSTERS, new FileSink(folder.resolve("c.csv")))));
        save();
        Files.copy(feb, jan, StandardCopyOption.REPLACE_EXISTING);
        act(() -> workbench.session().open(List.of(project)));
        showPage("Changes");

        assertThat(lookup("#changes-summary").queryAs(Label.class).getText()).contains("20 added, 10 removed");
        act(() -> workspace.job().export(workspace.job().exports().getValue().get(0)));
        assertThatARunAgrees();
    }

    @Test
    void aWrongFileThatIsReplacedAtOnceCostsNoIds() throws IOException {
        Path wrong = new MonthlyList(50, 77).write(folder.resolve("wrong.csv"), true);
        showPage("Changes");
        press("#replace-jan-csv", wrong);
        assertThat(lookup("#changes-summary").queryAs(Label.class).getText())
                .contains("Check that it is the same list");
        press("#replace-wrong-csv", feb);

        assertThat(lookup("#changes-summary").queryAs(Label.class).getText()).contains("20 added, 10 removed");
    }

    /** Answers on 30 pairs of neighbouring rows, a "never" rule and an "always" rule. */
    private void giveAnswersAndRules() {
        Dataset dataset = read(() -> workspace.data().shown().get().dataset());
        ProfileFinder finder = new ProfileFinder(dataset);
        for (int pair = 0; pair < 30; pair++) {
            Map<Long, Answer> step = Map.of(
                    Pair.of(dataset.profileAt(0, 2 * pair), dataset.profileAt(0, 2 * pair + 1)),
                    pair == 0 ? Answer.SAME : Answer.DIFFERENT);
            interact(() ->
                    workspace.job().change(job -> job.withRulings(job.rulings().with(step, finder))));
        }
        act(() -> workspace
                .job()
                .change(job -> job.withMoreRules(new HardRules(List.of(), List.of("phone"), List.of("email")))));
        showPage("Review");
        showPage("Changes");
    }

    private void replaceJanuary() {
        press("#replace-jan-csv", feb);
    }

    private void press(String button, Path chosen) {
        dialogs.willChoose(chosen);
        act(() -> lookup(button).queryButton().fire());
    }

    private void save() {
        dialogs.willChoose(project);
        act(workbench.session().saving()::saveAs);
    }

    private void assertThatARunAgrees(String... more) {
        Path out = folder.resolve("run");
        StringWriter said = new StringWriter();
        String[] args = Stream.concat(Stream.of("run", project.toString(), "--out", out.toString()), Stream.of(more))
                .toArray(String[]::new);
        assertThat(Cli.run(new PrintWriter(said), new PrintWriter(said), args))
                .as(said.toString())
                .isZero();
        assertThat(read(() -> workspace.job().exports().getValue()))
                .isNotEmpty()
                .allSatisfy(export -> {
                    Path file = export.file().orElseThrow();
                    assertThat(out.resolve(file.getFileName())).hasSameBinaryContentAs(file);
                });
    }
}
