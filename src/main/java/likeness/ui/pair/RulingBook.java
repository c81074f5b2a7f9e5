package likeness.ui.pair;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.cluster.HardRule;
import likeness.engine.ProfileSet;
import likeness.engine.ReviewSession;
import likeness.format.data.AnswerFile;
import likeness.format.table.FileSource;
import likeness.pairs.Pair;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Contradiction;
import likeness.review.rulings.ProfileFinder;
import likeness.review.rulings.Rulings;
import likeness.store.Dataset;
import likeness.truth.Answer;
import likeness.ui.page.Dialogs;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/** The user's rulings in the window. Each one binds the clusters and is saved as soon as it is given. */
public final class RulingBook {
    private static final int MOST_ANSWERS_QUOTED = 8;

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final Lane finding;
    private final RuleNotes ruleNotes;
    private final ObjectProperty<@Nullable Answers> answers = new SimpleObjectProperty<>();
    private Rulings rulings = Rulings.NONE;
    private @Nullable ProfileFinder finder;
    private @Nullable ReviewSession session;

    public RulingBook(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.ruleNotes = new RuleNotes(workspace);
        this.finding = workspace.jobs().lane();
        workspace.data().shown().subscribe(shown -> replace(rulings));
        workspace.job().rulings().subscribe(kept -> {
            if (!kept.equals(rulings)) {
                replace(kept);
            }
        });
    }

    public Rulings rulings() {
        return rulings;
    }

    /** The rulings on the shown data; null while there is none, or its profiles are still being looked for. */
    public ReadOnlyObjectProperty<@Nullable Answers> answers() {
        return answers;
    }

    /** Finds a ruling's profiles in the shown data. Call it only while there are {@link #answers()}. */
    public ProfileFinder finder() {
        return Objects.requireNonNull(finder);
    }

    /** The review of the shown data as it stands. Call it only while there are {@link #answers()}. */
    public ReviewSession session() {
        return Objects.requireNonNull(session);
    }

    /** Starts from other rulings, as when a project is opened. */
    private void replace(Rulings others) {
        ProfileSet shown = workspace.data().shown().get();
        finding.abandon();
        rulings = others;

        session = null;
        answers.set(null);
        finder = null;
        if (shown != null) {
            ProfileFinder from = new ProfileFinder(shown.dataset());
            finder = from;
            bind();
            finding.run("Finding your answers", work -> ReviewSession.resume(shown, from, others), found -> {
                session = found;
                answers.set(found.answers());
            });
        }
    }

    /** Gives these answers as one step. If they contradict earlier ones, the user chooses which stand. */
    public void give(Map<Long, Answer> given) {
        rule(given, ReviewSession::answer);
    }

    /** The same for pairs that the user picked out among the clusters. */
    public void correct(Map<Long, Answer> given) {
        rule(given, ReviewSession::correct);
    }

    private void rule(Map<Long, Answer> given, BiFunction<ReviewSession, Map<Long, Answer>, ReviewSession> step) {
        Answers before = answers.get();
        if (before == null || before.byPair().entrySet().containsAll(given.entrySet())) {
            return;
        }
        List<Contradiction> contradictions = before.contradictedBy(given);
        if (contradictions.isEmpty() || overrules(contradictions, before)) {
            change(step.apply(session(), given));
        }
    }

    /** A correction that the user has not read answer by answer, so it also asks before it reverses any. */
    public void correctMany(Map<Long, Answer> given) {
        Answers before = answers.get();
        if (before == null) {
            return;
        }
        Map<Long, Answer> decided = before.decided();
        List<Long> reversed = given.keySet().stream()
                .filter(pair -> decided.containsKey(pair) && decided.get(pair) != given.get(pair))
                .toList();
        if (reversed.isEmpty()
                || dialogs.ask(
                                "An earlier answer is in the way.",
                                "You said that:\n" + quote(reversed, before),
                                "Take that back and move")
                        .isPresent()) {
            correct(given);
        }
    }

    /** Takes in the answers of a filled review sheet, or of labelled pairs, as one step. */
    public void bringBack(Path file) {
        Dataset dataset = finder().dataset();
        List<String> warnings = new ArrayList<>();
        workspace
                .jobs()
                .run(
                        "Reading " + file.getFileName(),
                        work -> AnswerFile.read(FileSource.of(file), dataset, work),
                        read -> {
                            if (session != null && dataset.equals(finder().dataset())) {
                                change(session.answer(read, warnings::add));
                                workspace.notices().tell(read.describe());
                                Stream.concat(read.warnings().stream(), warnings.stream())
                                        .forEach(workspace.notices()::warn);
                            }
                        });
    }

    public boolean canUndo() {
        return answers.get() != null && !rulings.lastStep(finder()).isEmpty();
    }

    /** Takes back the last step, and gives the first {@link Pair} that it was about. */
    public Optional<Long> undo() {
        if (!canUndo()) {
            return Optional.empty();
        }
        long pair = rulings.lastStep(finder()).keySet().iterator().next();
        change(session().undo());
        workspace.notices().tell("Took back the answer on " + name(pair) + ".");
        return Optional.of(pair);
    }

    RuleNotes ruleNotes() {
        return ruleNotes;
    }

    public void setRule(HardRule rule, boolean holds) {
        if (session == null) {
            return;
        }
        change(session.withRules(
                holds ? rulings.rules().with(rule) : rulings.rules().without(rule)));
        // What is learned from the data depends on which rows are compared.
        if (rule.kind() == HardRule.Kind.WITHIN && workspace.runs().isTeachable()) {
            workspace.runs().learnFromData();
        }
    }

    private void change(ReviewSession changed) {
        session = changed;
        rulings = changed.rulings();
        workspace.job().change(job -> job.withRulings(rulings));
        bind();
        answers.set(changed.answers());
    }

    private void bind() {
        Rulings bound = rulings;
        ProfileFinder known = finder();
        workspace
                .results()
                .bindTo(dataset -> bound.on(dataset.equals(known.dataset()) ? known : new ProfileFinder(dataset)));
    }

    private boolean overrules(List<Contradiction> contradictions, Answers before) {
        List<Long> earlier = contradictions.stream()
                .flatMap(each -> each.earlier().stream())
                .distinct()
                .toList();
        List<Long> oldest = contradictions.stream().map(Contradiction::oldest).toList();
        String detail = "You said that:\n" + quote(earlier, before) + "\n\nKeeping the new answer takes back:\n"
                + quote(oldest, before);
        return dialogs.ask("This contradicts your earlier answers.", detail, "Keep the new answer")
                .isPresent();
    }

    /** The answers on these pairs, a line each. */
    public String quote(List<Long> pairs, Answers before) {
        return pairs.stream()
                        .limit(MOST_ANSWERS_QUOTED)
                        .map(pair -> "• " + name(pair)
                                + (before.byPair().get(pair) == Answer.SAME ? " are the same" : " are different"))
                        .collect(Collectors.joining("\n"))
                + (pairs.size() > MOST_ANSWERS_QUOTED ? "\nand " + (pairs.size() - MOST_ANSWERS_QUOTED) + " more" : "");
    }

    private String name(long pair) {
        return finder().dataset().nameOfPair(pair);
    }
}
