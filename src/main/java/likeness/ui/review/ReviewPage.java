package likeness.ui.review;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.export.Exports;
import likeness.format.table.FileSink;
import likeness.review.rulings.Answers;
import likeness.store.Dataset;
import likeness.ui.page.ExportItem;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.pair.Keys;
import likeness.ui.pair.NoResult;
import likeness.ui.pair.RulesDialog;
import likeness.ui.pair.RulingBook;
import org.kordamp.ikonli.feather.Feather;

/** Asks about one pair at a time, lists the answers, and hands questions round. */
public final class ReviewPage implements Page {
    record State(List<Retraining.Change> changes, List<Integer> surprises, boolean modelIsBehind) {
        State {

            changes = List.copyOf(changes);
            surprises = List.copyOf(surprises);
        }
    }

    private static final State EMPTY = new State(List.of(), List.of(), false);

    private final Shell shell;
    private final RulingBook book;
    private final ReviewModel model;
    private final HandingRound round;

    public ReviewPage(Shell shell, RulingBook book) {
        this.shell = shell;
        this.book = book;
        this.round = new HandingRound(shell, book);
        this.model = new ReviewModel(shell.workspace(), book);
    }

    @Override
    public String title() {
        return "Review";
    }

    @Override
    public String caption() {
        return "Review questions";
    }

    @Override
    public Node view() {
        GridPane page = Widgets.styled(Tables.grid(1, 70, 30), "page");
        ToggleButton list = new ToggleButton("All answers");
        list.setId("all-answers");
        ToggleButton questions = new ToggleButton("Questions");
        Node views = Widgets.segments(questions, list);
        // A spot check asks its questions on the first view.
        model.checking().subscribe(checking -> questions.setSelected(questions.isSelected() || checking));
        shell.workspace().data().shown().subscribe((before, now) -> questions.setSelected(true));
        StackPane asking = Widgets.shownWhen(list.selectedProperty().not(), new StackPane());
        asking.getChildren().add(new QuestionPane(shell, model, book, new Keys(asking)).view());
        Region answers = Widgets.shownWhen(list.selectedProperty(), new AnswerList(book).view());
        Button send = Widgets.button("Send out a sheet…", Feather.SEND, round::sendOut, Styles.SMALL);
        send.setId("send-sheet");
        Button back = Widgets.button("Bring back answers…", Feather.INBOX, round::bringBack, Styles.SMALL);
        back.setId("bring-back");
        back.disableProperty().bind(book.answers().isNull());
        page.addRow(
                0,
                Widgets.card(Widgets.row(views, Widgets.spacer(), send, back), new StackPane(asking, answers)),
                new SidePane(shell.workspace(), model, book)
                        .view(this::exportAnswers, RulesDialog.button(shell, book)));
        return NoResult.or(page, shell.workspace(), Feather.HELP_CIRCLE, "Nothing to review yet");
    }

    @Override
    public void setShowing(boolean showing) {
        model.showing().set(showing);
    }

    @Override
    public List<MenuItem> exports() {
        return List.of(
                new ExportItem(
                        "Review sheet…",
                        "The pairs most worth judging, as a workbook that a colleague fills in without Likeness. Bring it back on the Review page.",
                        shell.workspace().results().cut().isNotNull(),
                        round::sendOut),
                new ExportItem(
                        "Answers as labelled pairs…",
                        "The pairs that you judged the same or different, as a truth file.",
                        book.answers().map(answers -> !answers.decided().isEmpty()),
                        this::exportAnswers));
    }

    @Override
    public Optional<Object> save() {
        State state = new State(
                model.retraining().changes(),
                model.retraining().surprises(),
                model.retraining().isBehind());
        return state.equals(EMPTY) ? Optional.empty() : Optional.of(state);
    }

    @Override
    public void restore(Saved saved) {
        State state = saved.as(State.class).orElse(EMPTY);
        model.checking().set(false);

        model.retraining().restore(state.changes(), state.surprises(), state.modelIsBehind());
    }

    private void exportAnswers() {
        Answers answers = Objects.requireNonNull(book.answers().get());
        Dataset dataset = book.finder().dataset();
        shell.dialogs()
                .saveFile(
                        "Export the answers",
                        "answers.csv",
                        new ExtensionFilter("CSV table", "*.csv"),
                        new ExtensionFilter("Excel workbook", "*.xlsx"))
                .ifPresent(file -> shell.workspace()
                        .save(
                                file,
                                work -> Exports.labelledPairs(new FileSink(file), dataset, answers.labelled(), work)));
    }
}
