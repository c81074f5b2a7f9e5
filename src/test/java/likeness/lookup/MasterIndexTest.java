package likeness.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import likeness.cluster.HardRules;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MasterIndexTest {
    private static final Work WORK = Work.onThreads(1);
    private static final Dataset MASTER = Datasets.of(
            "id|name|email|phone|street",
            "1|John Smith|john@alpha.example|202-555-0141|4 Mill Road",
            "2|John Smith|smithy@beta.example|617-555-0178|91 Harbour Lane",
            "3|Olga Birchwood|olga@gamma.example|415-555-0190|7 Elm Close",
            "4|Olga Birchwood|olga@gamma.example|415-555-0190|7 Elm Cl",
            "5|Priya Raman|priya@delta.example|312-555-0112|18 Quay Street",
            "6|Tom Lindqvist|tom@epsilon.example|206-555-0166|250 Ridge Avenue");

    private final List<String> warnings = new ArrayList<>();

    private List<Found> find(HardRules rules, String... queries) {
        LookupSettings settings = new LookupSettings(Optional.empty(), Optional.empty(), rules);
        return new MasterIndex(MASTER, Datasets.file("queries", List.of(queries)), settings, warnings::add, WORK)
                .findAll(WORK)
                .found();
    }

    @Test
    void namesakesMakeAQueryDoubtfulAndDuplicatesDoNot() {
        List<Found> found = find(HardRules.NONE, "name", "John Smith", "Olga Birchwood", "Priya Raman", "Kwame Osei");

        assertThat(found)
                .map(Found::verdict)
                .containsExactly(Found.Verdict.POSSIBLE, Found.Verdict.MATCH, Found.Verdict.MATCH, Found.Verdict.NONE);
        assertThat(found.get(0).hasNamesake()).isTrue();
        assertThat(found.get(1).nearest()).map(hit -> MASTER.id(hit.profile())).containsExactlyInAnyOrder("3", "4");
    }

    @Test
    void rulesForbidAndDemandMatches() {
        String[] queries = {
            "name|email|phone",
            "Priya Raman|priya@delta.example|312-555-0999",
            "Tom Lindqvist|tom@epsilon.example|",
            "Someone Else||+1 (312) 555 0112"
        };
        List<String> phone = List.of("phone");

        assertThat(find(new HardRules(List.of(), phone, phone), queries))
                .map(Found::verdict)
                .containsExactly(Found.Verdict.NONE, Found.Verdict.MATCH, Found.Verdict.MATCH);
        assertThat(find(new HardRules(phone, List.of(), List.of()), queries)
                        .get(1)
                        .verdict())
                .isEqualTo(Found.Verdict.NONE);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aRuleOnAColumnThatTheQueriesLackIsReported() {
        find(new HardRules(List.of("street"), List.of(), List.of()), "name", "Priya Raman");

        assertThat(warnings).singleElement().asString().contains("\"street\"", "not applied");
    }

    @Property(tries = 10, seed = "1")
    void theOrderOfTheQueriesChangesNoAnswer(@ForAll long seed) {
        List<String> rows =
                List.of("Jon Smith|4 Mill Rd", "Olga Birchwod|", "P Raman|18 Quay St", "Ann Lee|3 High Street");
        List<String> shuffled = new ArrayList<>(rows);
        Collections.shuffle(shuffled, new Random(seed));

        List<Found> inOrder = find(
                HardRules.NONE,
                Stream.concat(Stream.of("name|street"), rows.stream()).toArray(String[]::new));

        assertThat(find(
                        HardRules.NONE,
                        Stream.concat(Stream.of("name|street"), shuffled.stream())
                                .toArray(String[]::new)))
                .isEqualTo(shuffled.stream()
                        .map(row -> inOrder.get(rows.indexOf(row)))
                        .toList());
    }
}
