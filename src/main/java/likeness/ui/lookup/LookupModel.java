package likeness.ui.lookup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.format.data.DataFile;
import likeness.format.data.Reading;
import likeness.format.export.FoundTable;
import likeness.format.file.SafeFile;
import likeness.format.sql.DatabaseSink;
import likeness.format.table.FileSink;
import likeness.lookup.Found;
import likeness.lookup.Lookup;
import likeness.lookup.LookupSettings;
import likeness.project.MatchJob;
import likeness.project.ModelChoice;
import likeness.store.Role;
import likeness.ui.state.Job;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/** Keeps the lookup of one list in step with the shown data, the model, the rules and the threshold, while its page is in front. */
final class LookupModel {
    /** All that a lookup depends on. */
    private record Request(DataFile queries, ProfileSet master, LookupSettings settings) {}

    private final Workspace workspace;
    private final Lane lane;
    private final ObjectProperty<@Nullable DataFile> queries = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Lookup> lookup = new SimpleObjectProperty<>();
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private @Nullable Request last;

    LookupModel(Workspace workspace) {
        this.workspace = workspace;
        this.lane = workspace.jobs().lane();
        Stream.<Observable>of(
                        queries,
                        showing,
                        workspace.data().shown(),
                        workspace.results().model(),
                        workspace.results().threshold())
                .forEach(input -> input.subscribe(this::refresh));
    }

    ReadOnlyObjectProperty<@Nullable Lookup> lookup() {
        return lookup;
    }

    BooleanProperty showing() {
        return showing;
    }

    /** Reads the file afresh, also if it is the one that is open. */
    void open(Path file) {
        open(DataFile.of(file.toAbsolutePath().normalize()));
    }

    void open(DataFile list) {
        close();
        queries.set(list);
    }

    void close() {
        lane.abandon();
        queries.set(null);
        lookup.set(null);
        last = null;
    }

    /** Compares a column of the list with this field of the master or, given none, with nothing. */
    void lineUp(String column, Optional<String> field) {
        DataFile file = Objects.requireNonNull(queries.get());
        queries.set(field.map(name -> file.withRole(column, Role.FACT).withField(column, name))
                .orElseGet(() -> file.withRole(column, Role.IGNORED)));
    }

    /** Writes the rows with these verdicts. */
    void export(Path file, Set<Found.Verdict> verdicts) {
        Lookup shown = Objects.requireNonNull(lookup.get());
        List<Path> list =
                Objects.requireNonNull(queries.get()).origin().path().stream().toList();
        workspace.save(file, work -> {
            SafeFile.checkOutput(file, list);
            new FoundTable(shown).write(new FileSink(file, true), verdicts, work);
        });
    }

    void export(DatabaseSink table, Set<Found.Verdict> verdicts) {
        Lookup shown = Objects.requireNonNull(lookup.get());
        DatabaseSink sink =
                table.sparing(List.of(Objects.requireNonNull(queries.get()).origin()));
        workspace
                .jobs()
                .perform(
                        "Saving " + table.table().name(),
                        work -> new FoundTable(shown).write(sink, verdicts, work),
                        () -> workspace.notices().tell("Saved " + table.table().describe() + "."));
    }

    private void refresh() {
        DataFile file = queries.get();
        ProfileSet master = workspace.data().shown().get();
        Request request = file == null || master == null ? null : new Request(file, master, settings());
        if (!showing.get() || request == null || request.equals(last)) {
            return;
        }
        if (last != null && !last.master().equals(master)) {
            lookup.set(null);
        }
        last = request;
        Lookup before = lookup.get();
        Job job = lane.run(
                "Looking up " + request.queries().source().name(),
                work -> {
                    List<String> warnings = new ArrayList<>();
                    Engine engine = new Engine(work, warnings::add);
                    Reading read = engine.read(List.of(request.queries()), Corrections.NONE)
                            .get(0);
                    return Map.entry(engine.lookUp(read, request.master(), request.settings()), warnings);
                },
                done -> {
                    lookup.set(done.getKey());
                    done.getValue().forEach(workspace.notices()::warn);
                });
        // After a failure or Cancel, an earlier lookup must not pass for this one.
        job.whenEnded(() -> {
            if (!job.isAbandoned() && Objects.equals(before, lookup.get())) {
                lookup.set(null);
            }
        });
    }

    /** What was learned from the master alone says how its rows copy each other, and nothing of another list. */
    private LookupSettings settings() {
        MatchJob job = workspace.job().get();
        return new LookupSettings(
                job.model() instanceof ModelChoice.Given given ? Optional.of(given.model()) : Optional.empty(),
                job.clustering().threshold(),
                workspace.job().rules());
    }
}
