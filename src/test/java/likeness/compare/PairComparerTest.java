package likeness.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import likeness.sample.Customers;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairComparerTest {
    private static PairComparer firstFieldOf(String header, String a, String b) {
        Dataset dataset = Datasets.of("id|" + header, "a|" + a, "b|" + b);
        PairComparer comparer = new PairComparer(new EncodedProfiles(dataset, Work.onThreads(1)));
        comparer.moveTo(0, 1);
        comparer.nextField();
        return comparer;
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
        "Иван,Олег,DIFFERENT",
        "王伟,李娜,DIFFERENT"
    })
    void saysHowTwoValuesStand(String a, String b, Agreement expected) {
        assertThat(firstFieldOf("name", a, b).agreement()).isEqualTo(expected);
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
        EncodedProfiles profiles = new EncodedProfiles(
                Customers.inOneFile(40, 0.4, seed).labelled().dataset(), Work.onThreads(1));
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
