package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.cluster.Conflict;
import likeness.cluster.Constraints;
import likeness.cluster.HardRule;
import likeness.cluster.HardRules;
import likeness.cluster.Linkage;
import likeness.format.model.ModelFile;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.pairs.Groups;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.cosine.CosineModel;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.FieldType;
import likeness.truth.Answer;
import likeness.work.InputException;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HardRulesTest {
    private static final Work WORK = Work.onThreads(1);

    @Test
    void spellingsOfOnePhoneNumberAreOneValue() {
        Dataset people =
                Datasets.of("id|name|phone", "a|Ann|(614) 555-0142", "b|Ann|+1 614 555 0142", "c|Ann|614.555.0199");

        assertThat(clusters(byName(people, never("phone")))).containsExactly("ab", "c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n/a", "-"})
    void blanksDoNotDiffer(String none) {
        Dataset people = Datasets.of("id|name|phone", "a|Ann|(614) 555-0142", "b|Ann|" + none);

        assertThat(clusters(byName(people, never("phone")))).containsExactly("ab");
    }

    @ParameterizedTest
    @CsvSource({
        "email,''",
        "email,N/A",
        "email,none@none.com",
        "email,noemail@example.org",
        "ssn,000-00-0000",
        "ssn,999-99-9999",
        "account,0",
        "account,-1",
        "account,TBD",
        "birth_date,1900-01-01"
    })
    void blanksAndPlaceholdersDoNotAgree(String column, String none) {
        Dataset people = Datasets.of("id|name|" + column, "a|Ann|" + none, "b|Bob|" + none);

        assertThat(clusters(byName(people, always(column)))).containsExactly("a", "b");
    }

    @Test
    void rowsThatAgreeJoinAtAnyThresholdAndAreSure() {
        Dataset people =
                Datasets.of("id|name|email", "a|Ann|ann.lee@x.org", "b|Bob|ANN.LEE@x.org", "c|Cy|annlee@x.org");
        MatchResult result = byName(people, always("email"));

        assertThat(clusters(result.decidedAs(result.model().withThreshold(1), WORK)))
                .containsExactly("ab", "c");
        assertThat(result.confidence(result.clusters(), 0.5).ofProfile(people.profileAt(0, 0)))
                .isEqualTo(1);
    }

    @Test
    void withinPartsGroupsAndLeavesBlanksAlone() {
        Dataset people = Datasets.of("id|name|branch", "a|Ann|0", "b|Ann|0", "c|Ann|1", "d|Ann|", "e|Ann|");
        MatchResult result = byName(people, within("branch"));

        assertThat(clusters(result)).containsExactly("ab", "c", "d", "e");
        assertThat(result.rules().warnings()).singleElement().asString().contains("2 rows");
    }

    @Test
    void neverBeatsAlwaysAndARowThatFitsBothGoesToTheLikelier() {
        Dataset couple =
                Datasets.of("id|name|email|born", "a|Ann|lee@x.org|1970", "b|Bob|lee@x.org|1968", "c|Bob|lee@x.org|");
        MatchResult result = byName(couple, always("email").and(never("born")));

        assertThat(clusters(result)).containsExactly("a", "bc");
        assertThat(Conflict.describe(result.conflicts(), couple, 5))
                .singleElement()
                .asString()
                .contains("Ann (a)", "same \"email\"", "differ in \"born\"");
    }

    @Test
    void anAnswerBeatsEveryRule() {
        Dataset people = Datasets.of(
                "id|name|email|born",
                "a|Ann|x@x.org|1970",
                "b|Ann|y@x.org|1971",
                "c|Cy|z@x.org|",
                "d|Di|z@x.org|",
                "e|Ann||1970",
                "f|Ann||1971");
        Constraints answers = new Constraints(
                new long[] {Pair.of(people.profileAt(0, 0), people.profileAt(0, 1))},
                new long[] {Pair.of(people.profileAt(0, 2), people.profileAt(0, 3))});
        MatchResult result = byName(people, always("email").and(never("born"))).boundBy(answers, WORK);

        assertThat(clusters(result)).containsExactly("abef", "c", "d");
        assertThat(result.conflicts()).hasExactlyElementsOfTypes(Conflict.Overruled.class, Conflict.Blocked.class);
    }

    @Test
    void aRuleOnAColumnThatTheDataLacksIsRefused() {
        Dataset people = Datasets.of("id|name", "a|Ann");

        assertThatThrownBy(() -> byName(people, never("born")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("\"born\"");
    }

    @Test
    void aModelFileKeepsItsRules() {
        HardRules rules = within("a").and(never("b")).and(always("c"));

        assertThat(ModelFile.fromJson(ModelFile.toJson(nameModel(rules)), "model")
                        .rules())
                .isEqualTo(rules);
    }

    @Test
    void withinFindsNeighboursThatLookAlikesInOtherGroupsCrowdOut() {
        List<String> rows = new ArrayList<>(List.of("id|first|last|street|branch"));
        for (int branch = 0; branch < 300; branch++) {
            rows.add("a" + branch + "|John|Smith|12 High Street|" + branch);
            rows.add("b" + branch + "|Jon|Smith|12 High Street|" + branch);
        }
        Dataset all = Datasets.of(rows.toArray(String[]::new));
        Dataset people = all.withOnlyFields(Set.of("first", "last", "street"));
        ScoredPairs links = Pipeline.match(people, LinkType.ALL, within("branch"), WORK)
                .scoring()
                .links();

        assertThat(links.pairs())
                .containsExactlyInAnyOrder(IntStream.range(0, 300)
                        .mapToLong(i -> Pair.of(people.profileAt(0, 2 * i), people.profileAt(0, 2 * i + 1)))
                        .toArray());
    }

    @Property(tries = 60, seed = "16")
    void noClusterBreaksARuleAndEveryPartedAgreementIsReported(@ForAll long seed) {
        Random random = new Random(seed);
        Stream<String> rows = IntStream.range(0, 24)
                .mapToObj(row -> row + "|n" + random.nextInt(4) + "|g" + random.nextInt(2) + "|" + maybe(random, "b", 3)
                        + "|" + maybe(random, "e", 12));
        Dataset people = Datasets.of(
                Stream.concat(Stream.of("id|name|group|born|mail"), rows).toArray(String[]::new));
        MatchResult result = byName(people, within("group").and(never("born")).and(always("mail")));
        Clusters clusters = result.clusters();

        for (int a = 0; a < people.size(); a++) {
            for (int b = 0; b < a; b++) {
                if (clusters.together(a, b)) {
                    assertThat(result.rules().verdict(a, b)).isNotEqualTo(Answer.DIFFERENT);
                } else if (result.rules().joiningRule(a, b).isPresent()) {
                    assertThat(result.obstacle(clusters, a, b)).isPresent();
                    assertThat(result.conflicts()).isNotEmpty();
                }
            }
        }
    }

    @Test
    void noRowIsConfidentWhenNothingWasCompared() {
        Dataset noise = Datasets.of("id|remark", "a|one", "b|two")
                .withEachFile(file -> file.withFields((column, use) ->
                        new ColumnUse(use.role(), use.field(), use.notation(), false, Optional.of(FieldType.NOISE))));
        MatchResult result = Pipeline.match(noise, WORK);

        assertThat(result.confidence(result.clusters(), 0.5).ofCluster(0)).isZero();
    }

    private static String maybe(Random random, String prefix, int values) {
        return random.nextInt(3) == 0 ? "" : prefix + random.nextInt(values);
    }

    private static HardRules within(String column) {
        return HardRules.NONE.with(new HardRule(HardRule.Kind.WITHIN, column));
    }

    private static HardRules never(String column) {
        return HardRules.NONE.with(new HardRule(HardRule.Kind.NEVER_IF_DIFFERENT, column));
    }

    private static HardRules always(String column) {
        return HardRules.NONE.with(new HardRule(HardRule.Kind.ALWAYS_IF_SAME, column));
    }

    private static Model nameModel(HardRules rules) {
        return new Model(
                new CosineModel(Map.of("name", 1.0)),
                0.5,
                Linkage.AVERAGE,
                LinkType.ALL,
                Map.of(),
                Optional.empty(),
                rules);
    }

    private static MatchResult byName(Dataset dataset, HardRules rules) {
        return Pipeline.match(dataset, nameModel(rules), WORK);
    }

    private static List<String> clusters(MatchResult result) {
        Groups members = result.clusters().members();
        return IntStream.range(0, members.count())
                .mapToObj(cluster -> Arrays.stream(members.members(cluster))
                        .mapToObj(result.dataset()::id)
                        .sorted()
                        .collect(Collectors.joining()))
                .sorted()
                .toList();
    }
}
