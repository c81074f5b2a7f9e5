package likeness.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.truth.LabelledData;
import org.junit.jupiter.api.Test;

class SampleFilesTest {
    private static final Path FOLDER = Path.of("sample-data");

    /** After changing a generator, run this test with {@code -Dsamples.rewrite}. */
    @Test
    void theCommittedFilesAreWhatTheGeneratorsWrite() throws IOException {
        if (Boolean.getBoolean("samples.rewrite")) {
            SampleFiles.write(SampleFiles.all(), FOLDER);
        }
        SampleFiles.all()
                .forEach((name, text) -> assertThat(FOLDER.resolve(name))
                        .usingCharset(StandardCharsets.UTF_8)
                        .hasContent(text));
    }

    @Test
    void thePaperSetHasThePapersShape() {
        List<PaperSet.Account> training = PaperSet.training().accounts();
        assertThat(training).hasSize(78);
        assertThat(PaperSet.test().accounts()).hasSize(39);
        assertThat(pairs(training).filter(pair -> isMatch(pair))).hasSize(26);
        double[] facts = Stream.concat(training.stream(), PaperSet.test().accounts().stream())
                .mapToDouble(account ->
                        account.facts().values().stream().mapToInt(List::size).sum())
                .toArray();
        double mean = Arrays.stream(facts).average().orElseThrow();
        double variance = Arrays.stream(facts)
                .map(count -> (count - mean) * (count - mean))
                .average()
                .orElseThrow();
        assertThat(mean).isCloseTo(14.5, within(0.5));
        assertThat(Math.sqrt(variance)).isCloseTo(11.1, within(1.5));
    }

    @Test
    void bothPaperSetsHoldTheHardCases() {
        for (PaperSet set : List.of(PaperSet.training(), PaperSet.test())) {
            assertThat(pairs(set.accounts()))
                    .as("a match that shows only through a third profile")
                    .anyMatch(pair -> isMatch(pair)
                            && !shareAValue(pair.get(0), pair.get(1))
                            && set.accounts().stream()
                                    .anyMatch(third ->
                                            third.entity().equals(pair.get(0).entity())
                                                    && pair.stream().allMatch(account -> shareAValue(account, third))));
            assertThat(pairs(set.accounts()))
                    .as("namesakes")
                    .anyMatch(pair -> !isMatch(pair) && agree(pair, "firstname") && agree(pair, "lastname"));
            assertThat(set.accounts())
                    .as("one value under two labels")
                    .anyMatch(account ->
                            values(account).distinct().count() < values(account).count());
        }
    }

    @Test
    void customersComeInAnySizeAndShareOfDuplicates() {
        assertThat(Customers.inOneFile(300, 0, 5).labelled().truth().matches()).isZero();
        LabelledData data = Customers.inTwoFiles(500, 0.02, 5).labelled();
        assertThat(data.dataset().size()).isEqualTo(500);
        assertThat(Arrays.stream(data.truth().linked(500).numbered()).distinct())
                .hasSize(490);
    }

    private static Stream<List<PaperSet.Account>> pairs(List<PaperSet.Account> accounts) {
        return IntStream.range(0, accounts.size())
                .boxed()
                .flatMap(i -> accounts.subList(0, i).stream().map(other -> List.of(other, accounts.get(i))));
    }

    private static boolean isMatch(List<PaperSet.Account> pair) {
        return pair.get(0).entity().equals(pair.get(1).entity());
    }

    private static boolean agree(List<PaperSet.Account> pair, String field) {
        List<String> values = pair.get(0).facts().get(field);
        return values != null && values.equals(pair.get(1).facts().get(field));
    }

    private static boolean shareAValue(PaperSet.Account a, PaperSet.Account b) {
        return !Collections.disjoint(values(a).toList(), values(b).toList());
    }

    private static Stream<String> values(PaperSet.Account account) {
        return account.facts().values().stream().flatMap(List::stream);
    }
}
