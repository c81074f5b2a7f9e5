package likeness.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import likeness.format.data.OpenedData;
import likeness.format.data.OpenedTruth;
import likeness.format.file.GzipTest;
import likeness.format.model.ModelFile;
import likeness.format.parquet.ParquetTest;
import likeness.format.sql.DatabaseSource;
import likeness.format.sql.Login;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.match.Pipeline;
import likeness.sample.Customers;
import likeness.work.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged copies of each format end in a result or a message. {@code -Ddamage.copies=10000} tries more. */
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class DamageTest extends FileTest {
    private static final int COPIES = Integer.getInteger("damage.copies", 60);
    private static final long MOST_ALLOCATED = 200_000_000;
    private static final List<String> PIECES = List.of(
            "\"",
            ",",
            ";",
            "\n",
            "\t",
            "\0",
            "{",
            "[",
            "]",
            "}",
            ":",
            "<",
            "null",
            "-1",
            "0",
            "1e999",
            "99999999999",
            "\"\"",
            "[]",
            "{}",
            "\u00ff",
            "\u00c3");
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[-\\d.]+|\\w+");

    private final Map<String, String> sample = Customers.inOneFile(24, 0.4, 3).files();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name,born,sum\n1,\"Ray, Bob\",24/06/1971,\"1,5\"\n2,Zoë,3 May 1980,2\n3,Ada,1/2/80 13:05,\"1.234,5e1\"\n",
                "http://x.test/a\tAda\t12\nhttp://x.test/b\tBob\t7\nhttp://x.test/a\tAde\t12\n",
                "id,label,value\n1,name,Ada\n1,tag,go\n2,name,Bob\n",
                "[{\"id\": 1, \"tags\": [\"a\", 2.5], \"home\": {\"zip\": \"01\"}},\n{\"id\": 2, \"ok\": true}]",
                "{\"id\": 1, \"jobs\": [{\"at\": \"A\"}]}\n{\"id\": 2, \"name\": \"Zoë\"}\n"
            })
    void profiles(String text) {
        Path other = file("other.csv", "id,who\n1,Ada\n2,Bob\n");
        survive(random -> damaged(text.getBytes(StandardCharsets.UTF_8), random), file -> profiles(open(file, other)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,entity\n1,x\n2,x\n3,y\n",
                "left_id,right_id,label\n1,2,1\n1,3,0\n",
                "+,1,2,0.0\n-,1,3,0.0\n",
                "1|2\n2|3\n"
            })
    void truth(String text) {
        OpenedData data = open("id,name\n1,Ada\n2,Ade\n3,Bob\n");
        survive(
                random -> damaged(text.getBytes(StandardCharsets.UTF_8), random),
                file -> data.withTruth(Optional.of(FileSource.of(file)), work));
    }

    @Test
    void workbooks() throws IOException {
        Path file = folder.resolve("book.xlsx");
        new FileSink(file)
                .write(List.of("id", "name", "sum"), List.of(List.of(1, "Ada", 1.5), List.of(2, "Bob", 7)), work);
        byte[] whole = Files.readAllBytes(file);
        Map<String, byte[]> parts = new TreeMap<>();
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                parts.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        survive(
                random -> random.nextInt(4) == 0 ? damaged(whole, random) : withOnePartDamaged(parts, random),
                book -> profiles(open(book)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrow-snappy", "arrow-gzip-int96", "arrow-zstd-v2", "duckdb-v2", "duckdb-types"})
    void parquet(String fixture) throws IOException {
        byte[] whole = ParquetTest.fixture(fixture);
        survive(random -> withBytesChanged(whole, random), file -> profiles(open(file)));
    }

    @Test
    void gzippedText() throws IOException {
        byte[] whole = GzipTest.packed(sample.get("crm.csv").getBytes(StandardCharsets.UTF_8));
        survive(random -> withBytesChanged(whole, random), file -> profiles(open(file)));
    }

    @Test
    void sqlite() throws IOException, SQLException {
        Path file = folder.resolve("people.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            // Small pages, so that most blows hit something.
            statement.executeUpdate(
                    "PRAGMA page_size = 512; CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, sum REAL);"
                            + " WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 60) INSERT INTO people SELECT i, 'Ada ' || i, i / 4.0 FROM n");
        }
        byte[] whole = Files.readAllBytes(file);
        survive(
                random -> withBytesChanged(whole, random),
                copy -> cells(DatabaseSource.ofTable(Login.to("jdbc:sqlite:" + copy), "people")));
    }

    /** Binary formats hold places and lengths, so most damage that gets past their first checks moves nothing. */
    private static byte[] withBytesChanged(byte[] whole, Random random) {
        if (random.nextInt(10) == 0) {
            return damaged(whole, random);
        }
        byte[] copy = whole.clone();
        for (int blows = 1 + random.nextInt(3); blows > 0; blows--) {
            int at = random.nextInt(copy.length);
            if (random.nextBoolean()) {
                copy[at] = (byte) random.nextInt(256);
            } else {
                // A varint of nearly 2^31.
                int end = Math.min(copy.length, at + 2 + random.nextInt(4));
                Arrays.fill(copy, at, end, (byte) (0xFE | random.nextInt(2)));
                copy[end - 1] = (byte) random.nextInt(8);
            }
        }
        return copy;
    }

    @ParameterizedTest
    @EnumSource(ModelKind.class)
    void models(ModelKind kind) throws IOException {
        OpenedTruth data = open(sample.get("crm.csv"))
                .withTruth(Optional.of(FileSource.of(file("truth.csv", sample.get("truth.csv")))), work);
        Path model = folder.resolve("model.json");
        ModelFile.write(model, new Trainer(data.labelled()).train(Settings.of(kind), work));
        byte[] whole = Files.readAllBytes(model);
        survive(
                random -> damaged(whole, random),
                file -> Pipeline.match(data.data().dataset(), ModelFile.read(file), work)
                        .clusters());
    }

    private void survive(Function<Random, byte[]> damage, Consumer<Path> read) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int seed = 0; seed < COPIES; seed++) {
            Path file = file("damaged", damage.apply(new Random(seed * 0x9E3779B97F4A7C15L)));
            long before = threads.getCurrentThreadAllocatedBytes();
            try {
                read.accept(file);
            } catch (InputException e) {
                assertThat(e.getMessage())
                        .as("copy %d", seed)
                        .doesNotContain("Exception", "java.", "com.fasterxml")
                        .hasSizeLessThan(2_000);
            } catch (RuntimeException e) {
                throw new AssertionError("Copy " + seed + " ended in " + e, e);
            }
            assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                    .as("bytes used by copy %d", seed)
                    .isLessThan(MOST_ALLOCATED);
        }
    }

    private static byte[] damaged(byte[] whole, Random random) {
        StringBuilder text = new StringBuilder(new String(whole, StandardCharsets.ISO_8859_1));
        for (int blows = 1 + random.nextInt(3); blows > 0 && !text.isEmpty(); blows--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + 1 + random.nextInt(30));
            String piece = PIECES.get(random.nextInt(PIECES.size()));
            java.util.regex.Matcher token = TOKEN.matcher(text.toString());
            switch (random.nextInt(8)) {
                case 0 -> text.setLength(at);
                case 1 -> text.setCharAt(at, (char) random.nextInt(256));
                case 2 -> text.delete(at, end);
                case 3 -> text.insert(at, text.substring(at, end).repeat(1 + random.nextInt(50)));
                case 4 -> text.insert(at, piece);
                default -> text.replace(token.find(at) ? token.start() : at, token.find(at) ? token.end() : end, piece);
            }
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static byte[] withOnePartDamaged(Map<String, byte[]> parts, Random random) {
        String chosen = random.nextBoolean()
                ? "xl/worksheets/sheet1.xml"
                : List.copyOf(parts.keySet()).get(random.nextInt(parts.size()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getKey().equals(chosen) ? damaged(part.getValue(), random) : part.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
