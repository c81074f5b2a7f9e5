package likeness.format.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.FileTest;
import likeness.format.table.FileSource;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.truth.LabelledPairs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelledRecordsTest extends FileTest {
    private static final String PEOPLE = """
            id,Name,Town,Fee
            R1,Zoë O'Neil,York,12.50
            R2,Zoe ONeil,,12.50
            R3,Bob Ray,Hull,7.00
            R4,Bob Ray,Hull,7.00
            R5,Cy Long,Rye,3.25
            """;

    @ParameterizedTest
    @ValueSource(strings = {"""
        {"distinct": [{"__class__": "tuple", "__value__": [
            {"id": "r1", "Name": "zoe o'neil", "Town": "york", "Fee": 12.5}, {"id": "r5", "Name": "cy long", "Town": "rye", "Fee": 3.25}]}],
         "match": [{"__class__": "tuple", "__value__": [
            {"id": "r1", "Name": "zoe o'neil", "Town": "york", "Fee": 12.5}, {"id": "r2", "Name": "zoe oneil", "Town": null, "Fee": 12.5}]},
          {"__class__": "tuple", "__value__": [
            {"id": "r3", "Name": "bob ray", "Town": "moved since", "Fee": 7.0}, {"id": "r4", "Name": "bob ray", "Town": "hull", "Fee": 7.0}]}]}
        """, """
        {"match": [[{"Name": "zoe o'neil", "Town": {"__class__": "frozenset", "__value__": ["york"]}}, {"Name": "zoe oneil", "Town": ""}],
                   [{"Name": "bob ray", "Town": "hull"}, {"Name": "bob ray", "Town": "hull"}]],
         "distinct": [[{"Name": "cy long", "Town": "rye"}, {"Name": "zoe o'neil", "Town": "york"}]]}
        """, """
        z_zid,z_cluster,z_prediction,z_score,z_isMatch,name,town,z_source
        0,17:0,1.0,0.9,1,Zoë O'Neil,York,people
        4,17:1,0.0,0.1,0,Cy Long,Rye,people
        1,17:0,1.0,0.9,1,Zoe ONeil,,people
        0,17:1,0.0,0.1,0,Zoë O'Neil,York,people
        2,17:2,1.0,1.0,1,Bob Ray,Hull,people
        3,17:2,1.0,1.0,1,Bob Ray,Hull,people
        2,17:3,0.0,0.4,2,Bob Ray,Hull,people
        4,17:3,0.0,0.4,2,Cy Long,Rye,people
        """, """
        7,1,R1, York, Zoë O'Neil
        7,1,R2, , Zoe ONeil
        8,1,R3, Hull, Bob Ray
        8,1,R4, Hull, Bob Ray
        n1,0,R1, York, Zoë O'Neil
        n1,0,R5, Rye, Cy Long
        """})
    void recordsAreFoundInTheData(String labels) {
        OpenedTruth truth = truth(open(PEOPLE), labels);
        assertThat(pairs(truth)).containsExactlyInAnyOrder("R1 R2 SAME", "R3 R4 SAME", "R1 R5 DIFFERENT");
        assertThat(truth.warnings()).isEmpty();
    }

    @Test
    void recordsOfTwoFilesAreFoundInEach() {
        OpenedData data = open(
                file("a.csv", "id,name\nA1,Ada King\nA2,Bob Ray\nA3,Ada King\n"),
                file("b.csv", "id,who\nB1,Ada King\nB2,Cy Long\n"));
        String labels = "z_cluster,z_isMatch,name\n1,1,Ada King\n1,1,Ada King\n2,0,Bob Ray\n2,0,Cy Long\n";
        assertThat(pairs(truth(data, labels)))
                .hasSize(2)
                .contains("A2 B2 DIFFERENT")
                .anyMatch(pair -> pair.matches("A[13] B1 SAME"));
    }

    @Test
    void aRowThatIsGoneIsNotTakenForOneLikeIt() {
        OpenedTruth truth = truth(open(PEOPLE), """
                z_cluster,z_isMatch,name,town
                1,1,Zoë O'Neil,York
                1,1,Zoe ONeil,
                2,0,Cy Long,Hull
                2,0,Zoe ONeil,
                """);
        assertThat(pairs(truth)).containsExactly("R1 R2 SAME");
        assertThat(truth.warnings()).singleElement().asString().contains("1 of its 4 records", "Cy Long, Hull");
    }

    @Test
    void labelsOfOtherDataOrOfAnotherShapeAreRefused() {
        OpenedData data = open(PEOPLE);
        assertRefused(
                () -> truth(data, "{\"match\": [[{\"Name\": \"a\"}, {\"Name\": \"b\"}]]}"),
                "none of its labelled pairs");
        assertRefused(() -> truth(data, "{\"match\": [[{\"Name\": \"a\"}]]}"), "entry 1", "not a pair");
        assertRefused(() -> truth(data, "z_cluster,z_isMatch,name\n1,1,Bob Ray\n1,0,Cy Long\n"), "lines 2 and 3");
    }

    private OpenedTruth truth(OpenedData data, String text) {
        return data.withTruth(Optional.of(FileSource.of(file("labels", text))), work);
    }

    private static List<String> pairs(OpenedTruth opened) {
        Dataset dataset = opened.data().dataset();
        return Arrays.stream(((LabelledPairs) opened.truth()).pairs())
                .mapToObj(pair -> Stream.of(Pair.left(pair), Pair.right(pair))
                                .map(dataset::id)
                                .sorted()
                                .collect(Collectors.joining(" "))
                        + " " + opened.truth().answer(Pair.left(pair), Pair.right(pair)))
                .toList();
    }
}
