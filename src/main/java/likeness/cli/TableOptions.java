package likeness.cli;

import java.util.ArrayList;
import java.util.List;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.DatabaseTable;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSource;
import likeness.format.table.FileSource;
import likeness.format.table.Source;
import likeness.text.Wording;
import likeness.work.InputException;
import picocli.CommandLine.Option;

/** What to read from the sources that are databases. */
final class TableOptions {
    private record Choice(boolean isQuery, String text) {}

    /** In the order that they were given, whichever their option. */
    private final List<Choice> choices = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description =
                    "The table to read, where a FILE is a JDBC address or an SQLite file. Repeat it to link tables.")
    void addTable(List<String> soFar) {
        addLast(false, soFar);
    }

    @Option(names = "--query", paramLabel = "SQL", description = "A SELECT to read in the place of a table.")
    void addQuery(List<String> soFar) {
        addLast(true, soFar);
    }

    /**
     * A source for each file, and for each table or query. One database takes all the tables, one table serves all the
     * databases, and otherwise they pair up in order.
     */
    List<Source> sources(List<Origin> given, Logins logins) {
        List<Origin> origins =
                given.stream().map(TableOptions::asDatabaseIfSqlite).toList();
        int databases = (int) origins.stream().filter(TableOptions::lacksTable).count();
        if (databases == 0 && !choices.isEmpty()) {
            throw new InputException(
                    "--table and --query need a database, such as jdbc:sqlite:people.db. For a workbook, use --sheet.");
        }
        if (databases > 1 && choices.size() > 1 && choices.size() != databases) {
            throw new InputException("There are " + databases + " databases but " + choices.size()
                    + " tables or queries. Give one for each, in the same order.");
        }
        List<Source> sources = new ArrayList<>();
        int next = 0;
        for (Origin origin : origins) {
            if (!lacksTable(origin)) {
                sources.add(source(origin, logins));
                continue;
            }
            DatabaseAddress address = origin.database().orElseThrow().address();
            if (choices.isEmpty()) {
                List<String> tables = DatabaseSource.tablesOf(logins.to(address));
                throw new InputException("Say what to read from " + address + ", with --table NAME or --query SQL. "
                        + (tables.isEmpty()
                                ? "It has no tables."
                                : "Its tables are " + Wording.quoteAll(tables) + "."));
            }
            for (Choice choice : databases == 1 ? choices : List.of(choices.get(next++ % choices.size()))) {
                sources.add(source(new DatabaseTable(address, choice.isQuery(), choice.text()).origin(), logins));
            }
        }
        return sources;
    }

    private static Source source(Origin origin, Logins logins) {
        return origin.database()
                .<Source>map(table -> new DatabaseSource(table, logins.to(table.address())))
                .orElseGet(() -> new FileSource(origin));
    }

    /** picocli calls an option's method with all its values so far, and once at the start with none. */
    private void addLast(boolean isQuery, List<String> soFar) {
        if (!soFar.isEmpty()) {
            choices.add(new Choice(isQuery, soFar.get(soFar.size() - 1)));
        }
    }

    private static boolean lacksTable(Origin origin) {
        return origin.database().filter(table -> table.text().isEmpty()).isPresent();
    }

    static Origin asDatabaseIfSqlite(Origin origin) {
        return origin.path()
                .filter(DatabaseAddress::isSqlite)
                .map(file -> DatabaseTable.named(DatabaseAddress.ofSqlite(file.toString()), "")
                        .origin())
                .orElse(origin);
    }
}
