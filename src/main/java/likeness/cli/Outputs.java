package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import likeness.format.file.SafeFile;
import org.jspecify.annotations.Nullable;

/** Checks a command's output files before its work begins. */
final class Outputs {
    private final List<Path> taken = new ArrayList<>();

    private Outputs() {}

    static Outputs apartFrom(List<Path> inputs) {
        return new Outputs().andFrom(inputs);
    }

    Outputs andFrom(List<Path> inputs) {
        taken.addAll(inputs);
        return this;
    }

    /** Refuses an output that cannot be written, or that is an input or an earlier output. */
    Outputs check(@Nullable Path output) {
        if (output != null) {
            SafeFile.checkOutput(output, taken);
            taken.add(output);
        }
        return this;
    }
}
