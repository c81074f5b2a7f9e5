package likeness.lookup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.Reading;
import likeness.format.table.FileSink;
import likeness.sample.Customers;
import likeness.store.Table;
import likeness.work.Work;

/** A synthetic CRM with duplicates of its own, and thirty guests from a shop's list, the first twenty of whom are in it. */
public record Guests(Path crm, Path guests, Map<String, String> entityOfId) {
    public static final int PRESENT = 20;
    public static final int STRANGERS = 10;

    /** The guests have a full name where the CRM has its parts, fewer columns, and other names for them. */
    public static Guests writeTo(Path folder, int rows, long seed) throws IOException {
        Customers.inTwoFiles(rows, 0.3, seed).writeTo(folder);
        Map<String, String> entityOfId = new HashMap<>();
        rowsOf(folder.resolve("truth.csv")).forEach(row -> entityOfId.put(row.get(0), row.get(1)));
        Set<String> inCrm = rowsOf(folder.resolve("crm.csv")).stream()
                .map(row -> entityOfId.get(row.get(0)))
                .collect(Collectors.toSet());
        Map<Boolean, List<List<String>>> shop = rowsOf(folder.resolve("shop.csv")).stream()
                .collect(Collectors.partitioningBy(row -> inCrm.contains(entityOfId.get(row.get(0)))));
        List<List<String>> guests = Stream.concat(
                        shop.get(true).stream().limit(PRESENT),
                        shop.get(false).stream().limit(STRANGERS))
                .map(row -> List.of(
                        row.get(0), row.get(1) + " " + row.get(2), row.get(4), row.get(6), row.get(7), row.get(8)))
                .toList();
        Path file = folder.resolve("guests.csv");
        new FileSink(file).write(List.of("id", "Guest", "Town", "Mobile", "E-mail", "Born"), guests, Work.onThreads(1));
        return new Guests(folder.resolve("crm.csv"), file, entityOfId);
    }

    public boolean areOne(String guest, String customer) {
        return entityOfId.get(guest).equals(entityOfId.get(customer));
    }

    public static List<List<String>> rowsOf(Path file) {
        Table table = Reading.of(DataFile.of(file), Work.onThreads(1)).file().table();
        return IntStream.range(0, table.size())
                .mapToObj(row -> IntStream.range(0, table.columns().size())
                        .mapToObj(column -> table.cell(row, column))
                        .toList())
                .toList();
    }
}
