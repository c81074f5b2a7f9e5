package likeness.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import likeness.history.MonthlyList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NextMonthMatchesTest {
    private final Linker linker = new Linker().withThreads(2);

    @TempDir
    Path folder;

    @Test
    void earlierMatchesTheirExportAndTheirProjectGiveTheSameIds() throws IOException {
        MonthlyList list = new MonthlyList(200, 4);
        Matches january = linker.match(Rows.inFile(list.write(folder.resolve("jan.csv"), true)));
        january.writeClusters(folder.resolve("c.csv"));
        january.saveProject(folder.resolve("p.likeness"));
        list.nextMonth();
        Path feb = list.write(folder.resolve("feb.csv"), true);
        Matches february = linker.match(Rows.inFile(feb));
        Matches continued = february.continuing(january);

        assertThat(continued.changes())
                .filteredOn(change -> change.kind() == RowChange.Kind.ADDED)
                .hasSize(20);
        assertThat(february.changes()).isEmpty();
        assertThat(february.continuing(Rows.inFile(folder.resolve("c.csv"))).clusters())
                .isEqualTo(continued.clusters());
        assertThat(linker.runProject(folder.resolve("p.likeness"), Map.of("jan.csv", feb), folder.resolve("out"))
                        .clusters())
                .isEqualTo(continued.clusters());
        assertThat(folder.resolve("out/clusters.csv")).exists();
        assertThatThrownBy(() -> continued.saveProject(feb)).isInstanceOf(LikenessException.class);
    }
}
