package likeness.ui.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import likeness.format.model.ModelFile;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.ui.state.SampleCopies;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
    @TempDir
    Path folder;

    @Test
    void theFirstStartIsThePapersExperimentWithNothingToSave() {
        Sitting first = start();

        assertThat(first.workspace.settings().get()).isEqualTo(Settings.of(ModelKind.COSINE));
        assertThat(first.workspace.data().test().get().dataset().size()).isEqualTo(39);
        assertThat(first.close()).isTrue();
        assertThat(first.dialogs.asked()).isEmpty();
    }

    @Test
    void ownDataGetsTheEvidenceModelAndAPlaceInTheRecentList() throws IOException {
        List<Path> files = SampleCopies.training(folder);
        Sitting first = start();

        first.act(() -> first.session.open(files));

        assertThat(first.workspace.settings().get().kind()).isEqualTo(ModelKind.EVIDENCE);
        assertThat(first.workspace.data().test().get()).isNull();
        assertThat(start().preferences.recent()).containsExactly(files);
    }

    @Test
    void aProjectReopensAsItWasAndEveryRunReplays() throws IOException {
        Sitting first = start(SampleCopies.training(folder));
        first.act(() -> first.workspace.loader().split(0.3));
        List.of(ModelKind.values()).forEach(first::train);
        first.act(() -> first.workspace.runs().select(first.runs().get(1)));
        first.act(() -> first.workspace.results().threshold().set(0.123));
        first.note("kept");

        Sitting second = start(first.saveAs(folder.resolve("work.likeness")));

        assertThat(second.runs()).hasSize(ModelKind.values().length);
        assertThat(second.runs())
                .usingRecursiveComparison()
                .withComparatorForType(Double::compare, Double.class)
                .ignoringFields("model.provenance")
                .isEqualTo(first.runs());
        assertThat(second.workspace.settings().get())
                .isEqualTo(first.workspace.settings().get());
        assertThat(second.workspace.results().cut().get().threshold()).isEqualTo(0.123);
        assertThat(clusters(second)).isEqualTo(clusters(first));
        assertThat(second.page.text).isEqualTo("kept");
        second.runs().forEach(run -> second.act(() -> second.workspace.control().replay(run)));
        assertThat(second.desk.notices()).isEmpty();
        assertThat(second.isUnsaved()).isFalse();
    }

    @Test
    void clustersLearnedWithoutTruthAreTheSameAfterReopening() throws IOException {
        Sitting first = start(SampleCopies.customers(folder));
        first.act(first.workspace.runs()::learnFromData);

        Sitting second = start(first.saveAs(folder.resolve("work.likeness")));

        assertThat(clusters(second)).isEqualTo(clusters(first));
    }

    @Test
    void aProjectSurvivesAMoveOfItsFolderOrOfItselfAlone() throws IOException {
        start(SampleCopies.training(folder.resolve("old/data"))).saveAs(folder.resolve("old/work.likeness"));
        Files.copy(folder.resolve("old/work.likeness"), folder.resolve("alone.likeness"));
        assertThat(start(folder.resolve("alone.likeness")).workspace.data().paths())
                .contains(folder.resolve("old/data/train.json"));

        Files.move(folder.resolve("old"), folder.resolve("new"));
        Sitting moved = start(folder.resolve("new/work.likeness"));

        assertThat(moved.workspace.data().paths()).contains(folder.resolve("new/data/train.json"));
        assertThat(moved.desk.notices()).isEmpty();
    }

    @Test
    void changedDataIsNamed() throws IOException {
        List<Path> files = SampleCopies.customers(folder);
        Path project = start(files).saveAs(folder.resolve("work.likeness"));
        Files.writeString(files.get(1), Files.readString(files.get(1)).replace("Emma", "Emme"));

        assertThat(start(project).desk.notices())
                .singleElement()
                .asString()
                .contains("Changed", "shop.csv")
                .doesNotContain("crm.csv");
    }

    @Test
    void missingDataIsNamedAndCanBeLocated() throws IOException {
        Sitting first = start(SampleCopies.training(folder.resolve("data")));
        first.train(ModelKind.COSINE);
        Path project = first.saveAs(folder.resolve("work.likeness"));
        Files.move(folder.resolve("data"), folder.resolve("elsewhere"));

        Sitting second = start(project);
        assertThat(second.desk.notices()).singleElement().asString().contains("train.json", "train-truth.csv");
        second.dialogs.willChoose(folder.resolve("elsewhere/train.json"));
        second.accept("Locate…");

        assertThat(clusters(second)).isEqualTo(clusters(first));
        assertThat(second.isUnsaved()).isTrue();
    }

    @Test
    void unsavedWorkComesBackAfterACrashAndStillBelongsToItsProject() {
        Sitting crashed = start();
        Path project = crashed.saveAs(folder.resolve("work.likeness"));
        crashed.train(ModelKind.COSINE);
        crashed.note("not saved");

        Sitting next = start();

        assertThat(next.page.text).isEqualTo("not saved");
        assertThat(next.runs()).hasSize(1);
        assertThat(next.session.saving().file().get()).isEqualTo(project);
        assertThat(next.isUnsaved()).isTrue();
        assertThat(start().page.text).as("after a second crash").isEqualTo("not saved");
    }

    @Test
    void aStartOnOtherFilesOffersWhatACrashLeft() throws IOException {
        start().note("not saved");

        Sitting next = start(SampleCopies.training(folder));
        assertThat(next.page.text).isEmpty();
        next.accept("Recover it");

        assertThat(next.page.text).isEqualTo("not saved");
    }

    @Test
    void closingWithUnsavedWorkAsksAndOnlyAnAnswerEndsIt() {
        Sitting sitting = start();
        sitting.note("not saved");

        assertThat(sitting.close()).as("cancelled").isFalse();
        sitting.dialogs.willAnswer(Saving.SAVE);
        assertThat(sitting.close()).as("no file chosen").isFalse();
        sitting.dialogs.willAnswer(Saving.DISCARD);
        assertThat(sitting.close()).isTrue();

        assertThat(start().page.text).isEmpty();
    }

    @Test
    void savingOnTheWayOutAddsTheExtension() {
        Sitting sitting = start();
        sitting.note("saved");
        sitting.dialogs.willAnswer(Saving.SAVE);
        sitting.dialogs.willChoose(folder.resolve("work"));

        assertThat(sitting.close()).isTrue();

        assertThat(start(folder.resolve("work.likeness")).page.text).isEqualTo("saved");
    }

    @Test
    void aFailedSaveKeepsTheWindowOpenAndTheWorkUnsaved() throws IOException {
        Sitting sitting = start();
        sitting.note("not saved");
        sitting.dialogs.willAnswer(Saving.SAVE);
        sitting.dialogs.willChoose(Files.createDirectory(folder.resolve("taken.likeness")));

        assertThat(sitting.close()).isFalse();

        assertThat(sitting.isUnsaved()).isTrue();
        assertThat(sitting.desk.notices()).singleElement().asString().contains("Cannot write");
    }

    @Test
    void aDamagedProjectIsNamedAndLosesNoOpenWork() throws IOException {
        Sitting sitting = start();
        sitting.note("not saved");
        Path damaged = Files.writeString(folder.resolve("cut.likeness"), "{\"project_format\": 1, \"da");
        sitting.dialogs.willAnswer(Saving.DISCARD);

        sitting.act(() -> sitting.session.open(List.of(damaged)));

        assertThat(sitting.desk.notices())
                .singleElement()
                .asString()
                .contains("cut.likeness is damaged", "ends too early");
        assertThat(sitting.page.text).isEqualTo("not saved");
        assertThat(sitting.isUnsaved()).isTrue();
    }

    @Test
    void aDamagedPageIsLeftOutAndSaveThenAsksForAName() throws IOException {
        Path project = start().saveAs(folder.resolve("work.likeness"));
        Files.writeString(project, Files.readString(project).replace("\"text\"", "\"txet\""));

        Sitting next = start(project);

        assertThat(next.desk.notices()).singleElement().asString().contains("Notes page is damaged");
        assertThat(next.session.saving().file().get()).isNull();
    }

    @Test
    void aModelAmongTheFilesIsApplied() throws IOException {
        Sitting first = start();
        first.train(ModelKind.COSINE);
        Path model = folder.resolve("mine.json");
        ModelFile.write(model, first.runs().get(0).model());

        Sitting second = start(SampleCopies.test(folder).get(0), model);

        assertThat(clusters(second)).isEqualTo(clusters(first));
    }

    private Sitting start(Path... files) {
        return start(List.of(files));
    }

    private Sitting start(List<Path> files) {
        return new Sitting(folder.resolve("home"), files);
    }

    private static int[] clusters(Sitting sitting) {
        return sitting.workspace.results().cut().get().clusters().clusterOf();
    }
}
