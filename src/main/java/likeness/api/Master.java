package likeness.api;

import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import likeness.format.export.FoundTable;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;
import likeness.lookup.Found;
import likeness.lookup.MasterIndex;
import likeness.store.Dataset;
import likeness.store.Table;
import org.jspecify.annotations.Nullable;

/**
 * A master list, indexed for single queries. Immutable, and safe from any number of threads at once.
 *
 * <pre>{@code
 * Master crm = new Linker().index(Rows.inFile(Path.of("crm.csv")));
 * crm.find(Map.of("last_name", "Berg", "email", "anna@example.org")).match().ifPresent(System.out::println);
 * }</pre>
 */
public final class Master {
    private final Linker linker;
    private final List<Origin> sources;
    private final MasterIndex index;

    Master(Linker linker, List<Origin> sources, MasterIndex index) {
        this.sources = sources;
        this.linker = linker;
        this.index = index;
    }

    /**
     * Looks one row up, on the calling thread.
     *
     * @param cells by the exact names of the columns: those of the queries that the index was made for, or else the
     *     master's. Any may be left out, and a null or blank cell is empty.
     * @throws LikenessException if there is no such column
     */
    public Answer find(Map<String, ? extends @Nullable String> cells) {
        Map<String, String> given = new TreeMap<>();
        cells.forEach((column, cell) -> given.put(column, Objects.requireNonNullElse(cell, "")));
        return LikenessException.guard(() -> answer(index.find(given)));
    }

    /** Looks up each of the queries that the index was made for, in their order. */
    public List<Answer> findAll() {
        return index.findAll(linker.work()).found().stream().map(this::answer).toList();
    }

    /**
     * Writes those queries joined with what they find, as the {@code lookup} command does.
     *
     * @throws LikenessException if the file cannot be written
     */
    public void writeFound(Path file) {
        write(new FileSink(file));
    }

    /** The same, as a table in a database. */
    public void writeFound(Database.NewTable table) {
        write(table.sink().sparing(sources));
    }

    private void write(Sink sink) {
        LikenessException.guard(() -> {
            new FoundTable(index.findAll(linker.work())).write(sink, EnumSet.allOf(Found.Verdict.class), linker.work());
            return sink;
        });
    }

    private Answer answer(Found found) {
        return new Answer(
                Verdict.valueOf(found.verdict().name()),
                found.match().map(this::hit),
                found.runnerUp().map(this::hit));
    }

    private Hit hit(Found.Hit hit) {
        Dataset master = index.master();
        int row = master.rowOf(hit.profile());
        Table table = master.files().get(master.fileOf(hit.profile())).table();
        Map<String, String> cells = new LinkedHashMap<>();
        for (int column = 0; column < table.columns().size(); column++) {
            cells.put(table.columns().get(column), table.cell(row, column));
        }
        return new Hit(new Row(0, row, master.id(hit.profile())), hit.score(), Collections.unmodifiableMap(cells));
    }

    /** Whether a query is in the master. */
    public enum Verdict {
        /** Its best row scores at least the threshold. */
        MATCH,
        /** Worth a look: its best row comes near the threshold, or a namesake fits as well. */
        POSSIBLE,
        NONE
    }

    /**
     * What a query found.
     *
     * @param match the best row; empty with the verdict {@link Verdict#NONE}
     * @param runnerUp the second best, which may be a duplicate of the best
     */
    public record Answer(Verdict verdict, Optional<Hit> match, Optional<Hit> runnerUp) {}

    /**
     * A row of the master.
     *
     * @param score against the query, from 0 to 1
     * @param cells as they were read, by column
     */
    public record Hit(Row row, double score, Map<String, String> cells) {}
}
