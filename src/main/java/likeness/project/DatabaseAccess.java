package likeness.project;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.DatabaseTable;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSink;
import likeness.format.sql.DatabaseSource;
import likeness.format.sql.Login;
import likeness.work.InputException;

/**
 * What a project wants of databases. It may come from anyone, so as it is read it has no {@link Login} and can reach
 * none. Only a table of an SQLite file is read unasked, as any other file is.
 */
public record DatabaseAccess(Project project) {
    /** The tables and queries that the user has to allow. */
    public List<DatabaseTable> toAllow() {
        return project.data().origins().stream()
                .flatMap(origin -> origin.database().stream())
                .filter(table -> table.isQuery() || table.address().sqliteFile().isEmpty())
                .toList();
    }

    /** The project with its sources logged in. Call it only once the user has allowed all of {@link #toAllow}. */
    public Project allowed(Function<DatabaseAddress, Login> logins) {
        return project.withData(project.data()
                .changed(file -> file.origin()
                        .database()
                        .map(table -> file.withSource(new DatabaseSource(table, logins.apply(table.address()))))
                        .orElse(file)));
    }

    /** One of the project's exports, logged in if it is a table, and checked before any long work. */
    public Export allowed(Export export, Function<DatabaseAddress, Login> logins) {
        return export.sink() instanceof DatabaseSink sink
                ? export.to(sink.with(logins.apply(sink.table().address()))
                        .sparing(project.data().origins())
                        .checked())
                : export;
    }

    /** The logins for a run with these exports. If it would use a database without leave, the refusal says what it would do. */
    public Function<DatabaseAddress, Login> logins(
            List<Export> exports, Function<DatabaseAddress, Optional<Login>> leave) {
        Predicate<DatabaseTable> lacksLeave =
                table -> leave.apply(table.address()).isEmpty();
        List<String> wishes = Stream.concat(
                        toAllow().stream().filter(lacksLeave).map(table -> "Read from " + table.inFull()),
                        exports.stream()
                                .flatMap(export -> export.place().flatMap(Origin::database).stream())
                                .filter(lacksLeave)
                                .map(table -> "Write, or replace, in " + table.inFull()))
                .toList();
        if (!wishes.isEmpty()) {
            throw new InputException("The project would use a database, and send it any password that you have set:\n\n"
                    + String.join("\n\n", wishes) + "\n\nIf that is meant, add --trust.");
        }
        return address -> leave.apply(address).orElseGet(() -> Login.to(address));
    }
}
