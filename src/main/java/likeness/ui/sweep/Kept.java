package likeness.ui.sweep;

import java.util.List;
import likeness.lab.tune.RaceResult;
import likeness.project.PackedSweep;
import org.jspecify.annotations.Nullable;

/**
 * A sweep or a race as the project keeps it.
 *
 * @param dataKey of the open sets that its runs were made on; empty if they were made on folders
 * @param tasks a sweep's results, for each task; empty for a race
 */
record Kept(
        String name,
        String dataKey,
        List<PackedSweep> tasks,
        @Nullable RaceResult race) {
    Kept named(String other) {
        return new Kept(other, dataKey, tasks, race);
    }
}
