package likeness.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import likeness.format.file.DatabaseTable;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSink;
import likeness.format.sql.DatabaseSource;
import likeness.format.sql.Login;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;
import likeness.format.table.Source;
import likeness.text.Wording;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What to write where {@code --out} is a database. */
final class OutTableOptions {
    @Option(
            names = "--out-table",
            paramLabel = "NAME",
            description = "The table to make, where --out is a JDBC address.")
    @Nullable
    String name;

    @Option(
            names = "--replace-table",
            description = "Lets a new table take the place of one of the same name, but never of a source.")
    boolean replaces;

    /** @param sources what the command reads, which nothing may replace */
    Out at(Origin out, List<Source> sources, Terminal terminal) {
        return new Out(
                out, sources.stream().flatMap(source -> source.file().stream()).toList(), terminal.logins);
    }

    /** The file or the database that {@code --out} names. Each sink is checked as it is made, before any long work. */
    final class Out {
        private final Origin out;
        private final List<Origin> sources;
        private final Logins logins;
        private final Set<String> taken = new HashSet<>();

        private Out(Origin out, List<Origin> sources, Logins logins) {
            this.out = out;
            this.sources = sources;
            this.logins = logins;
        }

        Sink sink(boolean forExcel, Outputs files) {
            if (name != null) {
                return table("--out-table", name);
            }
            Path file = out.path()
                    .orElseThrow(() ->
                            new InputException("--out is a database, so name the table to make with --out-table."));
            files.check(file);
            return new FileSink(file, forExcel);
        }

        /** A table to write in the database, which this option names. */
        Sink table(String option, String table) {
            if (!taken.add(table.toLowerCase(Locale.ROOT))) {
                throw new InputException(
                        "Two outputs are both the table " + Wording.quote(table) + ". Give each its own name.");
            }
            return DatabaseSink.of(login(option), table, replaces)
                    .sparing(sources)
                    .checked();
        }

        /** A table to read from the database, which this option names. */
        Source source(String option, String table) {
            return DatabaseSource.ofTable(login(option), table);
        }

        String describe() {
            return name == null
                    ? out.reference()
                    : DatabaseTable.named(login("--out-table").address(), name).describe();
        }

        private Login login(String option) {
            return logins.to(TableOptions.asDatabaseIfSqlite(out)
                    .database()
                    .orElseThrow(() -> new InputException(
                            option + " needs --out to be a database, such as jdbc:sqlite:results.db."))
                    .address());
        }
    }
}
