package likeness.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import likeness.format.data.OpenedData;
import likeness.format.model.ModelFile;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.text.Wording;

/** A saved model and the data to apply it to. */
record ModelAndData(Model model, OpenedData data) {
    /** Reads both at once, since each keeps a core busy for a while, and prints the warnings. */
    static ModelAndData open(Path modelFile, Overrides overrides, DataOptions files, Terminal terminal) {
        CompletableFuture<Model> reading =
                CompletableFuture.supplyAsync(() -> overrides.applyTo(ModelFile.read(modelFile)));
        OpenedData data = files.open(terminal);
        Model model = reading.join();
        List<String> unseen = MatchResult.unseenFields(model, data.dataset());
        if (!unseen.isEmpty()) {
            terminal.warn(List.of("The model was not trained on " + Wording.quoteAll(unseen) + ", and gives "
                    + (unseen.size() == 1 ? "it" : "them") + " no weight."));
        }
        return new ModelAndData(model, data);
    }
}
