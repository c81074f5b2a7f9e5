package likeness.api;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import likeness.engine.Choices;
import likeness.format.data.DataFile;
import likeness.format.table.MemorySource;
import likeness.format.table.Source;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.Role;
import org.jspecify.annotations.Nullable;

/**
 * One table of profiles, held in memory, in a file or in a {@link Database}. Likeness works out what each column is; the {@code with} methods
 * correct it, and take a column's exact name. Immutable.
 */
public final class Rows {
    private final DataFile request;

    private Rows(DataFile request) {
        this.request = request;
    }

    /**
     * Copies rows from memory.
     *
     * @param name what messages and exports call the table
     * @param rows each with its cells in the order of the columns; a null, blank or missing cell is empty
     * @throws LikenessException if a row has more cells than there are columns
     */
    public static Rows of(
            String name, List<String> columns, Iterable<? extends List<? extends @Nullable String>> rows) {
        return LikenessException.guard(() -> new Rows(DataFile.of(new MemorySource(name, columns, rows))));
    }

    /**
     * Copies rows that each map column names to values. Rows need not have the same columns.
     *
     * @param name what messages and exports call the table
     */
    public static Rows of(String name, Collection<? extends Map<String, ? extends @Nullable String>> rows) {
        List<String> columns =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        Iterable<List<@Nullable String>> cells =
                () -> rows.stream().map(row -> cellsOf(row, columns)).iterator();
        return of(name, columns, cells);
    }

    /** A file in any format that the commands read, such as CSV, Excel, JSON or Parquet. Each job that uses it reads it anew. */
    public static Rows inFile(Path file) {
        return new Rows(DataFile.of(file));
    }

    static Rows in(Source source) {
        return new Rows(DataFile.of(source));
    }

    /** These rows, with their ids in this column. Without an id column, rows are numbered from 1. */
    public Rows withId(String column) {
        return new Rows(request.withRole(column, Role.ID));
    }

    /** These rows, with a column that names each row's entity. Training learns from it; it is never compared. */
    public Rows withTruth(String column) {
        return new Rows(request.withRole(column, Role.TRUTH));
    }

    /** These rows, with a column that is exported but never compared. */
    public Rows withIgnored(String column) {
        return new Rows(request.withRole(column, Role.IGNORED));
    }

    /** These rows, with a column compared as the named field, to line it up with another table's or a model's. */
    public Rows withField(String column, String field) {
        return new Rows(request.withRole(column, Role.FACT).withField(column, field));
    }

    /**
     * These rows, with a column that holds this type of value. A model that was made before keeps its own types.
     *
     * @param type as for the commands' {@code --type}, such as {@code family-name} or {@code noise}
     * @throws LikenessException if there is no such type
     */
    public Rows withType(String column, String type) {
        return LikenessException.guard(
                () -> new Rows(request.withType(column, Choices.parse(FieldType.class, "The type", type))));
    }

    /**
     * These rows, with what one cluster of them stands for. Of tables matched together, the first that says so counts.
     *
     * @param kind {@code person}, {@code household}, {@code organisation}, {@code place}, {@code product}, {@code publication} or {@code other}
     * @throws LikenessException if there is no such kind
     */
    public Rows withEntity(String kind) {
        return LikenessException.guard(
                () -> new Rows(request.withKind(Choices.parse(EntityKind.class, "The entity", kind))));
    }

    DataFile request() {
        return request;
    }

    private static List<@Nullable String> cellsOf(Map<String, ? extends @Nullable String> row, List<String> columns) {
        List<@Nullable String> cells = new ArrayList<>(columns.size());
        columns.forEach(column -> cells.add(row.get(column)));
        return cells;
    }
}
