package likeness.api;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import likeness.engine.Engine;
import likeness.learn.Model;

/** What Likeness has learned about matching one kind of rows. It applies to other rows with like columns. Immutable. */
public final class MatchModel {
    private final Model model;

    MatchModel(Model model) {
        this.model = model;
    }

    /**
     * Reads a model that the library, the window or a command has saved.
     *
     * @throws LikenessException if the file cannot be read, or is no model
     */
    public static MatchModel load(Path file) {
        return LikenessException.guard(() -> new MatchModel(Engine.loadModel(file)));
    }

    /**
     * Writes the model as JSON, whole or not at all.
     *
     * @throws LikenessException if the file cannot be written
     */
    public void save(Path file) {
        LikenessException.guard(() -> {
            Engine.saveModel(file, model);
            return file;
        });
    }

    /** The least score of a match, from 0 to 1. */
    public double threshold() {
        return model.threshold();
    }

    /**
     * A copy with another threshold. A higher one gives fewer and surer matches.
     *
     * @throws LikenessException if it is not from 0 to 1
     */
    public MatchModel withThreshold(double threshold) {
        return LikenessException.guard(() -> new MatchModel(model.withThreshold(threshold)));
    }

    /** How much each field counts, from 0 to 1. Any other field counts for nothing. */
    public Map<String, Double> importance() {
        return Collections.unmodifiableMap(model.scorer().importance());
    }

    Model internal() {
        return model;
    }
}
