package likeness.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import likeness.cli.Cli;
import likeness.lookup.Guests;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MasterTest {
    @TempDir
    Path folder;

    @Test
    void singleQueriesFromManyThreadsGiveWhatTheCommandWrites() throws IOException {
        Guests guests = Guests.writeTo(folder, 1000, 3);
        Master crm = new Linker().index(Rows.inFile(guests.crm()), Rows.inFile(guests.guests()));
        List<List<String>> rows = Guests.rowsOf(guests.guests());

        List<Master.Answer> answers = Work.onThreads(8).map("Asking", 10 * rows.size(), task -> {
            List<String> row = rows.get(task % rows.size());
            return crm.find(Map.of(
                    "Guest",
                    row.get(1),
                    "Town",
                    row.get(2),
                    "Mobile",
                    row.get(3),
                    "E-mail",
                    row.get(4),
                    "Born",
                    row.get(5)));
        });

        assertThat(answers)
                .isEqualTo(Collections.nCopies(10, crm.findAll()).stream()
                        .flatMap(List::stream)
                        .toList());
        crm.writeFound(folder.resolve("library.csv"));
        Path command = folder.resolve("command.csv");
        PrintWriter unread = new PrintWriter(new StringWriter());
        Cli.run(
                unread,
                unread,
                "lookup",
                guests.guests().toString(),
                "--in",
                guests.crm().toString(),
                "--out",
                command.toString());
        assertThat(folder.resolve("library.csv")).hasSameBinaryContentAs(command);
    }

    @Test
    void aQueryMayHaveAnyOfTheMastersOwnColumns() throws IOException {
        Guests guests = Guests.writeTo(folder, 1000, 3);
        Master crm = new Linker().index(Rows.inFile(guests.crm()));
        List<String> row = Guests.rowsOf(guests.crm()).stream()
                .filter(cells -> !cells.contains(""))
                .findFirst()
                .orElseThrow();

        Master.Answer answer = crm.find(Map.of("last_name", row.get(2), "email", row.get(4)));

        assertThat(answer.verdict()).isEqualTo(Master.Verdict.MATCH);
        assertThat(answer.match().orElseThrow().cells()).containsEntry("email", row.get(4));
        assertThat(crm.find(Map.of()).verdict()).isEqualTo(Master.Verdict.NONE);
        assertThatThrownBy(() -> crm.find(Map.of("shoe size", "42")))
                .isInstanceOf(LikenessException.class)
                .hasMessageContaining("shoe size");
    }
}
