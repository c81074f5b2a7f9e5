package likeness.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import likeness.format.data.OpenedTruth;
import likeness.format.export.Exports;
import likeness.format.model.ModelFile;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.review.ActiveLearner;
import likeness.review.SimulatedOracle;
import likeness.store.Dataset;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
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

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        if (questions < 0) {
            throw new InputException("--questions must be 0 or more, not " + questions + ".");
        }
        Outputs.apartFrom(data.files).andFrom(List.of(truthFile)).check(out).check(asked);
        Work work = terminal.work();
        OpenedTruth opened = data.open(terminal).withTestTruth(Optional.of(FileSource.of(truthFile)), work);
        terminal.warn(opened.warnings());
        Dataset dataset = opened.data().dataset();

        SimulatedOracle played = SimulatedOracle.play(ActiveLearner.of(dataset, work), opened.truth(), questions, work);
        ModelFile.write(out, played.round().matching().model());
        if (asked != null) {
            Exports.labelledPairs(new FileSink(asked), dataset, played.answers(), work);
        }
        terminal.print(
                "Asked %s: %,d same, %,d different, %,d that the truth does not know.",
                Wording.count(played.asked().length, "question"),
                played.answers().matches(),
                played.answers().known() - played.answers().matches(),
                played.asked().length - played.answers().known());
        if (played.asked().length < questions) {
            terminal.print("The review is done: nothing is left to ask.");
        }
        terminal.print("Wrote %s.", out);
    }
}
