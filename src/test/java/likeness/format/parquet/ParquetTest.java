package likeness.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.store.Table;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class ParquetTest extends FileTest {
    public static byte[] fixture(String name) throws IOException {
        try (InputStream in = ParquetTest.class.getResourceAsStream("/likeness/parquet/" + name + ".parquet")) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"arrow-snappy", "arrow-gzip-int96", "arrow-zstd-v2", "arrow-lz4-checksums", "duckdb", "duckdb-v2"
            })
    void everyWriterGivesTheSameValues(String name) throws IOException {
        assertThat(cells(file("table", fixture(name))))
                .containsExactly(
                        "id=1, name=Zoë Берг, born=1961-06-24, seen=1969-12-31 23:59:58.25, sum=-12.50, zip=1234, ok=true, tags=a, tags=b, home.town=Oslo",
                        "id=2, seen=2020-01-02, sum=0.07, ok=false",
                        "id=3, name=Zoë Берг, born=2001-02-03, zip=0.00005, tags=c");
    }

    @Test
    void rarerTypesKeepTheirValues() throws IOException {
        assertThat(cells(file("table", fixture("duckdb-types"))).get(0).split(", "))
                .containsExactly(
                        "big=18446744073709551615",
                        "medium=4294967295",
                        "code=123e4567-e89b-12d3-a456-426614174000",
                        "at=13:05:00",
                        "small=0.1",
                        "bytes=ff00",
                        "zoned=2020-01-02 02:04:05",
                        "fine=2020-01-02 03:04:05.123456789",
                        "wide=123456789012345678901234.5",
                        "pairs.key=k",
                        "pairs.value=v",
                        "jobs.at=A",
                        "jobs.at=B",
                        "nested=1",
                        "nested=2",
                        "nested=3",
                        "span=P0M3DT0S");
    }

    @Test
    void theIndexOfADataFrameIsItsId() throws IOException {
        assertThat(profiles(open(file("frame.parquet", fixture("pandas-index")))))
                .containsExactly("7: name=ada, town=oslo", "3: name=bob, town=rome", "9: name=cy, town=oslo");
    }

    @Test
    void aFolderOfPartsIsOneTableWithItsPartitionsAsColumns() throws IOException {
        Path table = folder.resolve("people");
        for (String partition : List.of("day=2020-01-02 03%3A04+1", "day=__HIVE_DEFAULT_PARTITION__")) {
            Files.createDirectories(table.resolve(partition));
            file("people/" + partition + "/.part-0.parquet.crc", "crc");
        }
        file("people/_SUCCESS", "");
        file("people/day=2020-01-02 03%3A04+1/part-0.parquet", fixture("pandas-index"));
        file("people/day=__HIVE_DEFAULT_PARTITION__/part-0.parquet", fixture("duckdb"));

        assertThat(cells(table))
                .hasSize(6)
                .contains(
                        "name=Ada, town=Oslo, Unnamed: 0=7, day=2020-01-02 03:04+1",
                        "id=2, seen=2020-01-02, sum=0.07, ok=false");

        file("people/more.csv", "id\n4\n");
        assertRefused(() -> cells(table), "people", "nothing but Parquet files", "more.csv");
        Files.createDirectory(table.resolve("_delta_log"));
        assertRefused(() -> cells(table), "Delta", "deleted rows");
    }

    @Test
    void rowsComeBackThroughManyPagesAndRowGroups() {
        List<String> columns =
                IntStream.range(0, 30).mapToObj(column -> "c" + column).toList();
        IntFunction<List<String>> row = number -> IntStream.range(0, 30)
                .mapToObj(column -> (number + column) % 7 > 1 ? "" : "é" + number % (1 << column))
                .toList();
        Path file = folder.resolve("wide.parquet");
        new FileSink(file).write(columns, 51_000, row, Work.onThreads(2));
        Table table = FileSource.of(file).read(Layout.AUTO, Work.onThreads(3)).table();

        assertThat(table.size()).isEqualTo(51_000);
        for (int number = 0; number < table.size(); number += 11) {
            int at = number;
            assertThat(IntStream.range(0, 30).mapToObj(column -> table.cell(at, column)))
                    .isEqualTo(row.apply(at));
        }
    }

    @Test
    void integersKeepEveryDigit() {
        List<Long> numbers = List.of(0L, -7L, 10L, Long.MIN_VALUE, Long.MAX_VALUE);
        Path file = folder.resolve("numbers.parquet");
        new FileSink(file).write(List.of("n"), numbers.stream().map(List::of).toList(), work);

        assertThat(cells(file))
                .isEqualTo(numbers.stream().map(number -> "n=" + number).toList());
    }

    @Test
    void aBombIsRefused() {
        Path bomb = folder.resolve("bomb.parquet");
        List<String> row = List.of("x".repeat(90_000));
        new FileSink(bomb).write(List.of("text"), 1_200, number -> row, work);

        assertRefused(() -> cells(bomb), "unpacks to more than 100,000,000 bytes");
    }

    @Test
    void whatCannotBeReadIsNamed() throws IOException {
        byte[] whole = fixture("arrow-lz4-checksums");
        Path cut = file("cut.parquet", Arrays.copyOf(whole, whole.length - 1));
        whole[new String(whole, StandardCharsets.ISO_8859_1).indexOf("Zo")] = 'J';
        Path changed = file("changed.parquet", whole);
        Path brotli = file("brotli.parquet", fixture("arrow-brotli"));

        assertRefused(() -> cells(cut), "cut.parquet is a damaged Parquet file, or was cut short");
        assertRefused(() -> cells(changed), "changed.parquet is a damaged Parquet file");
        assertRefused(() -> cells(brotli), "BROTLI", "snappy, zstd or gzip");
    }
}
