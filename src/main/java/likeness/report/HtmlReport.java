package likeness.report;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import likeness.format.file.SafeFile;
import likeness.learn.Provenance;
import likeness.match.Trust;
import likeness.text.EnumNames;
import likeness.text.Wording;
import likeness.work.Work;

/** Writes the report: one HTML file that holds its own styles and charts, runs no script and fetches nothing. */
public final class HtmlReport {
    private static final String TEMPLATE = "likeness/report/report.mustache";

    /** The page, as the template reads it. {@code level} is the style of the verdict. */
    public record Page(
            String title,
            String byline,
            String level,
            String verdict,
            String grounds,
            List<Count> counts,
            List<Section> sections) {}

    /** A headline figure. */
    public record Count(String number, String meaning) {
        static Count of(long number, String meaning) {
            return new Count(Wording.number(number), meaning);
        }
    }

    private HtmlReport() {}

    public static void write(Path file, Account account, Work work) {
        work.report("Writing the report", 0);
        Page page = page(account, work);
        StringWriter html = new StringWriter();
        new DefaultMustacheFactory().compile(TEMPLATE).execute(html, page);
        SafeFile.write(file, html.toString());
    }

    private static Page page(Account account, Work work) {
        int rows = account.dataset().size();
        int clusters = account.clusters().count();
        Trust trust = account.result().trust(account.clusters(), account.confidence());
        return new Page(
                "Duplicates in "
                        + String.join(
                                ", ",
                                account.dataset().files().stream()
                                        .map(file -> file.table().name())
                                        .toList()),
                "Made by Likeness " + Provenance.currentVersion() + " on " + LocalDate.now(ZoneId.systemDefault())
                        + ".",
                EnumNames.of(trust.level()),
                trust.verdict(),
                trust.grounds(),
                List.of(
                        Count.of(rows, "rows were read"),
                        Count.of(clusters, "clusters, one for each entity"),
                        Count.of(rows - clusters, "rows repeat another"),
                        Count.of(account.shared().count(), "clusters have several rows")),
                List.of(
                        ResultSections.result(account),
                        ResultSections.examples(account),
                        ResultSections.changes(account),
                        RulingSections.spotCheck(account),
                        RulingSections.answers(account),
                        RulingSections.rules(account),
                        InputSections.files(account, work),
                        InputSections.understood(account),
                        InputSections.settings(account)));
    }
}
