package likeness.format.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import likeness.format.table.FileSource;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.pairs.Pair;
import likeness.sample.Customers;
import likeness.store.Dataset;
import likeness.truth.Answer;
import likeness.truth.LabelledData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TruthFileTest extends FileTest {
    private static final String PEOPLE = "id,name\n1,Ada\n2,Ade\n3,Bob\n4,Cy\n";

    private OpenedTruth truth(OpenedData data, String text) {
        return data.withTruth(Optional.of(FileSource.of(file("truth.csv", text))), work);
    }

    private OpenedData twoFiles() {
        return open(file("a.csv", "id,name\n0,Ada\n1,Bob\n2,Cy\n"), file("b.csv", "id,name\n0,Rob\n1,Ade\n"));
    }

    private static Answer answer(OpenedTruth truth, int firstRow, int secondRow) {
        Dataset dataset = truth.data().dataset();
        return truth.truth().answer(dataset.inFileOrder(firstRow), dataset.inFileOrder(secondRow));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "left_id,right_id,label\n1,2,1\n1,3,0\n",
                "_id,ltable_id,rtable_id,label\n0,1,2,1\n1,1,3,0\n",
                "unique_id_l,source_dataset_l,unique_id_r,source_dataset_r,clerical_match_score\n1,people,2,people,0.5\n1,people,3,people,0.49\n",
                "_id,ltable_custno,rtable_custno,ltable_name,rtable_name,gold\n3,1,2,Ada,Ade,1\n4,1,3,Ada,Bob,0\n",
                "left_id,right_id,score,match,Same person?\n1,2,0.4,0,yes\n1,3,0.9,1,no\n1,4,0.8,1,\n",
                "+,1,2,0.0\n-,1,3,0.0\n",
                "left_id,right_id,checked by,verdict\n1,2,Kim,yes\n1,3,Kim,no\n1,4,Lou,\n",
                "Left ID;Right ID;Label\n1;2;yes\n1;3;NO\n1;4;unsure\n"
            })
    void labelledPairsLeaveTheRestUnknown(String text) {
        OpenedTruth truth = truth(open(PEOPLE), text);
        assertThat(List.of(answer(truth, 0, 1), answer(truth, 0, 2), answer(truth, 0, 3)))
                .containsExactly(Answer.SAME, Answer.DIFFERENT, Answer.UNKNOWN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1|2\n2|3\n",
                "_id,ltable_id,rtable_id\n0,1,2\n1,2,3\n",
                "left_id,right_id,checked by,score\n1,2,Kim,0.9\n3,2,Lou,1\n",
                "\"idA\",\"idB\"\n1,2\n3,2\n",
                "id,entity\n1,x\n2,x\n3,x\n4,y\n",
                "id,cluster\n4,2\n1,1\n2,1\n3,1\n"
            })
    void matchesAndEntitiesAreClosedAndTheRestDiffer(String text) {
        OpenedTruth truth = truth(open(PEOPLE), text);
        assertThat(List.of(answer(truth, 0, 2), answer(truth, 0, 3))).containsExactly(Answer.SAME, Answer.DIFFERENT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "left_id,right_id,label\n7,8,ja\n7,9,Nein\n",
                "left_id,right_id,label\n007,８,１\n7.0,09,０\n",
                "id,entity\n007,12\n008,１２.0\n9,13\n"
            })
    void idsAndLabelsMayBeSpelledAsOtherProgramsLeaveThem(String text) {
        OpenedTruth truth = truth(open("id,name\n007,Ada\n008,Ade\n9.0,Bob\n"), text);
        assertThat(List.of(answer(truth, 0, 1), answer(truth, 0, 2))).containsExactly(Answer.SAME, Answer.DIFFERENT);
    }

    @Test
    void entitiesInAColumnNeedNoDigitsButFirmsStayFields() {
        assertThat(open("id,name,entity\n1,Ada,A\n2,Bob,B\n").dataset().fields())
                .containsExactly("name");
        assertThat(open("id,name,true_id\n1,Ada,Ada Byron\n2,Bob,Bob Ray\n")
                        .dataset()
                        .fields())
                .containsExactly("name");
        assertThat(open("id,name,entity\n1,Ada,Acme Ltd\n2,Bob,Initech\n")
                        .dataset()
                        .fields())
                .containsExactly("entity", "name");
    }

    @Test
    void aProfileWithNoEntityIsUnknown() {
        assertThat(answer(truth(open(PEOPLE), "id,entity\n1,x\n2,x\n3,\n"), 0, 2))
                .isEqualTo(Answer.UNKNOWN);
    }

    @Test
    void numbersOfEntitiesAreNotTakenForIds() {
        OpenedTruth truth = truth(open(PEOPLE), "id,person\n1,1\n2,1\n3,2\n");
        assertThat(List.of(answer(truth, 0, 1), answer(truth, 1, 2), answer(truth, 0, 3)))
                .containsExactly(Answer.SAME, Answer.DIFFERENT, Answer.UNKNOWN);
    }

    @Test
    void theLeftIdIsInTheFirstFileUnlessTheIdsShowOtherwise() {
        assertThat(answer(truth(twoFiles(), "left_id,right_id,label\n0,1,1\n"), 0, 4))
                .isEqualTo(Answer.SAME);
        assertThat(answer(truth(twoFiles(), "left_id,right_id,label\n1,0,1\n0,2,0\n"), 0, 4))
                .isEqualTo(Answer.SAME);
    }

    @Test
    void entitiesNeedASourceWhereIdsRepeat() {
        assertThat(answer(truth(twoFiles(), "id,source,entity\n0,a,x\n1,b.csv,x\n"), 0, 4))
                .isEqualTo(Answer.SAME);
        assertRefused(() -> truth(twoFiles(), "id,entity\n0,x\n1,x\n"), "line 2", "source column");
    }

    @Test
    void dukesLinksFindAddressesWithoutTheirCommas() {
        OpenedData data = open("id,name\n\"http://x.test/a,b\",Ada\n7,Ade\n");
        assertThat(answer(truth(data, "+,http://x.test/ab,7,0.0\n"), 0, 1)).isEqualTo(Answer.SAME);
    }

    @Test
    void faultyTruthIsNamed() {
        OpenedData data = open(PEOPLE);
        assertRefused(() -> truth(data, "left_id,right_id,label\n1,2,1\n1,9,0\n"), "line 3", "\"9\"", "people.csv");
        assertRefused(
                () -> truth(data, "left_id,right_id,label\n1,2,1\n1,3,0\n2,1,0\n"),
                "\"1\" and \"2\" both ways",
                "lines 2 and 4");
        assertRefused(() -> truth(data, "left_id,right_id,kim,lou\n1,2,1,0\n1,3,0,0\n"), "\"kim\"", "\"lou\"");
        assertRefused(() -> truth(data, "id,entity\n1,x\n1,y\n"), "two entities", "lines 2 and 3");
        assertRefused(() -> truth(data, "left_id,right_id,label\n1,2,perhaps\n"), "line 2", "\"perhaps\"");
        assertRefused(
                () -> new Trainer(truth(data, "left_id,right_id,label\n1,2,?\n").labelled()), "labels no pair");
    }

    @Test
    void aSourceUnderAnAliasIsKnownByItsIdsOrRefused() {
        String header = "source_dataset_l,unique_id_l,source_dataset_r,unique_id_r,clerical_match_score\n";
        OpenedTruth truth = truth(twoFiles(), header + "shop,1,crm,0,1\ncrm,2,shop,0,0\n");
        assertThat(List.of(answer(truth, 0, 4), answer(truth, 2, 3))).containsExactly(Answer.SAME, Answer.DIFFERENT);
        assertRefused(() -> truth(twoFiles(), header + "shop,1,crm,0,1\n"), "\"shop\"", "\"crm\"", "\"a.csv\"");
    }

    @Test
    void likenessOwnVerdictsAreTruthOnlyWithAWarning() {
        assertThat(truth(open(PEOPLE), "left_id,right_id,score,match\n1,2,0.9,1\n1,3,0.1,0\n")
                        .warnings())
                .singleElement()
                .asString()
                .contains("Likeness's own verdict");
    }

    @Test
    void splinksMatchesAreASample() {
        OpenedTruth truth = truth(open(PEOPLE), "unique_id_l,unique_id_r\n1,2\n");
        assertThat(List.of(answer(truth, 0, 1), answer(truth, 0, 2))).containsExactly(Answer.SAME, Answer.UNKNOWN);
        assertThat(truth.warnings()).singleElement().asString().contains("taken for a sample");
    }

    @Test
    void bareMatchesAreASampleIfTheyLackManyThatAreClear() {
        LabelledData list = Customers.inOneFile(400, 0.3, 7).labelled();
        OpenedData data = new OpenedData(list.dataset(), List.of(), List.of());
        List<String> lines = new ArrayList<>();
        list.truth()
                .forEachMatch(pair -> lines.add(list.dataset().id(Pair.left(pair)) + ","
                        + list.dataset().id(Pair.right(pair)) + "\n"));

        OpenedTruth whole = truth(data, "left_id,right_id\n" + String.join("", lines));
        OpenedTruth sample = truth(data, "left_id,right_id\n" + String.join("", lines.subList(0, 20)));

        assertThat(whole.truth().known()).isEqualTo(list.truth().known());
        assertThat(whole.warnings()).singleElement().asString().contains("taken to list them all");
        assertThat(sample.truth().known()).isEqualTo(20);
        assertThat(sample.warnings()).singleElement().asString().contains("taken for a sample");
    }

    @Test
    void aChainThatContradictsItselfIsAWarningAndTrainingGoesOn() {
        OpenedTruth truth = truth(open(PEOPLE), "left_id,right_id,label\n1,2,1\n2,3,1\n1,3,0\n");
        assertThat(truth.warnings()).singleElement().asString().contains("\"1\" and \"3\" on line 4");
        assertThat(new Trainer(truth.labelled())
                        .train(Settings.defaults(), work)
                        .threshold())
                .isBetween(0.0, 1.0);
    }

    /** Thirty people, each twice, with the given function of the person and the copy in a column of this name. */
    private OpenedTruth withColumn(String name, java.util.function.BiFunction<Integer, Integer, String> value) {
        return open(IntStream.range(0, 60)
                        .mapToObj(row -> row + ",e" + row / 2 + ",name" + (char) ('a' + row % 7) + ","
                                + value.apply(row / 2, row % 2))
                        .collect(Collectors.joining("\n", "id,entity,name," + name + "\n", "\n")))
                .withTruth(Optional.empty(), work);
    }

    @Test
    void aColumnThatGivesTheAnswerAwayIsIgnored() {
        for (OpenedTruth truth : List.of(
                withColumn("k", (person, copy) -> "P" + 7 * person),
                withColumn("k", (person, copy) -> "rec-" + person + "-dup-" + copy))) {
            assertThat(truth.data().dataset().fields()).containsExactly("name");
            assertThat(truth.warnings()).singleElement().asString().contains("\"k\" gives the answer away");
            assertThat(answer(truth, 0, 1)).isEqualTo(Answer.SAME);
        }
    }

    @Test
    void anExactFieldStaysWithAWarningAndAnOrdinaryOneWithout() {
        OpenedTruth exact = withColumn("phone", (person, copy) -> "555" + (1000 + person));
        assertThat(exact.data().dataset().fields()).contains("phone");
        assertThat(exact.warnings()).singleElement().asString().contains("If it was made from the truth");
        assertThat(withColumn("group", (person, copy) -> "G" + person / 2).warnings())
                .isEmpty();
    }

    @Test
    void setsShareAnEntityOnlyIfItsProfilesAreAlike() {
        String header = "id,entity,name,city,zip\n";
        OpenedTruth training = open(header + "1,e1,Ada,Oslo,01\n2,e2,Bob,Rome,02\n3,e3,Cy,Bonn,03\n")
                .withTruth(Optional.empty(), work);
        OpenedTruth test = open(header + "1,e1,Ade,Oslo,01\n2,e2,Dee,Lima,09\n3,e7,CY,Bonn,03\n")
                .withTruth(Optional.empty(), work);
        assertThat(TrainTestOverlap.between(training, test)).isEqualTo(new TrainTestOverlap(1, 2));
    }
}
