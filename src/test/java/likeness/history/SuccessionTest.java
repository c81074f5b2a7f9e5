package likeness.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.pairs.Pair;
import likeness.review.rulings.Lapse;
import likeness.review.rulings.ProfileFinder;
import likeness.review.rulings.Rulings;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.truth.Answer;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuccessionTest {
    private static final Work WORK = Work.onThreads(1);
    private static final String HEADER = "id,first_name,last_name,email,street,city,birth_date";
    private static final List<String> PEOPLE = List.of(
            "a,Ingrid,Solberg,ingrid@fjord.example,4 Harbour Road,Bergen,1961-03-14",
            "b,Tomasz,Wojcik,tw77@poczta.example,19 Mill Lane,Leeds,1977-11-02",
            "c,Amara,Okafor,amara.o@post.example,230 Station Street,Bristol,1990-06-25",
            "d,Kenji,Watanabe,kenji@mail.example,7 Cedar Close,York,1984-01-30",
            "e,Lucia,Ferrari,lferrari@posta.example,55 Abbey Walk,Derby,1955-08-09",
            "f,Omar,Haddad,haddad@web.example,81 Queens Parade,Hull,2001-12-17");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "a,Ingird,Solberg,ingrid@fjord.example,4 Harbour Road,Bergen,1961-03-14; true",
                "a,Ingrid,Solberg,solberg61@new.example,310 Park Avenue,Oslo,1961-03-14; true",
                "a,Ingrid,Lindqvist,ingrid@fjord.example,4 Harbour Road,Bergen,1961-03-14; true",
                "a,Ingrid,Solberg,,,,; true",
                "a,Petra,Novak,pn@else.example,12 Elm Grove,Bergen,1988-07-21; false",
                "a,Magnus,Solberg,magnus@fjord.example,4 Harbour Road,Bergen,1958-10-27; false",
                "a,Magnus,Solberg,magnus@fjord.example,4 Harbour Road,Bergen,1961-03-14; false",
                "a,Ingrid,Solberg,is@other.example,310 Park Avenue,Oslo,1999-12-28; false"
            })
    void anIdIsFollowedThroughAnEditButNotToAHousemateOrANamesake(String row, boolean isSame) throws IOException {
        Dataset before = list("jan.csv", PEOPLE);
        Dataset now = list(
                "feb.csv",
                Stream.concat(Stream.of(row), PEOPLE.stream().skip(1)).toList());
        ProfileFinder finder = new ProfileFinder(before);
        Rulings rulings = Rulings.NONE.with(
                Map.of(Pair.of(before.profileAt(0, 0), before.profileAt(0, 1)), Answer.DIFFERENT), finder);

        assertThat(changes(before, "a b c d e f", now, "a b c d e f"))
                .isEqualTo(isSame ? List.of() : List.of("a ADDED", "a REMOVED"));
        assertThat(rulings.on(new ProfileFinder(now)).decided()).hasSize(isSame ? 1 : 0);
        assertThat(Lapse.of(rulings, new ProfileFinder(now)))
                .hasSize(isSame ? 0 : 1)
                .allSatisfy(
                        lapse -> assertThat(lapse.sentence()).contains("a of jan.csv", "b of jan.csv", "someone else"));
    }

    @Test
    void eachKindOfChangeIsNamed() throws IOException {
        Dataset list = list("jan.csv", PEOPLE);
        Dataset fewer = list("feb.csv", PEOPLE.subList(0, 5));

        assertThat(changes(list, "ab c de f", fewer, "abc de")).containsExactly("c MERGED", "f REMOVED");
        assertThat(changes(list, "abc de f", fewer, "ab c de")).containsExactly("c SPLIT", "f REMOVED");
        assertThat(changes(fewer, "abc de", list, "ab cde f")).containsExactly("c MOVED", "f ADDED");
    }

    @Test
    void rowsThatWereNumberedAnewAreFollowedByTheirValues() throws IOException {
        List<String> shifted = IntStream.range(1, 6)
                .mapToObj(row -> (char) ('a' + row - 1) + PEOPLE.get(row).substring(1))
                .toList();

        assertThat(changes(list("jan.csv", PEOPLE), "a b c d e f", list("feb.csv", shifted), "a b c d e"))
                .containsExactly("a REMOVED");
    }

    @Test
    void filesThatShareIdsAreToldApartThoughBothAreRenamedAndSwapped() throws IOException {
        List<String> others = IntStream.range(0, 3)
                .mapToObj(row -> (char) ('a' + row) + PEOPLE.get(row + 3).substring(1))
                .toList();
        Dataset before = open(write("crm-jan.csv", PEOPLE.subList(0, 3)), write("shop-jan.csv", others));
        Dataset now = open(write("shop-feb.csv", others), write("crm-feb.csv", PEOPLE.subList(0, 3)));
        Clusters apart = Clusters.of(IntStream.range(0, 6).toArray());
        Succession succession = after(first(before, apart), now);

        assertThat(succession
                        .changes(apart, succession.idsOf(apart, 0))
                        .orElseThrow()
                        .all())
                .isEmpty();
    }

    @Property(tries = 50, seed = "3")
    void howeverTheClustersChangeIdsAreDistinctAndInheritedOrNew(@ForAll long seed) throws IOException {
        Path file = Files.createTempFile("likeness", ".csv");
        Dataset list = open(new MonthlyList(30, seed).write(file, true));
        Files.delete(file);
        Random random = new Random(seed);
        Clusters before = randomClusters(random);
        Clusters now = randomClusters(random);
        Succession succession = after(first(list, before), list);
        ClusterIds ids = succession.idsOf(now, 0);

        assertThat(succession.idsOf(before, 0).ofCluster())
                .isEqualTo(ClusterIds.fresh(before).ofCluster());
        assertThat(ids.ofCluster()).doesNotHaveDuplicates();
        for (int cluster = 0; cluster < now.count(); cluster++) {
            int id = ids.of(cluster);
            assertThat(id > before.count()
                            || Arrays.stream(now.members().members(cluster))
                                    .anyMatch(profile -> before.of(profile) + 1 == id))
                    .isTrue();
        }
    }

    private static Clusters randomClusters(Random random) {
        int count = 1 + random.nextInt(20);
        return Clusters.of(IntStream.range(0, 30)
                .map(profile -> profile < count ? profile : random.nextInt(count))
                .toArray());
    }

    private static List<String> changes(Dataset before, String groupsBefore, Dataset now, String groupsNow) {
        Succession succession = after(first(before, clusters(before, groupsBefore)), now);
        Clusters clusters = clusters(now, groupsNow);
        return succession.changes(clusters, succession.idsOf(clusters, 0)).orElseThrow().all().stream()
                .map(change -> change.id() + " " + change.kind())
                .toList();
    }

    private static Ledger first(Dataset dataset, Clusters clusters) {
        Ledger ledger = Ledger.first(dataset, Roster.of(dataset, WORK), clusters, ClusterIds.fresh(clusters));
        return new Ledger(0, ledger.rows(), ledger.clusterIds(), ledger.formerIds(), ledger.highest());
    }

    private static Succession after(Ledger ledger, Dataset now) {
        return new Succession(ledger, now, Schema.of(now), Roster.of(now, WORK), WORK);
    }

    /** Each word of {@code groups} is a cluster, and each letter an id. */
    private static Clusters clusters(Dataset dataset, String groups) {
        return Clusters.of(IntStream.range(0, dataset.size())
                .map(profile -> (int) groups.substring(0, groups.indexOf(dataset.id(profile)))
                        .chars()
                        .filter(c -> c == ' ')
                        .count())
                .toArray());
    }

    private Dataset list(String name, List<String> rows) throws IOException {
        return open(write(name, rows));
    }

    private Path write(String name, List<String> rows) throws IOException {
        return Files.writeString(folder.resolve(name), HEADER + "\n" + String.join("\n", rows) + "\n");
    }

    private static Dataset open(Path... files) {
        return OpenedData.read(Arrays.stream(files).map(DataFile::of).toList(), WORK)
                .dataset();
    }
}
