package likeness.engine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import likeness.format.data.AnswerFile;
import likeness.format.export.ReviewSheet;
import likeness.format.table.FileSource;
import likeness.format.table.Source;
import likeness.match.MatchResult;
import likeness.project.Export;
import likeness.project.MatchJob;
import likeness.project.ModelChoice;
import likeness.review.rulings.Rulings;
import likeness.work.InputException;
import likeness.work.Work;

/** Sends doubtful pairs out on a review sheet, and takes answers back into a job. */
public final class HandRound {
    private HandRound() {}

    /** A job with more answers, and the file that they came from. */
    public record Answered(MatchJob job, AnswerFile file) {}

    /** Adds the answers of a filled sheet or of labelled pairs. They teach a model that comes from the data. */
    static Answered bringBack(ProfileSet set, MatchJob job, Source source, Consumer<String> warnings, Work work) {
        AnswerFile file = AnswerFile.read(source, set.dataset(), work);
        file.warnings().forEach(warnings);
        Rulings rulings = set.review(job.rulings()).answer(file, warnings).rulings();
        boolean teaches = job.model() instanceof ModelChoice.FromData && !rulings.equals(job.rulings());
        return new Answered(job.withRulings(rulings).withModel(teaches ? ModelChoice.FROM_DATA : job.model()), file);
    }

    static void sendOut(Outcome outcome, Export export, Work work) {
        export.file().filter(Files::isRegularFile).ifPresent(file -> spareAnswers(file, outcome, work));
        MatchResult result = outcome.result();
        long[] pairs = outcome.data()
                .review(outcome.job().rulings())
                .linking(result.model().linkType())
                .batch(result, outcome.job().model() instanceof ModelChoice.FromData, export.questions(), work);
        ReviewSheet.write(export.sink(), outcome.data().dataset(), pairs, work);
    }

    /** Someone may have filled in the last sheet where it lay, and that work must not be written over. */
    private static void spareAnswers(Path file, Outcome outcome, Work work) {
        if (AnswerFile.holdsOthers(
                FileSource.of(file),
                outcome.data().dataset(),
                outcome.answers().byPair().keySet(),
                work)) {
            throw new InputException(file + " holds answers that have not been brought back, so it is not replaced. "
                    + "Bring them back first, on the Review page or with --answers, or move that file away.");
        }
    }
}
