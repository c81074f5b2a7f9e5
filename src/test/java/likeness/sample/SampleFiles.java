package likeness.sample;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The text of every generated file under {@code sample-data}. */
final class SampleFiles {
    private SampleFiles() {}

    static Map<String, String> all() {
        Map<String, String> files = new TreeMap<>();
        Map.of("train", PaperSet.training(), "test", PaperSet.test()).forEach((name, set) -> {
            files.put("paper/" + name + ".json", set.json());
            files.put("paper/" + name + "-truth.csv", set.truth());
        });
        Customers.inTwoFiles(1100, 0.3, 1).files().forEach((name, text) -> files.put("customers/" + name, text));
        TextbookTable.files().forEach((name, text) -> files.put("textbook/" + name, text));
        return files;
    }

    static void write(Map<String, String> files, Path folder) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    static String csv(List<String> header, List<List<String>> rows) {
        StringWriter text = new StringWriter();
        try (CsvWriter writer =
                CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            writer.writeRecord(header);
            rows.forEach(writer::writeRecord);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
