package likeness.io.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import likeness.experiment.Matching;
import likeness.io.FileTest;
import likeness.io.ModelFile;
import likeness.profile.Alignment;
import likeness.profile.Dataset;
import likeness.profile.Pair;
import likeness.sample.Customers;
import likeness.training.Matcher;
import likeness.training.ModelKind;
import likeness.training.Settings;
import likeness.training.Trainer;
import org.junit.jupiter.api.Test;

class AlignmentTest extends FileTest {
    private Path export(String name, long seed) {
        return file(seed + name, Customers.inTwoFiles(800, 0.3, seed).files().get(name));
    }

    @Test
    void columnsOfTwoFilesAreLinedUpByTheirValues() {
        assertThat(open(export("crm.csv", 5), export("shop.csv", 5)).dataset().aliases())
                .isEqualTo(Customers.SHOP_AS_CRM);
    }

    @Test
    void aModelKnowsItsLabelsInOtherPeopleUnderOtherNames() {
        Matcher matcher =
                new Trainer(Customers.inOneFile(600, 0.3, 6).labelled()).train(Settings.of(ModelKind.COSINE), work);
        Path model = folder.resolve("model.json");
        ModelFile.write(model, matcher);

        assertThat(Matching.underLabelsOf(
                                ModelFile.read(model),
                                open(export("shop.csv", 7)).dataset())
                        .aliases())
                .isEqualTo(Customers.SHOP_AS_CRM);
    }

    @Test
    void theUsersLabelWinsOverEveryGuess() {
        DataFile shop =
                DataFile.of(export("shop.csv", 5)).withLabel("Town", "Town").withLabel("Surname", "company");
        Dataset dataset = OpenedData.read(List.of(DataFile.of(export("crm.csv", 5)), shop), work)
                .dataset();
        Dataset underModel =
                Alignment.withModel(dataset, Set.of("last_name", "company"), Map.of("Surname", "last_name"), Map.of());

        assertThat(underModel.aliases()).containsEntry("Surname", "company").doesNotContainKey("Town");
    }

    @Test
    void aColumnThatTheModelDoesNotKnowChangesNoScore() {
        Matcher matcher = new Trainer(Customers.inOneFile(300, 0.3, 6).labelled()).train(Settings.defaults(), work);
        String header = "id,first_name,last_name,city";
        List<String> rows = List.of("1,Ada,Byron,Oslo", "2,Ade,Biron,Rome", "3,Bob,Ray,Oslo");
        Dataset plain = open(header + "\n" + String.join("\n", rows)).dataset();
        Dataset marked = open(header + ",k\n" + rows.get(0) + ",77\n" + rows.get(1) + ",77\n" + rows.get(2) + ",78")
                .dataset();

        assertThat(scoreOfFirstTwo(marked, matcher)).isCloseTo(scoreOfFirstTwo(plain, matcher), within(1e-6));
    }

    private double scoreOfFirstTwo(Dataset dataset, Matcher matcher) {
        long[] pair = {Pair.of(dataset.inFileOrder(0), dataset.inFileOrder(1))};
        return Matching.of(dataset, matcher, work).scoring().score(pair, work)[0];
    }

    @Test
    void unrelatedColumnsStayApart() {
        Path first = file("a.csv", "name,active,born\nAda,yes,1971-06-24\nBob,no,1980-01-15\n");
        Path second = file("b.csv", "name,newsletter,joined\nAda,no,2021-06-24\nBob,yes,2020-01-15\n");
        assertThat(open(first, second).dataset().aliases()).isEmpty();
    }

    @Test
    void aFileWithNoHeaderTakesTheOthersNames() {
        Path first = file("a.csv", "7,Ada Byron,London\n8,Bob Ray,Paris\n");
        Path second = file("b.csv", "id,city,name\n1,Paris,Bob Ray\n2,London,Ada Biron\n");
        assertThat(open(first, second).dataset().aliases()).isEqualTo(Map.of("column 2", "name", "column 3", "city"));
    }
}
