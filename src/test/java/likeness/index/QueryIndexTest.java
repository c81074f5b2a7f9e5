package likeness.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.compare.Agreement;
import likeness.compare.EncodedQuery;
import likeness.compare.Idf;
import likeness.compare.PairComparer;
import likeness.sample.Customers;
import likeness.schema.Schema;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.FieldValue;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.Notation;
import likeness.work.InputException;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class QueryIndexTest {
    private static final Work WORK = Work.onAllCores();
    private static final Dataset CUSTOMERS =
            Customers.inOneFile(3000, 0.3, 1).labelled().dataset();
    private static final QueryIndex OF_CUSTOMERS = indexOf(CUSTOMERS);

    private static QueryIndex indexOf(Dataset dataset) {
        return new QueryIndex(dataset, Schema.plain(dataset), WORK);
    }

    private static int[] find(QueryIndex index, FieldValue... values) {
        return index.candidates(index.encode(List.of(values)));
    }

    private static FieldValue[] withTypo(int profile, long seed) {
        Random random = new Random(seed);
        FieldValue[] values = CUSTOMERS.profile(profile).fieldValues().toArray(FieldValue[]::new);
        int mistyped = random.nextInt(values.length);
        StringBuilder text = new StringBuilder(values[mistyped].value());
        text.setCharAt(random.nextInt(text.length()), (char) ('a' + random.nextInt(26)));
        values[mistyped] = new FieldValue(values[mistyped].field(), text.toString());
        return values;
    }

    @Property(tries = 500, seed = "1")
    void aRowWithOneTypoFindsThatRow(@ForAll @IntRange(max = 2999) int profile, @ForAll long seed) {
        assertThat(find(OF_CUSTOMERS, withTypo(profile, seed))).contains(profile);
    }

    @Test
    void manyThreadsGetTheAnswersThatOneDoes() {
        List<List<List<Integer>>> answers = Stream.of(1, 8)
                .map(threads -> Work.onThreads(threads)
                        .map(
                                "Asking",
                                1000,
                                profile -> Arrays.stream(find(OF_CUSTOMERS, withTypo(profile, profile)))
                                        .boxed()
                                        .toList()))
                .toList();

        assertThat(answers.get(1)).isEqualTo(answers.get(0));
    }

    @Test
    void aUniqueValueOrWordIsEnoughInAListTooLongForTrigrams() {
        Stream<String> rows =
                IntStream.range(0, 60_000).mapToObj(row -> row + "|user" + row + "|Flat f" + row + " Mill Road");
        Dataset list =
                Datasets.of(Stream.concat(Stream.of("id|login|street"), rows).toArray(String[]::new));
        QueryIndex index = indexOf(list);

        assertThat(find(index, new FieldValue("login", "USER-4711"))).containsExactly(Datasets.find(list, "4711"));
        assertThat(find(index, new FieldValue("street", "f815, Mill Rd"))).startsWith(Datasets.find(list, "815"));
        assertThat(find(index, new FieldValue("login", "nobody"))).isEmpty();
    }

    @Test
    void aQueryIsComparedInTheNotationAndByTheFrequenciesOfTheList() {
        ProfileFile file =
                Datasets.file("list", List.of("name|born|town", "Thomas|24/06/1971|Leeds", "Olga|13/01/1980|York"));
        List<ColumnUse> uses = new ArrayList<>(file.uses());
        uses.set(1, new ColumnUse(Role.FACT, "born", Notation.DAY_FIRST, false, Optional.empty()));
        Dataset visible = Datasets.of(new ProfileFile(file.table(), uses));
        QueryIndex index = indexOf(visible);
        EncodedQuery query = index.encode(List.of(
                new FieldValue("Name", "Thomaas"), new FieldValue("town", "N/A"), new FieldValue("born", "24.6.71")));
        PairComparer comparer = new PairComparer(index.profiles());

        comparer.moveTo(query, index.candidates(query)[0]);

        assertThat(comparer.nextField()).isTrue();
        assertThat(comparer.agreement()).isEqualTo(Agreement.SAME);
        assertThat(comparer.leftValue().idf()).isEqualTo(new Idf(2).level(2));
        assertThat(comparer.nextField()).isTrue();
        assertThat(comparer.agreement()).isEqualTo(Agreement.SIMILAR);
        assertThat(comparer.nextField()).isTrue();
        assertThat(comparer.agreement()).isEqualTo(Agreement.MISSING);
    }

    @Test
    void anEmptyQueryOrListHasNoCandidates() {
        assertThat(find(OF_CUSTOMERS)).isEmpty();
        assertThat(find(indexOf(Datasets.of("name")), new FieldValue("name", "Ann")))
                .isEmpty();
    }

    @Test
    void aFieldThatTheListLacksIsNamed() {
        assertThatThrownBy(() -> find(OF_CUSTOMERS, new FieldValue("shoe size", "42")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("\"shoe size\"");
    }
}
