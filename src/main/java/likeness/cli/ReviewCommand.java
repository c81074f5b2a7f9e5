package likeness.cli;

import java.nio.file.Path;
import java.util.List;
import likeness.engine.Choices;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.ReviewSession;
import likeness.format.export.Exports;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.index.LinkType;
import likeness.review.rulings.Answers;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Learns from the data and a few questions, which a truth file answers as a user would.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReviewCommand implements Runnable {
    @Option(
            names = "--answers-from",
            required = true,
            paramLabel = "FILE",
            description = "The truth that answers. Only the pairs asked about are looked up in it.")
    Path truthFile;

    @Option(
            names = "--questions",
            required = true,
            paramLabel = "N",
            description = "How many questions to ask at most.")
    int questions;

    @Option(names = "--out", required = true, paramLabel = "MODEL.json", description = "Where to write the model.")
    Path out;

    @Option(names = "--asked", paramLabel = "A.csv", description = "Where to write the answers, as labelled pairs.")
    @Nullable
    Path asked;

    @Option(
            names = "--links",
            paramLabel = "NAME",
            description = "all, across or one-to-one: which rows may match (default: all).")
    String links = "all";

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        if (questions < 0) {
            throw new InputException("--questions must be 0 or more, not " + questions + ".");
        }
        LinkType linkType = Choices.parse(LinkType.class, "--links", links);
        Outputs.apartFrom(data.paths()).andFrom(List.of(truthFile)).check(out).check(asked);
        Engine engine = terminal.engine();
        ProfileSet set = data.open(terminal);
        SchemaListing.print(set, terminal);

        ReviewSession.Outcome review =
                engine.review(set, linkType, engine.oracle(set, FileSource.of(truthFile)), questions);
        Answers answers = review.answers();
        Engine.saveModel(out, review.result().model());
        if (asked != null) {
            Exports.labelledPairs(new FileSink(asked), set.dataset(), answers.labelled(), terminal.work());
        }

        terminal.print(
                "Asked %s: %,d same, %,d different, %,d that the truth does not know.",
                Wording.count(answers.byPair().size(), "question"),
                answers.count(Answer.SAME),
                answers.count(Answer.DIFFERENT),
                answers.count(Answer.UNKNOWN));
        if (answers.byPair().size() < questions) {
            terminal.print("The review is done: nothing is left to ask.");
        }
        terminal.print("Wrote %s.", out);
    }
}
