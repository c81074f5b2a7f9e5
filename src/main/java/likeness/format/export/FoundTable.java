package likeness.format.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import likeness.format.table.Sink;
import likeness.lookup.Found;
import likeness.lookup.Lookup;
import likeness.store.Dataset;
import likeness.store.Table;
import likeness.text.EnumNames;
import likeness.work.Work;

/** A lookup as a table: each query's own cells, its verdict and scores, and the cells of the row that it found. */
public final class FoundTable {
    private static final String PREFIX = "match_";
    private static final List<String> FINDINGS =
            List.of("verdict", "match_id", "score", "runner_up_id", "runner_up_score");

    private final Lookup lookup;
    private final OriginalColumns ofMaster;
    private final boolean namesFiles;
    private final List<String> columns;

    public FoundTable(Lookup lookup) {
        this.lookup = lookup;
        this.namesFiles = lookup.master().files().size() > 1;
        this.ofMaster = new OriginalColumns(lookup.master(), namesFiles ? List.of("id", "source") : List.of("id"));
        List<String> added = Stream.concat(
                        FINDINGS.stream(), ofMaster.names().stream().skip(1).map(name -> PREFIX + name))
                .toList();
        // Scripts rely on the added names, so it is a query's column that gives way.
        List<String> all = OriginalColumns.after(added, lookup.queries().table().columns());
        this.columns =
                Stream.concat(all.stream().skip(added.size()), added.stream()).toList();
    }

    /** Writes the queries that got one of these verdicts, in their order. */
    public void write(Sink sink, Set<Found.Verdict> verdicts, Work work) {
        int[] rows = lookup.rowsWith(verdicts);
        TypedColumns.over(sink, lookup.master()).write(columns, rows.length, place -> row(rows[place]), work);
    }

    private List<Object> row(int query) {
        Table asked = lookup.queries().table();
        Dataset master = lookup.master();
        Found found = lookup.found().get(query);
        List<Object> cells = new ArrayList<>(columns.size());
        for (int column = 0; column < asked.columns().size(); column++) {
            cells.add(String.join(OriginalColumns.BETWEEN_VALUES, asked.cells(query, column)));
        }
        cells.add(EnumNames.of(found.verdict()));
        cells.add(found.match().map(hit -> master.id(hit.profile())).orElse(""));
        cells.add(found.score());
        cells.add(found.runnerUp().map(hit -> master.id(hit.profile())).orElse(""));
        cells.add(found.runnerUp().<Object>map(Found.Hit::score).orElse(""));
        found.match().ifPresent(hit -> cells.addAll(cellsOf(hit.profile())));
        cells.addAll(Collections.nCopies(columns.size() - cells.size(), ""));
        return cells;
    }

    private List<Object> cellsOf(int profile) {
        Dataset master = lookup.master();
        Object[] ours =
                namesFiles ? new Object[] {"", master.sources().get(master.sourceOf(profile))} : new Object[] {""};
        List<Object> cells = ofMaster.row(master.fileOf(profile), master.rowOf(profile), ours);
        return cells.subList(1, cells.size());
    }
}
