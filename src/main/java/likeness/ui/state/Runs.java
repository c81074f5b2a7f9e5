package likeness.ui.state;

import java.util.Objects;
import likeness.experiment.Matching;

/** The runs made so far, and the one whose model the pages show. */
public final class Runs {
    private final DataSets data;
    private final Results results;
    private final Jobs jobs;

    Runs(DataSets data, Results results, Jobs jobs) {
        this.data = data;
        this.results = results;
        this.jobs = jobs;
    }

    /** Makes a matching of the shown data current. It replaces an earlier one that was adopted under this name. */
    public void adopt(String name, Matching matching) {
        OpenData shown = Objects.requireNonNull(data.shown().get());
        jobs.run(name, work -> Result.of(shown, matching, work), done -> results.show(matching.matcher(), done));
    }
}
