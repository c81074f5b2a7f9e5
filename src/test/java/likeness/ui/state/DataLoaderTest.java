package likeness.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.learn.Model;
import likeness.store.Dataset;
import likeness.store.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataLoaderTest {
    private final Desk desk = new Desk();
    private final Workspace workspace = desk.workspace();
    private final DataLoader loader = workspace.loader();

    @TempDir
    Path folder;

    @Test
    void theFileNamedTruthIsTheTruth() throws IOException {
        open(Slot.TRAINING, SampleCopies.training(folder));

        assertThat(training().dataset().size()).isEqualTo(78);
        assertThat(training().truth().orElseThrow().matches()).isEqualTo(26);
        assertThat(workspace.data().paths()).hasSize(2);
    }

    @Test
    void aFileThatCannotBeReadLeavesTheOpenDataAsItWas() throws IOException {
        open(Slot.TRAINING, SampleCopies.training(folder));
        ProfileSet before = training();

        open(Slot.TRAINING, List.of(Files.writeString(folder.resolve("blank.csv"), "")));

        assertThat(training()).isSameAs(before);
        assertThat(desk.notices()).containsExactly("blank.csv is empty.");
    }

    @Test
    void profilesOpenWithoutTruthThatDoesNotFitThem() throws IOException {
        Path people = SampleCopies.training(folder).get(0);

        open(Slot.TRAINING, List.of(people, Files.writeString(folder.resolve("truth.csv"), "id,entity\nnobody,1\n")));

        assertThat(training().truth()).isEmpty();
        assertThat(desk.notices()).singleElement().asString().contains("nobody", "open without truth");
    }

    @Test
    void filesWithRepeatedIdsWaitForACorrection() throws IOException {
        open(
                Slot.TRAINING,
                List.of(Files.writeString(folder.resolve("people.csv"), "id,code,name\n1,a,Ada\n1,b,Grace\n")));
        assertThat(workspace.data().training().get()).isNull();

        loader.correct(Slot.TRAINING, 0, file -> file.withRole("code", Role.ID));
        desk.settle();

        assertThat(training().dataset().id(training().dataset().inFileOrder(1))).isEqualTo("b");
        assertThat(loader.refused().get()).isNull();
        assertThat(desk.notices()).isEmpty();
    }

    @Test
    void aTestSetIsShownAndLeavesTheTrainingSetPrepared() throws IOException {
        open(Slot.TRAINING, SampleCopies.training(folder));
        ProfileSet before = training();

        open(Slot.TEST, SampleCopies.test(folder));

        assertThat(training()).isSameAs(before);
        assertThat(workspace.data().shown().get().dataset().size()).isEqualTo(39);
    }

    @Test
    void aSplitSurvivesACorrectionAndCanBeUndone() throws IOException {
        open(Slot.TRAINING, SampleCopies.training(folder));
        loader.split(0.3);
        desk.settle();

        loader.correct(Slot.TEST, 0, file -> file.withRole("email", Role.IGNORED));
        desk.settle();

        Dataset heldBack = workspace.data().test().get().dataset();
        assertThat(training().dataset().size() + heldBack.size()).isEqualTo(78);
        assertThat(heldBack.fields()).doesNotContain("email");
        loader.closeTest();
        desk.settle();
        assertThat(training().dataset().size()).isEqualTo(78);
        assertThat(workspace.data().test().get()).isNull();
    }

    @Test
    void anAddedFileIsLinkedAndOneThatIsOpenIsNotAddedTwice() throws IOException {
        List<Path> exports = SampleCopies.customers(folder);
        open(Slot.TRAINING, exports.subList(0, 1));

        loader.addFiles(Slot.TRAINING, exports);
        desk.settle();

        assertThat(training().name()).isEqualTo("crm.csv, shop.csv");
    }

    @Test
    void whatWasLearnedFromTheDataAloneIsLearnedAgainAfterACorrection() throws IOException {
        open(Slot.TRAINING, SampleCopies.customers(folder).subList(0, 1));
        workspace.runs().learnFromData();
        desk.settle();

        loader.correct(Slot.TRAINING, 0, file -> file.withRole("city", Role.IGNORED));
        desk.settle();

        assertThat(workspace.runs().all()).hasSize(1);
        assertThat(workspace.results().model().get().scorer().importance())
                .containsKey("email")
                .doesNotContainKey("city");
    }

    @ParameterizedTest
    @ValueSource(strings = {"+,a,b,1.0\n-,a,c,1.0\n", "left_id,right_id,label\na,b,1\na,c,0\n"})
    void aListOfPairsIsTheTruthUnderAnyName(String pairs) throws IOException {
        Path people = Files.writeString(folder.resolve("people.csv"), "id,name\na,Ada\nb,Ada\nc,Grace\n");

        open(Slot.TRAINING, List.of(Files.writeString(folder.resolve("links.txt"), pairs), people));

        assertThat(training().dataset().size()).isEqualTo(3);
        assertThat(training().truth().orElseThrow().matches()).isEqualTo(1);
    }

    @Test
    void aCorrectionThatOvertakesAnotherKeepsIt() throws IOException {
        open(Slot.TRAINING, SampleCopies.customers(folder).subList(0, 1));

        loader.correct(Slot.TRAINING, 0, file -> file.withRole("city", Role.IGNORED));
        loader.correct(Slot.TRAINING, 0, file -> file.withRole("email", Role.IGNORED));
        desk.settle();

        assertThat(training().dataset().fields()).contains("phone").doesNotContain("city", "email");
    }

    @Test
    void aCorrectionThatWorksClearsTheErrorOfOneThatFailed() throws IOException {
        open(Slot.TRAINING, SampleCopies.customers(folder).subList(0, 1));
        loader.correct(Slot.TRAINING, 0, file -> file.withRole("city", Role.ID));
        desk.settle();
        assertThat(desk.notices()).hasSize(1);

        loader.correct(Slot.TRAINING, 0, file -> file.withRole("city", Role.IGNORED));
        desk.settle();

        assertThat(desk.notices()).isEmpty();
    }

    @Test
    void aCorrectionLeavesTheSameSetOnShow() throws IOException {
        open(Slot.TRAINING, SampleCopies.training(folder));
        open(Slot.TEST, SampleCopies.test(folder));
        workspace.data().show(training());

        loader.correct(Slot.TRAINING, 0, file -> file.withRole("email", Role.IGNORED));
        desk.settle();

        assertThat(workspace.data().shown().get()).isSameAs(training());
    }

    @Test
    void secondSetsComeAndGoWithoutChangingWhatWasLearned() throws IOException {
        List<Path> exports = SampleCopies.customers(folder);
        open(Slot.TRAINING, exports);
        workspace.runs().learnFromData();
        desk.settle();
        Model learned = workspace.results().model().get();

        open(Slot.TEST, exports.subList(0, 1));
        open(Slot.TEST, exports.subList(1, 2));
        loader.closeTest();
        desk.settle();

        assertThat(workspace.results().model().get()).isSameAs(learned);
    }

    private void open(Slot slot, List<Path> files) {
        loader.open(slot, files);
        desk.settle();
    }

    private ProfileSet training() {
        return workspace.data().training().get();
    }
}
