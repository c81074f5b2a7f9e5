package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.format.FileTest;
import likeness.schema.Pool;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WideTablesTest extends FileTest {
    private static final int PEOPLE = 120;
    private static final int COPIES = 20;
    private static final int QUESTIONS = 300;

    @ParameterizedTest
    @CsvSource({"true, 0.2", "true, 1", "false, 0.2"})
    void hundredsOfAnswersNeitherHideCopiesNorInventThem(boolean hasNames, double changed) {
        Dataset dataset = survey(hasNames, changed);
        Clusters clusters = Pipeline.match(dataset, work).clustersAt(0.5);
        assertThat(clusters.count()).isEqualTo(PEOPLE);
        for (int copy = 0; copy < COPIES; copy++) {
            assertThat(clusters.of(dataset.inFileOrder(PEOPLE + copy)))
                    .isEqualTo(clusters.of(dataset.inFileOrder(copy)));
        }
    }

    @Test
    void thePoolIsOnePartOfAnExplanation() {
        Dataset dataset = survey(true, 0.2);
        assertThat(Pipeline.match(dataset, work)
                        .scoring()
                        .explain(dataset.inFileOrder(0), dataset.inFileOrder(PEOPLE))
                        .parts())
                .hasSizeLessThan(8)
                .anyMatch(part -> part.detail().endsWith("together with 299 more columns"));
    }

    @Test
    void onlyLargeCrowdsOfOneTypeArePooled() {
        assertThat(new Schema(EntityKind.PERSON, Collections.nCopies(19, FieldType.CATEGORY)).pool())
                .isEqualTo(Pool.NONE);
        assertThat(new Schema(EntityKind.PERSON, Collections.nCopies(30, FieldType.PHONE))
                        .pool()
                        .fields())
                .hasSize(27);
        assertThat(Schema.plain(survey(true, 0)).pool()).isEqualTo(Pool.NONE);
    }

    /** The last rows are the first again, with this share of the questions answered anew. */
    private Dataset survey(boolean hasNames, double changed) {
        StringBuilder text = new StringBuilder(hasNames ? "id,email,phone" : "id");
        IntStream.range(0, QUESTIONS).forEach(question -> text.append(",q").append(question));
        SplittableRandom anew = new SplittableRandom(-1);
        for (int row = 0; row < PEOPLE + COPIES; row++) {
            SplittableRandom person = new SplittableRandom(row % PEOPLE);
            text.append('\n').append(row);
            if (hasNames) {
                text.append(",%s@example.org,%d"
                        .formatted(
                                Long.toString(person.nextLong(1L << 40), 36),
                                person.nextLong(2_002_000_000L, 9_000_000_000L)));
            }
            for (int question = 0; question < QUESTIONS; question++) {
                int answer = person.nextInt(1, 6);
                text.append(',').append(row >= PEOPLE && anew.nextDouble() < changed ? anew.nextInt(1, 6) : answer);
            }
        }
        return open(text.toString()).dataset();
    }
}
