package likeness.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import likeness.cluster.HardRules;
import likeness.engine.Engine;
import likeness.engine.Result;
import likeness.format.file.SafeFile;
import likeness.project.Clustering;
import likeness.project.Export;
import likeness.project.MatchJob;
import likeness.review.rulings.Rulings;

/** The analyst's job in the window: what the project keeps of it, and the one way to export its result. */
public final class OpenJob {
    private final Workspace workspace;
    private final ObjectProperty<MatchJob> kept = new SimpleObjectProperty<>(MatchJob.PLAIN);

    OpenJob(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The job as it stands, with the current model and threshold. */
    public MatchJob get() {
        return kept.get()
                .following(
                        Optional.ofNullable(workspace.runs().current().get()),
                        workspace.settings().get(),
                        workspace.results().threshold().get());
    }

    public ObservableValue<Rulings> rulings() {
        return kept.map(MatchJob::rulings);
    }

    /** The rules whose columns the shown data has. They take the place of any model's own. */
    public HardRules rules() {
        HardRules all = kept.get().rulings().rules();
        return Optional.ofNullable(workspace.data().shown().get())
                .map(shown -> all.on(shown.dataset()))
                .orElse(all);
    }

    /** The exports that the project remembers, and that {@code run} repeats. */
    public ObservableValue<List<Export>> exports() {
        return kept.map(MatchJob::exports);
    }

    /** Starts from another job, as when a project is opened. */
    public void replace(MatchJob other) {
        kept.set(other);
    }

    public void change(UnaryOperator<MatchJob> change) {
        kept.set(change.apply(kept.get()));
        workspace.markChanged();
    }

    /** Writes the result as it stands, in the background, and remembers the export in the project. */
    public void export(Export export) {
        Result result = workspace.results().result().get();
        if (result == null) {
            return;
        }
        MatchJob job = get().withClustering(Clustering.AS_THE_MODEL.withThreshold(
                        workspace.results().threshold().get()))
                .withExports(List.of(export));
        Path file = export.file().orElseThrow();
        List<Path> inputs = workspace.data().paths();
        workspace
                .jobs()
                .run(
                        "Saving " + file.getFileName(),
                        work -> {
                            SafeFile.checkOutput(file, inputs);
                            return Engine.quiet(work).export(result.data(), result.matched(), job);
                        },
                        outcome -> {
                            change(now -> now.remembering(export));
                            workspace.notices().tell("Saved " + file + ".");
                        });
    }
}
