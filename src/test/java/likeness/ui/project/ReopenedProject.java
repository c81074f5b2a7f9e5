package likeness.ui.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import likeness.lab.run.Run;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.truth.Answer;
import likeness.ui.ScriptedDialogs;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.pair.RulingBook;
import likeness.ui.review.ReviewPage;
import likeness.ui.rules.RulesPage;
import likeness.ui.state.Desk;
import likeness.ui.state.Workspace;
import likeness.ui.sweep.SweepPage;

/** A project opened in the pages that keep state, and what it then holds, as lines that depend on no class's name. */
final class ReopenedProject {
    private final Desk desk = new Desk();
    private final Workspace workspace = desk.workspace();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final Shell shell = new Shell(workspace, dialogs, workspace.page()::set, new SimpleBooleanProperty());
    private final RulingBook book = new RulingBook(workspace, dialogs);
    private final Page sweep = new SweepPage(shell);
    private final Page review = new ReviewPage(shell, book);
    private final Page rules = new RulesPage(shell);
    private final Session session;

    ReopenedProject(Path home, Path project) {
        Preferences preferences = new Preferences(home, workspace.notices());
        session = new Session(workspace, dialogs, List.of(sweep, review, rules), preferences, home);
        act(() -> session.begin(List.of(project)));
        act(() -> rules.setShowing(true));
    }

    private void act(Runnable action) {
        action.run();
        desk.settle();
    }

    List<String> notices() {
        return desk.notices();
    }

    void saveAs(Path file) {
        dialogs.willChoose(file);
        act(session.saving()::saveAs);
    }

    /** The sets, the runs, the view, and the numbers behind the charts of the Sweep and Rules pages. */
    List<String> contents() {
        List<String> lines = new ArrayList<>();
        Stream.of(workspace.data().training().get(), workspace.data().test().get())
                .flatMap(Stream::ofNullable)
                .forEach(set -> lines.add(line(
                        "set",
                        set.dataset().size(),
                        set.truth().isPresent() ? "with truth" : "without truth",
                        set.dataset().fields().stream().sorted().toList())));
        workspace.runs().all().forEach(run -> lines.add(describe(run)));
        lines.add(line("current", workspace.runs().current().get().name()));
        lines.add(line("ticked", workspace.runs().ticked().stream().sorted().toList()));
        lines.add(line("threshold", workspace.results().threshold().get()));
        lines.add(line("never merge", book.answers().get().rules().neverIfDifferent()));
        Stream.of(sweep, rules)
                .flatMap(page -> page.figures().get().stream().limit(1))
                .forEach(figure -> figure.numbers()
                        .rows()
                        .forEach(row -> lines.add(figure.caption().name() + " | " + line(row.toArray()))));
        return lines;
    }

    /** Each answer with the ids of the rows that it binds. */
    List<String> answers() {
        return book.answers().get().byPair().entrySet().stream()
                .map(answer -> line(ids(answer.getKey()), answer.getValue()))
                .sorted()
                .toList();
    }

    /** The answered pairs that the clusters contradict. */
    List<String> brokenAnswers() {
        int[] clusterOf = clusterOf();
        return book.answers().get().decided().entrySet().stream()
                .filter(answer -> (answer.getValue() == Answer.SAME)
                        != (clusterOf[Pair.left(answer.getKey())] == clusterOf[Pair.right(answer.getKey())]))
                .map(answer -> ids(answer.getKey()))
                .toList();
    }

    /** The ids in each cluster of the shown set. */
    List<String> clusters() {
        int[] clusterOf = clusterOf();
        return IntStream.range(0, clusterOf.length)
                .boxed()
                .collect(Collectors.groupingBy(row -> clusterOf[row], TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(rows -> ids(rows.stream().mapToInt(row -> row)))
                .sorted()
                .toList();
    }

    private int[] clusterOf() {
        return workspace.results().cut().get().clusters().clusterOf();
    }

    private String ids(long pair) {
        return ids(IntStream.of(Pair.left(pair), Pair.right(pair)));
    }

    private String ids(IntStream rows) {
        Dataset shown = workspace.data().shown().get().dataset();
        return rows.mapToObj(shown::id).sorted().collect(Collectors.joining(" "));
    }

    boolean isTeachable() {
        return workspace.runs().isTeachable();
    }

    private static String describe(Run run) {
        return line(
                "run",
                run.number(),
                run.name(),
                // Release 1.0.0 counted a learned run as adopted.
                run.origin() == Run.Origin.LEARNED ? Run.Origin.ADOPTED : run.origin(),
                run.model().threshold(),
                run.course().history().size() + " generations");
    }

    private static String line(Object... cells) {
        return Stream.of(cells)
                .map(cell ->
                        cell instanceof Double number ? String.format(Locale.ROOT, "%.6g", number) : cell.toString())
                .collect(Collectors.joining(" | "));
    }
}
