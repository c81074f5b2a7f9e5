package likeness.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import likeness.experiment.Matching;
import likeness.io.ModelFile;
import likeness.io.Wording;
import likeness.io.data.OpenedData;
import likeness.training.Matcher;

/** A saved model and the data to apply it to. */
record ModelAndData(Matcher matcher, OpenedData data) {
    /** Reads both at once, since each keeps a core busy for a while, and prints the warnings. */
    static ModelAndData open(Path model, Overrides overrides, DataOptions files, Terminal terminal) {
        CompletableFuture<Matcher> reading =
                CompletableFuture.supplyAsync(() -> overrides.applyTo(ModelFile.read(model)));
        OpenedData data = files.open(terminal);
        Matcher matcher = reading.join();
        List<String> unseen = Matching.unseenLabels(matcher, data.dataset());
        if (!unseen.isEmpty()) {
            terminal.warn(List.of("The model was not trained on " + Wording.quoteAll(unseen) + ", and gives "
                    + (unseen.size() == 1 ? "it" : "them") + " no weight."));
        }
        return new ModelAndData(matcher, data);
    }
}
