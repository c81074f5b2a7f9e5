package likeness.history;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import likeness.api.Cluster;
import likeness.api.Linker;
import likeness.api.Matches;
import likeness.api.Rows;

/** Matches a {@link MonthlyList} each month with the export of the month before, and counts what became of the ids. */
public final class TwelveMonths {
    /**
     * @param steady the rows, over all months, whose cluster had the same rows as the month before
     * @param passedOn how often an id went to a cluster with none of the people whom it stood for
     * @param revived how often an id came back after it had gone
     */
    public record Count(long steady, long steadyWithTheirId, long passedOn, long revived) {}

    private record Group(Set<Long> rows, Set<Integer> people) {}

    private TwelveMonths() {}

    /** Takes the number of rows in the first month, a seed, and a folder for the files. */
    public static void main(String[] args) throws IOException {
        for (boolean withIds : List.of(true, false)) {
            System.out.println((withIds ? "With ids: " : "With no id column: ")
                    + play(
                            new MonthlyList(Integer.parseInt(args[0]), Long.parseLong(args[1])),
                            withIds,
                            Path.of(args[2])));
        }
    }

    static Count play(MonthlyList list, boolean withIds, Path folder) throws IOException {
        Linker linker = new Linker().withThreads(2);
        Path export = folder.resolve("clusters.csv");
        Map<Integer, Group> before = Map.of();
        Set<Integer> used = new HashSet<>();
        long steady = 0;
        long kept = 0;
        long passedOn = 0;
        long revived = 0;
        for (int month = 0; month <= 12; month++) {
            Matches found = linker.match(Rows.inFile(list.write(folder.resolve("month-" + month + ".csv"), withIds)));
            Matches matches = month == 0 ? found : found.continuing(Rows.inFile(export));
            matches.writeClusters(export);
            Map<Set<Long>, Integer> idOfRows = new HashMap<>();
            before.forEach((id, group) -> idOfRows.put(group.rows(), id));
            Map<Integer, Group> now = groups(matches, list);
            for (Map.Entry<Integer, Group> cluster : now.entrySet()) {
                Group group = cluster.getValue();
                Integer oldId = idOfRows.get(group.rows());
                steady += oldId == null ? 0 : group.rows().size();
                kept += cluster.getKey().equals(oldId) ? group.rows().size() : 0;
                Group holder = before.get(cluster.getKey());
                passedOn += holder != null && Collections.disjoint(holder.people(), group.people()) ? 1 : 0;
                revived += !used.add(cluster.getKey()) && holder == null ? 1 : 0;
            }
            before = now;
            list.nextMonth();
        }
        return new Count(steady, kept, passedOn, revived);
    }

    private static Map<Integer, Group> groups(Matches matches, MonthlyList list) {
        return matches.clusters().stream()
                .collect(Collectors.toMap(
                        Cluster::id,
                        cluster -> new Group(
                                cluster.rows().stream()
                                        .map(row -> list.identity(row.index()))
                                        .collect(Collectors.toSet()),
                                cluster.rows().stream()
                                        .map(row -> list.person(row.index()))
                                        .collect(Collectors.toSet()))));
    }
}
