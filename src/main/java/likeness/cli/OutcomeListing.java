package likeness.cli;

import java.util.List;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.cluster.SourceLinks;
import likeness.engine.Outcome;
import likeness.project.ModelChoice;
import likeness.review.rulings.Lapse;
import likeness.store.Dataset;
import likeness.text.Wording;

/** Prints what a job came to. */
final class OutcomeListing {
    private static final int MOST_LAPSES_LISTED = 20;

    private OutcomeListing() {}

    /** {@code written} names what was written. */
    static void print(Outcome outcome, String written, Terminal terminal) {
        Dataset dataset = outcome.result().dataset();
        Clusters clusters = outcome.clusters();
        terminal.printAliases(dataset);
        outcome.result().model().rules().all().forEach(rule -> terminal.print("Rule: %s.", rule.describe()));
        SourceLinks.of(dataset, clusters).describe().lines().forEach(terminal.out()::println);
        terminal.print(
                "%s in %s, %,d of them with more than one. Wrote %s.",
                Wording.count(dataset.size(), "profile"),
                Wording.count(clusters.count(), "cluster"),
                IntStream.range(0, clusters.count())
                        .filter(cluster -> clusters.members().size(cluster) > 1)
                        .count(),
                written);
        outcome.changes().ifPresent(changes -> {
            terminal.print("Since the earlier clusters: %s", changes.summary());
            terminal.warn(changes.doubt().stream().toList());
        });
        printLapsed(outcome.lapsed(), terminal);
        TrustListing.print(
                outcome.trust(), outcome.result(), outcome.job().model() instanceof ModelChoice.FromData, terminal);
    }

    private static void printLapsed(List<Lapse> lapsed, Terminal terminal) {
        if (!lapsed.isEmpty()) {
            terminal.print("%s lapsed:", Wording.count(lapsed.size(), "answer"));
            lapsed.stream().limit(MOST_LAPSES_LISTED).forEach(lapse -> terminal.print("  %s", lapse.sentence()));
        }
        if (lapsed.size() > MOST_LAPSES_LISTED) {
            terminal.print(
                    "  and %,d more, which the window's Changes page lists.", lapsed.size() - MOST_LAPSES_LISTED);
        }
    }
}
