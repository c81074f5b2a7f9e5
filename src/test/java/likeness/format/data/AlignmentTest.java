package likeness.format.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import likeness.format.model.ModelFile;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.match.ModelFields;
import likeness.match.Pipeline;
import likeness.pairs.Pair;
import likeness.sample.Customers;
import likeness.schema.Alignment;
import likeness.schema.Signature;
import likeness.schema.TrainedFields;
import likeness.store.Dataset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    void aModelKnowsItsFieldsInOtherPeopleUnderOtherNames() {
        Model matcher =
                new Trainer(Customers.inOneFile(600, 0.3, 6).labelled()).train(Settings.of(ModelKind.COSINE), work);
        Path model = folder.resolve("model.json");
        ModelFile.write(model, matcher);

        assertThat(ModelFields.of(
                                ModelFile.read(model),
                                open(export("shop.csv", 7)).dataset())
                        .dataset()
                        .aliases())
                .isEqualTo(Customers.SHOP_AS_CRM);
    }

    @Test
    void theUsersFieldWinsOverEveryGuess() {
        DataFile shop =
                DataFile.of(export("shop.csv", 5)).withField("Town", "Town").withField("Surname", "company");
        Dataset dataset = OpenedData.read(List.of(DataFile.of(export("crm.csv", 5)), shop), work)
                .dataset();
        Dataset underModel = Alignment.withModel(
                dataset,
                new TrainedFields(Set.of("last_name", "company"), Map.of("Surname", "last_name"), Map.of(), Map.of()));

        assertThat(underModel.aliases()).containsEntry("Surname", "company").doesNotContainKey("Town");
    }

    @Test
    void aColumnThatTheModelDoesNotKnowChangesNoScore() {
        Model matcher = new Trainer(Customers.inOneFile(300, 0.3, 6).labelled()).train(Settings.defaults(), work);
        String header = "id,first_name,last_name,city";
        List<String> rows = List.of("1,Ada,Byron,Oslo", "2,Ade,Biron,Rome", "3,Bob,Ray,Oslo");
        Dataset plain = open(header + "\n" + String.join("\n", rows)).dataset();
        Dataset marked = open(header + ",k\n" + rows.get(0) + ",77\n" + rows.get(1) + ",77\n" + rows.get(2) + ",78")
                .dataset();

        assertThat(scoreOfFirstTwo(marked, matcher)).isCloseTo(scoreOfFirstTwo(plain, matcher), within(1e-6));
    }

    private double scoreOfFirstTwo(Dataset dataset, Model matcher) {
        long[] pair = {Pair.of(dataset.inFileOrder(0), dataset.inFileOrder(1))};
        return Pipeline.match(dataset, matcher, work).scoring().score(pair, work)[0];
    }

    @Test
    void unrelatedColumnsStayApart() {
        Path first = file("a.csv", "name,active,born\nAda,yes,1971-06-24\nBob,no,1980-01-15\n");
        Path second = file("b.csv", "name,newsletter,joined\nAda,no,2021-06-24\nBob,yes,2020-01-15\n");
        assertThat(open(first, second).dataset().aliases()).isEmpty();
    }

    /** Sixty people, with the same e-mail address and phone number in every file, and one more column. */
    private Path people(String name, String column, IntFunction<Object> value) {
        return file(
                name,
                IntStream.range(0, 60)
                        .mapToObj(row -> row + ",p" + row + "@example.org,555-01" + (10 + row) + "," + value.apply(row))
                        .collect(Collectors.joining("\n", "id,email,phone," + column + "\n", "\n")));
    }

    private static String name(int number) {
        return List.of("Lewis", "Thomas", "James", "Grant", "Riley", "Morgan", "Scott")
                .get(number % 7);
    }

    @Test
    void columnsThatDisagreeInEvidentMatchesStayApart() {
        Path first = people("a.csv", "imie", AlignmentTest::name);

        assertThat(open(first, people("b.csv", "nazwisko", row -> name(row + 1)))
                        .dataset()
                        .aliases())
                .isEmpty();
        assertThat(open(first, people("b.csv", "wolany", AlignmentTest::name))
                        .dataset()
                        .aliases())
                .isEqualTo(Map.of("wolany", "imie"));
    }

    @Test
    void namesThatMeanTheSameAreLinedUpUnlessTheRowsDisagree() {
        Path first = people("a.csv", "Straße", row -> name(row) + "straße " + row);

        assertThat(open(first, people("b.csv", "Address", row -> name(row) + "str. " + row))
                        .dataset()
                        .aliases())
                .isEqualTo(Map.of("Address", "Straße"));
        assertThat(open(first, people("b.csv", "Address", row -> name(row + 1) + "str. " + row))
                        .dataset()
                        .aliases())
                .isEmpty();
    }

    @Test
    void aModelTakesNoSurnameForAFirstName() {
        Map<String, Signature> signatures = Signature.ofFields(
                open(people("a.csv", "first_name", AlignmentTest::name)).dataset());
        Function<String, Map<String, String>> aliases = column -> Alignment.withModel(
                        open(people("b.csv", column, AlignmentTest::name)).dataset(),
                        new TrainedFields(signatures.keySet(), Map.of(), signatures, Map.of()))
                .aliases();

        assertThat(aliases.apply("Surname")).isEmpty();
        assertThat(aliases.apply("Given name")).isEqualTo(Map.of("Given name", "first_name"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"start", "Eintritt"})
    void dayNumbersAreDatesWhereAnotherFileShowsIt(String column) {
        Path dates = people("a.csv", "start", row -> LocalDate.of(1971, 6, 24).plusDays(100L * row));
        List<String> profiles = profiles(open(dates, people("b.csv", column, row -> 26_108 + 100 * row)));

        assertThat(profiles.subList(60, 120)).isEqualTo(profiles.subList(0, 60));
    }

    @Test
    void postcodesStayNumbersBesideAnotherFilesDates() {
        Path dates = people("a.csv", "start", row -> LocalDate.of(1971, 6, 24).plusDays(row));
        assertThat(profiles(open(dates, people("b.csv", "zone", row -> 26_167 - row)))
                        .get(60))
                .contains("zone=26167");
    }

    @Test
    void aFullNameIsLinedUpWithNeitherOfItsParts() {
        Path parts = file("a.csv", "id,first,last\n1,Mary,Miller\n2,John,Baker\n3,Anna,Jones\n");
        Path whole = file("b.csv", "id,guest\n1,Mary Miller\n2,John Baker\n3,Anna Jones\n");
        assertThat(open(parts, whole).dataset().aliases()).isEmpty();
    }

    @Test
    void aFamilyNameIsKeptApartFromAFullNameUnderTheSameHeader() {
        Path whole = file("a.csv", "id,Name\n1,Petra Weber\n2,Klaus Koch\n3,Uwe Braun\n");
        Path parts = file("b.csv", "id,Vorname,Name\n1,Petra,Weber\n2,Klaus,Koch\n3,Uwe,Braun\n");
        assertThat(open(whole, parts).dataset().fields()).containsExactly("Name", "Name (family name)", "Vorname");
    }

    @Test
    void theOnlyColumnsOfOneTypeAreLinedUpWithNoValueInCommon() {
        Path first = file("a.csv", "id,reach,born\n1,ada@example.org,1971-06-24\n2,bob@example.org,1980-01-15\n");
        Path second = file("b.csv", "id,login,Geburtsdatum\n1,cy@mail.test,1955-03-30\n2,di@post.test,1999-12-17\n");
        assertThat(open(first, second).dataset().aliases()).isEqualTo(Map.of("login", "reach", "Geburtsdatum", "born"));
    }

    @Test
    void typesThatRuleEachOtherOutStayApartWhateverTheirValuesShare() {
        Path first = file("a.csv", "id,surname\n1,Preston\n2,Lincoln\n3,Derby\n");
        Path second = file("b.csv", "id,county\n1,Preston\n2,Lincoln\n3,Derby\n");
        assertThat(open(first, second).dataset().aliases()).isEmpty();
    }

    @Test
    void aFileWithNoHeaderTakesTheOthersNames() {
        Path first = file("a.csv", "7,Ada Byron,London\n8,Bob Ray,Paris\n");
        Path second = file("b.csv", "id,city,name\n1,Paris,Bob Ray\n2,London,Ada Biron\n");
        assertThat(open(first, second).dataset().aliases()).isEqualTo(Map.of("column 2", "name", "column 3", "city"));
    }
}
