package likeness.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import likeness.cluster.HardRules;
import likeness.engine.Cut;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.Result;
import likeness.engine.Slot;
import likeness.format.export.EarlierExport;
import likeness.format.file.Origin;
import likeness.format.file.SafeFile;
import likeness.format.table.FileSource;
import likeness.history.Ledger;
import likeness.project.Clustering;
import likeness.project.Export;
import likeness.project.IdHistory;
import likeness.project.MatchJob;
import likeness.review.rulings.Rulings;
import likeness.review.rulings.SpotCheck;

/** The analyst's job in the window: what the project keeps of it, and the one way to export its result. */
public final class OpenJob {
    private record Noted(Optional<Ledger> ledger, Rulings rulings) {}

    private final Workspace workspace;
    private final ObjectProperty<MatchJob> kept = new SimpleObjectProperty<>(MatchJob.PLAIN);

    private final ObservableValue<SpotCheck> spotCheck = kept.map(MatchJob::spotCheck);
    private Slot slot = Slot.TRAINING;
    private int openings;
    /** Whether newer data has come in since the last save or export. It may be the wrong file, so no ids hang on it yet. */
    private boolean isOnTrial;

    OpenJob(Workspace workspace) {
        this.workspace = workspace;
        kept.subscribe(job -> workspace.results().continueIds(job.ids()));
        workspace.data().shown().subscribe(() -> {
            if (workspace.data().shownSlot() != slot) {
                slot = workspace.data().shownSlot();
                kept.set(kept.get().forOtherSet());
            }
        });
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

    public ObservableValue<SpotCheck> spotCheck() {
        return spotCheck;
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
        openings++;
        isOnTrial = false;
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
        Origin place = export.place().orElseThrow();
        List<Path> inputs = workspace.data().paths();
        Consumer<Ledger> note = noting();
        int opening = openings;
        workspace
                .jobs()
                .run(
                        "Saving " + place.name(),
                        work -> {
                            place.path().ifPresent(file -> SafeFile.checkOutput(file, inputs));
                            return Engine.quiet(work)
                                    .export(result.data(), result.matched(), job)
                                    .ledger(work);
                        },
                        ledger -> {
                            note.accept(ledger);
                            if (opening == openings) {
                                isOnTrial = false;
                                change(now -> now.remembering(export));
                            }
                            workspace.notices().tell("Saved " + place.describe() + ".");
                        });
    }

    /** Reads newer data in the place of one of the shown set's files. */
    public void replaceFile(Origin old, Origin newer) {
        Slot of = slot;
        beforeNewData(() ->
                workspace.loader().replaceFile(of, old, newer, () -> change(job -> job.replacing(Map.of(old, newer)))));
    }

    /** Notes the cluster ids and the answers' rows as they are, and then lets newer data in, which continues them. */
    public void beforeNewData(Runnable load) {
        Cut cut = workspace.results().cut().get();
        if (cut == null || isOnTrial) {
            load.run();
            return;
        }
        Rulings rulings = kept.get().rulings();
        ProfileSet data = cut.result().data();
        Consumer<Ledger> note = noting();
        int opening = openings;
        workspace
                .jobs()
                .run(
                        "Noting the clusters",
                        work -> new Noted(cut.ledgerToContinue(work), data.renewed(rulings)),
                        noted -> {
                            if (opening == openings) {
                                noted.ledger().ifPresent(note);
                                change(now -> now.rulings().equals(rulings) ? now.withRulings(noted.rulings()) : now);
                                isOnTrial = true;
                                load.run();
                            }
                        });
    }

    /** Gives the clusters the ids of an earlier export. Those that the project has used are still never given again. */
    public void continueFrom(Path export) {
        int opening = openings;
        workspace
                .jobs()
                .run(
                        "Reading " + export.getFileName(),
                        work -> EarlierExport.read(FileSource.of(export), work),
                        ledger -> {
                            if (opening == openings) {
                                change(now -> now.withIds(
                                        IdHistory.of(ledger.above(now.ids().highest()))));
                            }
                        });
    }

    /** Says that the project was saved, and so that the user stands by its data. */
    public void saved() {
        isOnTrial = false;
    }

    /** Notes ids for the set that is shown now, though the user may have turned to another by the time they are ready. */
    private Consumer<Ledger> noting() {
        int opening = openings;
        Slot of = slot;
        return ledger -> {
            if (opening == openings) {
                UnaryOperator<MatchJob> turn = job -> of == slot ? job : job.forOtherSet();
                MatchJob job = turn.apply(kept.get());
                kept.set(turn.apply(job.withIds(job.ids().after(ledger))));
            }
        };
    }
}
