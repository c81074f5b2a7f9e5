package likeness.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import likeness.history.MonthlyList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private final Linker linker = new Linker().withThreads(1);

    @TempDir
    Path folder;

    @Test
    void tablesAreReadAndWrittenAndASourceIsSpared() throws IOException {
        Database database =
                Database.at("jdbc:h2:" + folder.resolve("crm") + ";USER=me").withPassword("Open5esame");
        Matches fromFile = linker.match(Rows.inFile(new MonthlyList(120, 5).write(folder.resolve("crm.csv"), true)));
        fromFile.writeClusters(database.newTable("crm"));
        Rows rows = database.table("crm")
                .withIgnored("source")
                .withIgnored("cluster_id")
                .withIgnored("confidence");
        Matches fromTable = linker.match(rows);

        assertThat(fromTable.clusters().stream().map(Cluster::rows))
                .containsExactlyInAnyOrderElementsOf(
                        fromFile.clusters().stream().map(Cluster::rows).toList());
        assertThatThrownBy(() -> fromTable.writeMerged(database.replacingTable("crm")))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("this job reads");
        assertThatThrownBy(() -> linker.index(rows, rows).writeFound(database.replacingTable("crm")))
                .hasMessageContaining("this job reads");

        Path project = folder.resolve("crm.likeness");
        fromTable.saveProject(project);
        assertThat(project).content().doesNotContain("Open5esame");
        assertThatThrownBy(() -> linker.runProject(project, Map.of(), folder))
                .hasMessageContaining("would use a database");
        assertThat(linker.runProject(project, Map.of(), folder, database).clusters())
                .isEqualTo(fromTable.clusters());
    }
}
