package likeness.ui.changes;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.Cut;
import likeness.history.Change;
import likeness.history.Changes;
import likeness.review.rulings.Lapse;
import likeness.review.rulings.Rulings;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** What changed since the data's edition before, in step with the clusters for as long as the page is in front. */
final class ChangesModel {
    /** {@code changes} is empty if no earlier edition is known. */
    record Found(
            Cut cut,
            Optional<Changes> changes,
            Map<Change.Kind, List<Change>> byKind,
            List<Lapse> lapsed,
            String summary,
            Optional<String> doubt) {
        static Found of(Cut cut, Rulings rulings, Work work) {
            Optional<Changes> changes = cut.changes(work);
            Map<Change.Kind, List<Change>> byKind = new EnumMap<>(Change.Kind.class);
            changes.ifPresent(all -> Arrays.stream(Change.Kind.values())
                    .forEach(kind -> byKind.put(kind, all.only(kind).all())));
            return new Found(
                    cut,
                    changes,
                    byKind,
                    cut.result().data().lapsed(rulings),
                    changes.map(Changes::summary).orElse(""),
                    changes.flatMap(Changes::doubt));
        }

        List<Change> rows(Optional<Change.Kind> kind) {
            return kind.isPresent()
                    ? byKind.getOrDefault(kind.get(), List.of())
                    : changes.map(Changes::all).orElse(List.of());
        }
    }

    private final Workspace workspace;
    private final Lane lane;
    private final ObjectProperty<@Nullable Found> found = new SimpleObjectProperty<>();
    private boolean showing;

    ChangesModel(Workspace workspace) {
        this.workspace = workspace;
        this.lane = workspace.jobs().lane();
        workspace.results().cut().subscribe(this::refresh);
    }

    /** Null while there are no clusters. */
    ReadOnlyObjectProperty<@Nullable Found> found() {
        return found;
    }

    void setShowing(boolean nowShowing) {
        showing = nowShowing;
        refresh();
    }

    private void refresh() {
        Cut cut = workspace.results().cut().get();
        lane.abandon();
        if (cut == null || !showing) {
            found.set(null);
        } else {
            Rulings rulings = workspace.job().rulings().getValue();
            lane.run("Comparing with the earlier clusters", work -> Found.of(cut, rulings, work), found::set);
        }
    }
}
