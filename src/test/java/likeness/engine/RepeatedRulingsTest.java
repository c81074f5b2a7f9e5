package likeness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.cluster.HardRules;
import likeness.format.data.DataFile;
import likeness.format.export.Survivorship;
import likeness.format.table.FileSink;
import likeness.format.table.MemorySource;
import likeness.format.table.Source;
import likeness.project.Destinations;
import likeness.project.Export;
import likeness.project.MatchJob;
import likeness.sample.Customers;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatedRulingsTest {
    private static final Work WORK = Work.onThreads(1);

    @TempDir
    Path folder;

    @Test
    void aRunRepeatsRulesAnswersMergedRowsAndTheSheetByteForByte() throws IOException {
        Path data = Files.writeString(
                folder.resolve("people.csv"),
                Customers.inOneFile(300, 0.3, 5).files().entrySet().stream()
                        .filter(file -> !file.getKey().contains("truth"))
                        .findFirst()
                        .orElseThrow()
                        .getValue());
        Engine engine = Engine.quiet(WORK);
        ProfileSet set = engine.open(List.of(DataFile.of(data)), Corrections.NONE);
        Survivorship keep = Survivorship.parse(List.of("email=all", "street=longest"));
        MatchJob job = MatchJob.PLAIN
                .withMoreRules(new HardRules(List.of("city"), List.of("birth_date"), List.of("phone")))
                .withExports(List.of(
                        new Export(Export.Content.MERGED, keep, new FileSink(folder.resolve("merged.csv"))),
                        new Export(Export.Content.ORIGINS, keep, new FileSink(folder.resolve("origins.csv"))),
                        Export.reviewSheet(new FileSink(folder.resolve("sheet.csv")), 7)));
        Source answers = new MemorySource(
                "answers",
                List.of("left_id", "right_id", "same"),
                List.of(List.of(set.dataset().id(0), set.dataset().id(99), "yes")));
        Outcome first =
                engine.carryOut(set, engine.withAnswers(set, job, answers).job());
        Path project = folder.resolve("job.likeness");
        ProjectRun.save(project, first, WORK);
        Path again = folder.resolve("again");

        new ProjectRun(project, warning -> {}, WORK)
                .carryOut(
                        Map.of(),
                        new Destinations(project, Optional.of(again), false),
                        List.of(),
                        address -> Optional.empty());

        assertThat(first.clusters().together(0, 99)).isTrue();
        assertThat(Files.readAllLines(again.resolve("sheet.csv"))).hasSize(1 + 7);
        for (String name : List.of("merged.csv", "origins.csv", "sheet.csv")) {
            assertThat(again.resolve(name)).hasSameBinaryContentAs(folder.resolve(name));
        }
    }
}
