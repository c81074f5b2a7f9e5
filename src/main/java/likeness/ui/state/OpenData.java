package likeness.ui.state;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.HexFormat;
import java.util.Optional;
import likeness.profile.Dataset;
import likeness.profile.LabelledData;
import likeness.profile.Truth;
import likeness.training.Trainer;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;

/** A set of profiles that is open in the window, with its truth if it has any. Safe on any thread. */
public final class OpenData {
    private final String name;
    private final Dataset dataset;
    private final Optional<Truth> truth;
    private final String key;
    private @Nullable Trainer trainer;

    public OpenData(String name, Dataset dataset, Optional<Truth> truth) {
        this.name = name;
        this.dataset = dataset;
        this.truth = truth;
        long[] hash = {dataset.fingerprint()};
        truth.ifPresent(known -> known.forEachMatch(pair -> hash[0] += HashCommon.murmurHash3(pair + known.known())));
        this.key = HexFormat.of().toHexDigits(hash[0]);
    }

    public String name() {
        return name;
    }

    /** The same for the same facts and truth, so that figures measured on them can be found again. */
    public String key() {
        return key;
    }

    public Dataset dataset() {
        return dataset;
    }

    public Optional<Truth> truth() {
        return truth;
    }

    public Optional<LabelledData> labelled() {
        return truth.map(known -> new LabelledData(dataset, known));
    }

    /** The one trainer for this data, so that runs and sweeps prepare it once. */
    public synchronized Trainer trainer() {
        if (trainer == null) {
            trainer = new Trainer(labelled()
                    .orElseThrow(() -> new InputException(
                            name + " has no truth to train on. Add a truth file, or give a column the role Truth.")));
        }
        return trainer;
    }
}
