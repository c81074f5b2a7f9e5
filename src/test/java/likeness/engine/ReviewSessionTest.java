package likeness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.evaluate.Confusion;
import likeness.format.data.DataFile;
import likeness.format.table.FileSource;
import likeness.format.table.MemorySource;
import likeness.format.table.Source;
import likeness.index.LinkType;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.project.SetFiles;
import likeness.sample.Customers;
import likeness.store.Role;
import likeness.truth.Answer;
import likeness.truth.Truth;
import likeness.work.Work;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewSessionTest {
    private static final Work WORK = Work.onAllCores();
    private static final Engine ENGINE = Engine.quiet(WORK);
    private static ProfileSet customers;
    private static Truth truth;

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        Customers.inOneFile(1200, 0.3, 11).writeTo(folder);
        SetFiles files;
        try (Stream<Path> written = Files.list(folder)) {
            files = SetFiles.of(written.toList());
        }
        customers = ENGINE.open(files.files(), Corrections.NONE);
        truth = ENGINE.withTruth(customers, Optional.of(new FileSource(files.truth())), Slot.TEST)
                .truth()
                .orElseThrow();
    }

    @Test
    void answersImproveTheClustersAndBindThem() {
        MatchResult unaided = ENGINE.match(customers);

        ReviewSession.Outcome review = ENGINE.review(customers, LinkType.ALL, truth::answer, 15);

        assertThat(review.answers().byPair()).hasSize(15);
        assertThat(Confusion.of(review.result().clusters(), truth).f1())
                .isGreaterThan(Confusion.of(unaided.clusters(), truth).f1());
        Confusion onAnswers =
                Confusion.of(review.result().clusters(), review.answers().labelled());
        assertThat(onAnswers.falseMatches() + onAnswers.missedMatches()).isZero();
        assertThat(review.result().changeFrom(unaided)).isPositive();
    }

    @Test
    void anOracleThatIsAlwaysUnsureIsNeverAskedTwiceAndTeachesNothing() {
        List<Long> asked = new ArrayList<>();

        ReviewSession.Outcome review = ENGINE.review(
                customers,
                LinkType.ALL,
                (left, right) -> {
                    asked.add(Pair.of(left, right));
                    return Answer.UNKNOWN;
                },
                70);

        assertThat(asked).hasSize(70).doesNotHaveDuplicates();
        assertThat(review.result()).isSameAs(ENGINE.match(customers));
    }

    @Test
    void undoReopensTheQuestionAndRestoresTheResult() {
        ReviewSession session = ReviewSession.start(customers);
        long[] questions = session.questions(WORK);

        ReviewSession answered = session.answer(Map.of(questions[0], Answer.SAME));

        assertThat(answered.next(questions)).contains(questions[1]);
        assertThat(answered.undo().next(questions)).contains(questions[0]);
        assertThat(answered.undo().retrain(WORK)).isSameAs(ENGINE.match(customers));
    }

    @Test
    void correctionsBindTheirOwnRowsAndChangeNoScore() {
        MatchResult unaided = ENGINE.match(customers);
        Map<Long, Answer> splits = sureMatchesCalledDifferent(unaided, 12);
        long first = splits.keySet().iterator().next();

        ReviewSession corrected = ReviewSession.start(customers).correct(splits);
        MatchResult result = corrected.retrain(WORK);

        assertThat(result.scoring().links().scores())
                .isEqualTo(unaided.scoring().links().scores());
        assertThat(splits.keySet()).noneMatch(pair -> result.clusters().together(Pair.left(pair), Pair.right(pair)));
        assertThat(corrected
                        .answer(Map.of(first, Answer.SAME))
                        .answers()
                        .teaching()
                        .byPair())
                .isEmpty();
    }

    @Test
    void twoSurprisingAnswersDoNotUndoAGoodResult() {
        MatchResult unaided = ENGINE.match(customers);

        MatchResult result = ReviewSession.start(customers)
                .answer(sureMatchesCalledDifferent(unaided, 2))
                .retrain(WORK);

        assertThat(Confusion.of(result.clusters(), truth).f1())
                .isGreaterThan(Confusion.of(unaided.clusters(), truth).f1() - 0.05);
    }

    private static Map<Long, Answer> sureMatchesCalledDifferent(MatchResult result, int count) {
        ScoredPairs links = result.scoring().links();
        return IntStream.range(0, links.size())
                .filter(link -> links.score(link) > 0.98)
                .limit(count)
                .boxed()
                .collect(Collectors.toMap(link -> links.pairs()[link], link -> Answer.DIFFERENT));
    }

    @Test
    void aTinyFileRunsOutOfQuestions() {
        Source rows = new MemorySource(
                "tiny",
                List.of("entity", "name", "city"),
                List.of(
                        List.of("1", "Anna Berg", "Oslo"),
                        List.of("1", "Ana Berg", "Oslo"),
                        List.of("2", "Anne Borg", "Bergen"),
                        List.of("3", "Tom Lind", "Oslo")));
        ProfileSet tiny = ENGINE.withTruth(
                ENGINE.open(List.of(DataFile.of(rows).withRole("entity", Role.TRUTH)), Corrections.NONE),
                Optional.empty(),
                Slot.TEST);
        Truth known = tiny.truth().orElseThrow();

        ReviewSession.Outcome review = ENGINE.review(tiny, LinkType.ALL, known::answer, 50);

        assertThat(review.answers().byPair()).hasSizeBetween(1, 6);
        assertThat(Confusion.of(review.result().clusters(), known).f1()).isEqualTo(1);
    }
}
