package likeness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.format.data.Sample;
import likeness.format.model.ModelFile;
import likeness.learn.Model;
import likeness.project.MatchJob;
import likeness.project.ModelChoice;
import likeness.truth.Answer;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class MatchJobTest {
    private final Work work = Work.onThreads(2);
    private final Engine engine = Engine.quiet(work);

    @Test
    void aLearnedModelThatWasKeptGivesWhatLearningGave() {
        ProfileSet set = engine.open(Sample.CUSTOMERS.files(), Corrections.NONE);
        ReviewSession review = ReviewSession.start(set);
        long[] questions = review.questions(work);
        review = review.answer(Map.of(questions[0], Answer.SAME)).answer(Map.of(questions[1], Answer.DIFFERENT));
        for (MatchJob job : List.of(MatchJob.PLAIN, MatchJob.PLAIN.withRulings(review.rulings()))) {
            Outcome learned = engine.carryOut(set, job);
            Model saved = ModelFile.fromJson(ModelFile.toJson(learned.result().model()), "saved");
            Outcome again = engine.carryOut(set, job.withModel(new ModelChoice.FromData(Optional.of(saved))));

            assertThat(again.clusters().clusterOf())
                    .isEqualTo(learned.clusters().clusterOf());
            assertThat(again.result().scoring().links().scores())
                    .isEqualTo(learned.result().scoring().links().scores());
        }
    }
}
