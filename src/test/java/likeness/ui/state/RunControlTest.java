package likeness.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import likeness.cluster.Linkage;
import likeness.engine.Engine;
import likeness.engine.Slot;
import likeness.format.data.Sample;
import likeness.index.LinkType;
import likeness.lab.run.Course;
import likeness.lab.run.Metrics;
import likeness.lab.run.Run;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.project.DataPlan;
import likeness.project.SetFiles;
import likeness.score.cosine.CosineModel;
import likeness.store.Role;
import likeness.work.Work;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunControlTest {
    private final Desk desk = new Desk();
    private final Workspace workspace = desk.workspace();
    private final RunControl control = workspace.control();
    private final Runs runs = workspace.runs();

    @BeforeEach
    void openThePaperSample() {
        workspace
                .loader()
                .open(
                        new DataPlan(SetFiles.of(Sample.PAPER_TRAIN), SetFiles.of(Sample.PAPER_TEST), 0),
                        () -> {},
                        () -> {});
        workspace.settings().set(Settings.of(ModelKind.COSINE));
        desk.settle();
    }

    @Test
    void aRunGivesTheModelThatTheCommandsGive() {
        Run run = run();

        Work work = Work.onThreads(1);
        Model direct = new Trainer(Sample.PAPER_TRAIN.load(work)).train(Settings.of(ModelKind.COSINE), work);
        assertThat(run.model()).isEqualTo(direct);
        assertThat(workspace.results().cut().get().threshold()).isEqualTo(direct.threshold());
    }

    @Test
    void steppingAndResumingChangeNoNumber() {
        Run straight = run();

        stepTo(3);
        assertThat(control.state().get()).isEqualTo(RunControl.State.PAUSED);
        Run stepped = run();

        assertThat(stepped.number()).isEqualTo(2);
        assertThat(stepped.agreesWith(straight.course(), straight.model())).isTrue();
    }

    @Test
    void stopKeepsTheBestSoFarAndTheShortRunReplays() {
        stepTo(2);
        control.stop();
        desk.settle();
        assertThat(runs.current().get().course().history()).hasSize(2);
        assertThat(runs.current().get().name()).endsWith("(stopped)");
        assertThat(runs.current().get().settings().orElseThrow().whole(Setting.GENERATIONS))
                .isEqualTo(2);

        control.replay(runs.current().get());
        desk.settle();

        assertThat(workspace.notices().news().get()).contains("every generation and the model are the same");
    }

    @Test
    void cancelDropsThePausedRunAndKeepsTheEarlierOne() {
        Run first = run();
        stepTo(1);

        workspace.jobs().cancelAll();
        desk.settle();

        assertThat(runs.all()).containsExactly(first);
        assertThat(control.state().get()).isEqualTo(RunControl.State.IDLE);
    }

    @Test
    void movingASettingLeavesOnePreviewOfItsLastValue() {
        run();
        run();

        for (String chance : List.of("0.1", "0.2", "0.3")) {
            workspace.settings().set(workspace.settings().get().with(Setting.MUTATION_CHANCE, chance));
            control.settingMoved();
        }
        desk.settle();

        assertThat(runs.all()).extracting(Run::name).containsExactly("Preview", "Run 2", "Run 1");
        assertThat(runs.current().get().settings().orElseThrow().decimal(Setting.MUTATION_CHANCE))
                .isEqualTo(0.3);
    }

    @Test
    void theClustersEndOnTheLastThresholdOfADrag() {
        run();

        for (int step = 0; step <= 100; step++) {
            workspace.results().threshold().set(step / 100.0);
        }
        desk.settle();

        assertThat(workspace.results().cut().get().threshold()).isEqualTo(1);
        assertThat(workspace.results().cut().get().clusters().count()).isEqualTo(39);
    }

    @Test
    void removingTheCurrentRunGoesBackToTheOneBefore() {
        Run first = run();
        workspace.settings().set(workspace.settings().get().with(Setting.SEED, "2"));

        runs.remove(run());
        desk.settle();

        assertThat(workspace.results().result().get().matched().model()).isEqualTo(first.model());
        workspace.notices().open().get(0).offers().get(0).action().run();
        assertThat(runs.all()).as("after Undo").hasSize(2);
    }

    @Test
    void learningFromTheDataAgainKeepsAMovedThreshold() {
        runs.learnFromData();
        desk.settle();
        workspace.results().threshold().set(0.8);

        runs.learnFromData();
        desk.settle();

        assertThat(workspace.results().cut().get().threshold()).isEqualTo(0.8);
    }

    @Test
    void aRunIsNotReplayedOnOtherData() {
        Run run = run();

        workspace.loader().correct(Slot.TRAINING, 0, file -> file.withRole("email", Role.IGNORED));
        desk.settle();

        control.replay(run);
        desk.settle();

        assertThat(desk.notices()).singleElement().asString().contains("Run 1 was trained on other data");
    }

    @Test
    void aModelIsMeasuredOnDataWhoseColumnsItKnowsByTheirAliases(@TempDir Path folder) throws IOException {
        Model model = new Model(
                new CosineModel(Map.of("name", 1.0)),
                0.5,
                Linkage.AVERAGE,
                LinkType.ALL,
                Map.of("xyz", "name"),
                Optional.empty());
        Path file = Files.writeString(folder.resolve("renamed.csv"), "id,entity,xyz\n1,a,Anna\n2,a,Anna\n3,b,Tom\n");
        runs.replaceAll(List.of(new Run(1, "saved", Run.Origin.ADOPTED, model, Course.NONE, 0, Map.of())), Set.of(), 0);

        workspace.loader().open(Slot.TEST, List.of(file));
        desk.settle();

        assertThat(runs.all().get(0).metrics())
                .containsEntry(workspace.data().shown().get().key(), new Metrics(1, 1, 1, 1, 1, 1, 1));
    }

    @Test
    void aSavedModelNamedLikeALearnedRunIsNotRetrained(@TempDir Path folder) {
        Path file = folder.resolve("From the data");
        Engine.saveModel(file, run().model());

        runs.apply(file);
        desk.settle();

        assertThat(runs.current().get().name()).isEqualTo("From the data");
        assertThat(runs.isTeachable()).isFalse();
    }

    private Run run() {
        control.run();
        desk.settle();
        return runs.current().get();
    }

    private void stepTo(int generation) {
        for (int next = 1; next <= generation; next++) {
            int wanted = next;
            control.step();
            desk.until(() -> control.progress().get() != null
                    && control.progress().get().course().history().size() == wanted);
        }
    }
}
