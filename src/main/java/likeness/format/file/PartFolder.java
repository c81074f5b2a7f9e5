package likeness.format.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.text.Wording;

/** A table that Spark, DuckDB or Arrow wrote as a folder of Parquet files, perhaps in folders named {@code key=value}. */
public final class PartFolder {
    private static final Pattern PARQUET = Pattern.compile("PAR1");
    private static final String NULL_KEY = "__HIVE_DEFAULT_PARTITION__";
    private static final int DEEPEST = 16;

    private PartFolder() {}

    /** The parts, in the order of their names. Any other file that is not hidden makes the folder no table. */
    public static List<Path> parts(Path folder) throws IOException {
        if (Files.exists(folder.resolve("_delta_log")) || Files.exists(folder.resolve(".hoodie"))) {
            throw new IOException(
                    "it is a Delta or Hudi table, whose files also hold deleted rows. Export it as plain Parquet");
        }
        if (Files.exists(folder.resolve("_temporary"))) {
            throw new IOException("the job that writes it has not finished, since it still has a folder _temporary");
        }
        List<Path> parts = new ArrayList<>();
        collect(folder, 0, parts);
        if (parts.isEmpty()) {
            throw new IOException("it is a folder, not a file");
        }
        return parts;
    }

    static long size(Path folder) throws IOException {
        return parts(folder).stream().mapToLong(part -> part.toFile().length()).sum();
    }

    /** Each part's bytes and then its partition, which together are all that the table is read from. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer, and opens one part at a time.
    static InputStream bytes(Path folder) throws IOException {
        Iterator<Path> parts = parts(folder).iterator();
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return parts.hasNext();
            }

            @Override
            public InputStream nextElement() {
                Path part = parts.next();
                byte[] partition = partition(folder, part).toString().getBytes(StandardCharsets.UTF_8);
                try {
                    return new SequenceInputStream(Files.newInputStream(part), new ByteArrayInputStream(partition));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
    }

    /** The values that the names of a part's folders give to all its rows. */
    public static Map<String, String> partition(Path folder, Path part) {
        Map<String, String> values = new LinkedHashMap<>();
        Path below = folder.relativize(part);
        for (int level = 0; level < below.getNameCount() - 1; level++) {
            String[] keyAndValue = below.getName(level).toString().split("=", 2);
            values.put(
                    PercentEscapes.decode(keyAndValue[0]),
                    keyAndValue[1].equals(NULL_KEY) ? "" : PercentEscapes.decode(keyAndValue[1]));
        }
        return values;
    }

    private static void collect(Path folder, int depth, List<Path> parts) throws IOException {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.sorted().toList();
        }
        for (Path entry : entries) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".") || (name.startsWith("_") && !name.contains("="))) {
                continue;
            }
            if (Files.isDirectory(entry) && name.contains("=") && depth < DEEPEST) {
                collect(entry, depth + 1, parts);
            } else if (Files.isRegularFile(entry) && Origin.of(entry).startsLike(PARQUET)) {
                parts.add(entry);
            } else {
                throw new IOException(
                        "it is a folder, not a file. A folder is only read if it holds nothing but Parquet files, and "
                                + Wording.quote(name) + " is none");
            }
        }
    }
}
