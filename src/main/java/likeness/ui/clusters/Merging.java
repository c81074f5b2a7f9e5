package likeness.ui.clusters;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import likeness.chart.graph.ClusterMap;
import likeness.cluster.Clusters;
import likeness.cluster.Obstacle;
import likeness.pairs.Pair;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Moves;
import likeness.review.rulings.ProfileFinder;
import likeness.store.Dataset;
import likeness.truth.Answer;
import likeness.ui.page.Shell;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Lane;

/** Merges the clusters of a pair. Where one answer would tear rows from them, it says why and asks first. */
final class Merging {
    private static final String WHOLE = "Merge all rows";
    private static final String PAIR_ONLY = "Merge just the two";
    private static final int MOST_NAMED = 6;

    private record Tear(List<Integer> rows, Optional<Obstacle> obstacle) {}

    private final Shell shell;
    private final RulingBook book;
    private final Lane lane;

    Merging(Shell shell, RulingBook book) {
        this.shell = shell;
        this.book = book;
        this.lane = shell.workspace().jobs().lane();
    }

    void merge(ClusterMap map, long pair) {
        Answers answers = book.answers().get();
        Clusters clusters = map.clusters();
        int a = Pair.left(pair);
        int b = Pair.right(pair);
        boolean cannotTear = clusters.together(a, b)
                || clusters.members().size(clusters.of(a)) + clusters.members().size(clusters.of(b)) == 2;
        if (answers == null || cannotTear) {
            book.correct(Map.of(pair, Answer.SAME));
            return;
        }
        ProfileFinder data = book.finder();
        lane.run(
                "Merging",
                work -> new Tear(
                        Moves.tornBy(pair, map.matched(), map.threshold(), answers, work),
                        map.matched().obstacle(clusters, a, b)),
                tear -> Platform.runLater(() -> {
                    if (book.answers().get() != null && data.equals(book.finder())) {
                        decide(map, pair, tear, answers);
                    }
                }));
    }

    private void decide(ClusterMap map, long pair, Tear tear, Answers answers) {
        if (tear.rows().isEmpty()) {
            book.correct(Map.of(pair, Answer.SAME));
            return;
        }
        Dataset dataset = map.matched().dataset();
        List<Long> blocking = Moves.blocking(map.clusters(), pair, answers);
        String cause = !blocking.isEmpty()
                ? "You said that:\n" + book.quote(blocking, answers) + "\nMerging all rows takes that back."
                : tear.obstacle()
                        .filter(obstacle -> !(obstacle instanceof Obstacle.Answered))
                        .map(obstacle -> "They are apart because " + obstacle.describe(dataset)
                                + ". Your answer would beat that.")
                        .orElse("Some of their rows are too unlike to stay together on this one answer.");
        String torn = tear.rows().stream()
                        .limit(MOST_NAMED)
                        .map(row -> dataset.profile(row).nameAndId())
                        .collect(Collectors.joining(", "))
                + (tear.rows().size() > MOST_NAMED ? " and " + (tear.rows().size() - MOST_NAMED) + " more" : "");
        shell.dialogs()
                .ask(
                        blocking.isEmpty()
                                ? "This merge would tear a cluster."
                                : "An earlier answer blocks this merge.",
                        cause + "\n\nMerging only " + dataset.nameOfPair(pair) + " leaves out " + torn + ".",
                        WHOLE,
                        PAIR_ONLY)
                .ifPresent(choice -> book.correct(
                        choice.equals(WHOLE)
                                ? Moves.merging(map.clusters(), pair, answers)
                                : Map.of(pair, Answer.SAME)));
    }
}
