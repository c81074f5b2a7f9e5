package likeness.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.sample.Customers;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.text.FoldedWords;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairComparerTest {
    private static PairComparer firstFieldOf(String header, String a, String b) {
        Dataset dataset = Datasets.of("id|" + header, "a|" + a, "b|" + b);
        PairComparer comparer =
                new PairComparer(new EncodedProfiles(dataset, Schema.plain(dataset), Work.onThreads(1)));
        comparer.moveTo(0, 1);
        comparer.nextField();
        return comparer;
    }

    @Test
    void aFullNameMeetsTheJoinedPartsOfAnother() {
        Dataset dataset = Datasets.of("id|full name|given name|surname", "a|Mary Oakden||", "b||Mary|Oakden");
        PairComparer comparer = new PairComparer(new EncodedProfiles(dataset, Schema.of(dataset), Work.onThreads(1)));
        comparer.moveTo(0, 1);
        comparer.nextField();
        assertThat(comparer.agreement()).isEqualTo(Agreement.SAME);
    }

    @ParameterizedTest
    @CsvSource({
        "Müller,MULLER,SAME",
        "O'Neil,oneil,SAME",
        "Thomas,Thomaas,SIMILAR",
        "T.,Thomas,SIMILAR",
        "Anna Maria,Maria,SIMILAR",
        "Anna,Olga,DIFFERENT",
        "12,1234,DIFFERENT",
        "Anna,N/A,MISSING",
        "000-000-0000,0000000000,MISSING",
        "Ann;Olga,Berta;Olga,SAME",
        "A+,A-,DIFFERENT",
        "<5,>5,DIFFERENT",
        "5%,$5,DIFFERENT",
        "Иван,Олег,DIFFERENT",
        "王伟,李娜,DIFFERENT"
    })
    void saysHowTwoValuesStand(String a, String b, Agreement expected) {
        assertThat(firstFieldOf("name", a, b).agreement()).isEqualTo(expected);
    }

    @Test
    void aNegativeNumberKeepsItsSign() {
        PairComparer pair = firstFieldOf("latitude", "-33.86", "33.86");

        assertThat(pair.isEqual()).isFalse();
        assertThat(List.of(pair.leftValue().number(), pair.rightValue().number()))
                .containsExactlyInAnyOrder(-33.86f, 33.86f);
    }

    @Test
    void valuesWithOneHashAreStillUnequal() {
        Map<Integer, String> byHash = new HashMap<>();
        FoldedWords words = new FoldedWords();
        Random random = new Random(1);
        String value;
        do {
            value = Long.toString(random.nextLong() >>> 1, 36);
            words.fold(value);
        } while (byHash.putIfAbsent((int) words.hash(), value) == null);

        PairComparer pair = firstFieldOf("code", value, byHash.getOrDefault((int) words.hash(), ""));

        assertThat(pair.leftValue().hash()).isEqualTo(pair.rightValue().hash());
        assertThat(pair.agreement()).isEqualTo(Agreement.DIFFERENT);
        assertThat(pair.whole().words().shared()).isZero();
    }

    @Test
    void noTwoChineseCharactersCountAsOne() {
        for (int other = '王' + 1; other < '王' + 300; other++) {
            PairComparer pair = firstFieldOf("name", "王", Character.toString(other));

            assertThat(pair.spelling().edits()).isOne();
            assertThat(pair.overlaps().trigrams().cosine()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"王小明,王晓明,1", "王小明,王明小,1", "欧阳娜娜,司马相如,4", "𠮷田,吉田,1", "Ivan,Иvan,1", "Иванов,Иванова,1"})
    void editsCountCharactersInAnyScript(String a, String b, int edits) {
        assertThat(firstFieldOf("name", a, b).spelling().edits()).isEqualTo(edits);
    }

    @Test
    void latinTrigramsMeetAmongOtherScripts() {
        assertThat(firstFieldOf("name", "Toyota 豊田", "Toyota")
                        .overlaps()
                        .trigrams()
                        .containment())
                .isGreaterThan(0.7f);
    }

    @Property(tries = 20, seed = "4")
    void aFieldAmongHundredsIsMeasuredAsIfAlone(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words = List.of("aaaa", "bbbb", "cccc", "");
        List<List<String>> rows = Stream.generate(() ->
                        random.ints(140, 0, words.size()).mapToObj(words::get).toList())
                .limit(3)
                .toList();
        String header = IntStream.range(100, 240).mapToObj(field -> "f" + field).collect(Collectors.joining("|"));
        Dataset dataset =
                Datasets.of(Stream.concat(Stream.of(header), rows.stream().map(row -> String.join("|", row)))
                        .toArray(String[]::new));
        PairComparer pair = new PairComparer(new EncodedProfiles(dataset, Schema.plain(dataset), Work.onThreads(1)));

        for (int[] profiles : new int[][] {{0, 1}, {0, 2}, {1, 2}}) {
            for (pair.moveTo(profiles[0], profiles[1]); pair.nextField(); ) {
                if (pair.onBothSides()) {
                    assertThat(pair.overlaps().trigrams().cosine()).isEqualTo(pair.isEqual() ? 1 : 0);
                    assertThat(pair.overlaps().words().cosine()).isEqualTo(pair.isEqual() ? 1 : 0);
                }
            }
        }
    }

    @Test
    void swappedFieldsShowInTheWholeProfileOnly() {
        PairComparer swapped = firstFieldOf("first|last", "Irene|Black", "Black|Irene");

        assertThat(swapped.overlaps().trigrams().cosine()).isZero();
        assertThat(swapped.whole().trigrams().cosine()).isEqualTo(1);
        assertThat(swapped.whole().words().cosine()).isEqualTo(1);
    }

    @Test
    void aModelNumberMeetsItselfWithoutItsDash() {
        assertThat(firstFieldOf("title", "Sony TCX-905 deck", "tcx905 by Sony")
                        .overlaps()
                        .digitWords()
                        .containment())
                .isEqualTo(1);
    }

    @Property(tries = 20, seed = "2")
    void overlapsDependNeitherOnTheOrderNorOnEarlierPairs(@ForAll long seed) {
        Dataset dataset = Customers.inOneFile(40, 0.4, seed).labelled().dataset();
        EncodedProfiles profiles = new EncodedProfiles(dataset, Schema.plain(dataset), Work.onThreads(1));
        PairComparer used = new PairComparer(profiles);
        for (int other = 1; other < 8; other++) {
            PairComparer fresh = new PairComparer(profiles);
            used.moveTo(0, other);
            fresh.moveTo(other, 0);
            assertThat(figures(used)).isEqualTo(figures(fresh));
        }
    }

    private static List<Float> figures(PairComparer pair) {
        List<Float> figures = new ArrayList<>(
                List.of(pair.whole().trigrams().cosine(), pair.whole().words().cosine()));
        while (pair.nextField()) {
            if (pair.onBothSides()) {
                figures.addAll(List.of(
                        pair.overlaps().trigrams().cosine(),
                        pair.overlaps().words().containment()));
            }
        }
        return figures;
    }
}
