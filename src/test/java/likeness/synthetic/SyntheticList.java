package likeness.synthetic;

import de.siegmar.fastcsv.writer.CsvWriter;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Generated tables whose truth is known.
 *
 * @param entityKind person, household, organisation, place, product, publication or other
 * @param hardPairs the pairs that a narrow scenario is about; in a broad one, its look-alikes
 */
public record SyntheticList(String entityKind, List<Source> sources, List<HardPair> hardPairs) {
    /** The number of rows in all sources. */
    public int size() {
        return sources.stream().mapToInt(source -> source.rows().size()).sum();
    }

    /** The id under which a row is written: unique in the list, and no clue to its entity. */
    public static String id(HardPair.Row row) {
        return "r" + Integer.toHexString(HashCommon.murmurHash3(row.index() * 8 + row.source() + 1));
    }

    /** Writes one CSV file for each source, with an id column first, and truth.csv beside them. */
    public void writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        try (CsvWriter truth = CsvWriter.builder().build(folder.resolve("truth.csv"))) {
            truth.writeRecord("id", "entity");
            for (int s = 0; s < sources.size(); s++) {
                Source source = sources.get(s);
                try (CsvWriter table = CsvWriter.builder().build(folder.resolve(source.name() + ".csv"))) {
                    table.writeRecord(prepend("id", source.columns()));
                    for (int row = 0; row < source.rows().size(); row++) {
                        String id = id(new HardPair.Row(s, row));
                        table.writeRecord(prepend(id, source.rows().get(row)));
                        truth.writeRecord(id, "e" + source.entities()[row]);
                    }
                }
            }
        }
    }

    private static List<String> prepend(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
