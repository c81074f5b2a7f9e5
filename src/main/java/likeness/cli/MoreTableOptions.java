package likeness.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import likeness.format.export.Survivorship;
import likeness.format.table.Source;
import likeness.project.Export;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The other tables that {@code match} writes to, or reads from, the database of {@code --out}. */
final class MoreTableOptions {
    @Option(names = "--merged-table", paramLabel = "NAME", description = "As --merged-out, in the database of --out.")
    @Nullable
    String merged;

    @Option(names = "--pairs-table", paramLabel = "NAME", description = "As --pairs-out, in the database of --out.")
    @Nullable
    String pairs;

    @Option(names = "--changes-table", paramLabel = "NAME", description = "As --changes-out, in the database of --out.")
    @Nullable
    String changes;

    @Option(names = "--previous-table", paramLabel = "NAME", description = "As --previous, from the database of --out.")
    @Nullable
    String previous;

    List<Export> exports(OutTableOptions.Out out, Survivorship survivorship) {
        List<Export> exports = new ArrayList<>();
        if (merged != null) {
            exports.add(new Export(Export.Content.MERGED, survivorship, out.table("--merged-table", merged)));
        }
        if (pairs != null) {
            exports.add(Export.of(Export.Content.PAIRS, out.table("--pairs-table", pairs)));
        }
        if (changes != null) {
            exports.add(Export.of(Export.Content.CHANGES, out.table("--changes-table", changes)));
        }
        return exports;
    }

    Optional<Source> previous(OutTableOptions.Out out) {
        return Optional.ofNullable(previous).map(table -> out.source("--previous-table", table));
    }
}
