package likeness.format.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import likeness.format.FileTest;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import org.junit.jupiter.api.Test;

public class GzipTest extends FileTest {
    public static byte[] packed(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    @Test
    void textIsReadAsIfItWereUnpacked() throws IOException {
        String csv = "id;name\n1;Zoë Müller\n2;Jürgen Weiß\n";
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
            assertThat(cells(file("people.csv.gz", packed(csv.getBytes(charset)))))
                    .containsExactly("id=1, name=Zoë Müller", "id=2, name=Jürgen Weiß");
        }
        assertThat(cells(file("people.gz", packed("{\"id\": 1}\n{\"id\": 2}".getBytes(StandardCharsets.UTF_8)))))
                .containsExactly("id=1", "id=2");
    }

    @Test
    void anOutputNamedSoIsGzipped() throws IOException {
        Path file = folder.resolve("out.tsv.gz");
        new FileSink(file).write(List.of("id", "name"), List.of(List.of(1, "Zoë")), work);

        assertThat(Origin.of(file).isGzipped()).isTrue();
        assertThat(Origin.of(file).bytes()).hasBinaryContent("id\tname\n1\tZoë\n".getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aFileThatWasCutShortGivesNoHalfTable() throws IOException {
        String csv = IntStream.range(0, 60_000)
                .mapToObj(id -> id + ",Ada\n")
                .collect(Collectors.joining("", "id,name\n", ""));
        byte[] whole = packed(csv.getBytes(StandardCharsets.UTF_8));
        for (String encoding : List.of("", "UTF-8")) {
            for (int length : new int[] {5, 100, whole.length - 4}) {
                FileSource cut = FileSource.of(file("cut.csv.gz", Arrays.copyOf(whole, length)));
                assertRefused(
                        () -> cut.read(new Layout(Layout.Header.AUTO, 0, "", "", encoding), work),
                        "cut.csv.gz",
                        "damaged gzip file");
            }
        }
    }

    @Test
    void aBombIsRefused() throws IOException {
        Path bomb = file(
                "bomb.csv.gz",
                packed(("a,b\n" + ("x".repeat(999) + ",y\n").repeat(21_000)).getBytes(StandardCharsets.UTF_8)));

        assertRefused(() -> cells(bomb), "bomb.csv.gz", "unpacks to more than 20,000,000 bytes");
    }
}
