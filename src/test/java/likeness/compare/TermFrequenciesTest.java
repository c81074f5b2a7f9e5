package likeness.compare;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class TermFrequenciesTest {
    @Test
    void uniqueValuesNeverPassForRepeatedOnesOrPlaceholders() {
        Stream<String> rows = IntStream.range(0, 100_000).mapToObj(row -> "user" + row + "|town" + row % 500);
        Dataset dataset =
                Datasets.of(Stream.concat(Stream.of("login|town"), rows).toArray(String[]::new));
        EncodedProfiles profiles = new EncodedProfiles(dataset, Schema.plain(dataset), Work.onAllCores());
        ValueCursor login = new ValueCursor();

        assertThat(IntStream.range(0, profiles.size()).filter(profile -> {
                    login.moveTo(profiles, profile);
                    return login.idf() < Idf.UNIQUE || login.wordIdf(0) < Idf.UNIQUE || login.isPlaceholder();
                }))
                .isEmpty();
    }

    @Test
    void millionsOfTermsKeepTheirOwnCounts() {
        long[] terms = new Random(1)
                .longs(2_000_000, 0, 1L << TermCounts.HASH_BITS)
                .sorted()
                .distinct()
                .toArray();
        TermCounts counts = new TermCounts(TermCounts.HASH_BITS);

        counts.addAll(LongArrayList.wrap(terms, 1000));
        counts.addAll(LongArrayList.wrap(terms));

        int[] found = counts.ofAll(LongArrayList.wrap(terms));
        assertThat(IntStream.range(0, terms.length).filter(term -> found[term] != (term < 1000 ? 2 : 1)))
                .isEmpty();
        assertThat(counts.of(terms[0] - 1)).isZero();
    }
}
