package likeness.cli;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.learn.Model;

/** A saved model and the data to apply it to. */
record ModelAndData(Model model, ProfileSet data) {
    /** Reads both at once, since each keeps a core busy for a while, and prints the warnings. */
    static ModelAndData open(Path modelFile, Overrides overrides, DataOptions files, Terminal terminal) {
        CompletableFuture<Model> reading = CompletableFuture.supplyAsync(
                () -> overrides.applyTo(Engine.loadModel(modelFile)),
                task -> new Thread(task, "likeness-model").start());
        ProfileSet data = files.open(terminal);
        return new ModelAndData(reading.join(), data);
    }
}
