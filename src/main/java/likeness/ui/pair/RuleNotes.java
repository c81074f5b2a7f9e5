package likeness.ui.pair;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.cluster.Conflict;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;

/** What the rules did to the current result that the user should know: conflicts, and rows that a rule leaves alone. */
final class RuleNotes {
    private static final int MOST_LISTED = 200;

    /** A sentence, and the {@link Pair} that it is about, if any. */
    record Note(String text, Optional<Long> pair) {}

    /** {@code notes} holds the first conflicts only. */
    record Found(int conflicts, List<Note> notes) {
        static final Found NONE = new Found(0, List.of());

        static Found in(MatchResult result) {
            List<Conflict> conflicts = result.conflicts();
            return new Found(
                    conflicts.size(),
                    Stream.concat(
                                    result.rules().warnings().stream().map(text -> new Note(text, Optional.empty())),
                                    conflicts.stream()
                                            .limit(MOST_LISTED)
                                            .map(conflict -> new Note(
                                                    conflict.describe(result.dataset()), Optional.of(conflict.pair()))))
                            .toList());
        }
    }

    private final ObjectProperty<Found> found = new SimpleObjectProperty<>(Found.NONE);

    RuleNotes(Workspace workspace) {
        Lane lane = workspace.jobs().lane();
        workspace.results().result().subscribe(result -> {
            lane.abandon();
            if (result == null || result.matched().rules().isEmpty()) {
                found.set(Found.NONE);
            } else {
                lane.run("Checking your rules", work -> Found.in(result.matched()), found::set);
            }
        });
    }

    ReadOnlyObjectProperty<Found> found() {
        return found;
    }
}
