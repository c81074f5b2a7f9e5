package likeness.cli;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.learn.Model;
import likeness.match.ModelFields;

/** A saved model, lined up with the data to apply it to. */
record ModelAndData(ModelFields fields, ProfileSet data) {
    /** Reads both at once, since each keeps a core busy for a while, and prints the warnings. */
    static ModelAndData open(Path modelFile, Overrides overrides, DataOptions files, Terminal terminal) {
        CompletableFuture<Model> reading = CompletableFuture.supplyAsync(
                () -> overrides.applyTo(Engine.loadModel(modelFile)),
                task -> new Thread(task, "likeness-model").start());
        ProfileSet data = files.open(terminal);
        ModelFields fields = terminal.engine().lineUp(data, reading.join());
        // The flags also hold for a prior that has taken the model's place.
        return new ModelAndData(fields.decidedAs(overrides.applyTo(fields.model())), data);
    }

    Model model() {
        return fields.model();
    }
}
