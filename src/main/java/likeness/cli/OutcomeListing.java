package likeness.cli;

import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.cluster.SourceLinks;
import likeness.engine.Outcome;
import likeness.project.ModelChoice;
import likeness.store.Dataset;
import likeness.text.Wording;

/** Prints what a job came to. */
final class OutcomeListing {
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
        TrustListing.print(
                outcome.trust(), outcome.result(), outcome.job().model() instanceof ModelChoice.FromData, terminal);
    }
}
