package likeness.cli;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.learn.Model;
import likeness.match.ModelFields;
import likeness.project.Clustering;

/** A saved model, lined up with the data to apply it to. */
record ModelAndData(ModelFields fields, ProfileSet data) {
    /** Prints the warnings. */
    static ModelAndData open(Path modelFile, Overrides overrides, DataOptions files, Terminal terminal) {
        CompletableFuture<Model> reading = startReading(modelFile);
        ProfileSet data = files.open(terminal);
        Clustering clustering = overrides.clustering();
        ModelFields fields = terminal.engine().lineUp(data, clustering.applyTo(reading.join()));
        // The flags also hold for a prior that has taken the model's place.
        return new ModelAndData(fields.decidedAs(clustering.applyTo(fields.model())), data);
    }

    /** Reads a model while the data is read, since each keeps a core busy for a while. */
    static CompletableFuture<Model> startReading(Path modelFile) {
        return CompletableFuture.supplyAsync(
                () -> Engine.loadModel(modelFile), task -> new Thread(task, "likeness-model").start());
    }

    Model model() {
        return fields.model();
    }
}
