package likeness.ui.review;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.truth.Answer;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.pair.Comparison;
import likeness.ui.pair.Keys;
import likeness.ui.pair.PairView;
import likeness.ui.pair.RulingBook;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One pair at a time, with the buttons and keys that answer it. */
final class QuestionPane {
    private final Shell shell;
    private final ReviewModel model;
    private final RulingBook book;
    private final Keys keys;
    private final PairView pair = new PairView();
    private final BorderPane body = Widgets.styled(new BorderPane(), "large");
    private final Label title = Widgets.label("", Styles.TITLE_4);
    private @Nullable Comparison drawn;

    /** Keys can arrive between a question and the frame that draws it. They were not meant for that question. */
    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            drawn = model.question().get();
            stop();
        }
    };

    QuestionPane(Shell shell, ReviewModel model, RulingBook book, Keys keys) {
        this.keys = keys;
        this.shell = shell;
        this.model = model;
        this.book = book;
    }

    Region view() {
        title.setId("question");
        Button undo = keys.button("Undo", KeyCode.Z, model::undo, Styles.FLAT);
        undo.setId("undo");
        book.answers().subscribe(answers -> undo.setDisable(!book.canUndo()));
        HBox buttons = Widgets.row(
                answer("Same", KeyCode.S, Answer.SAME, Styles.SUCCESS),
                answer("Different", KeyCode.D, Answer.DIFFERENT, Styles.DANGER),
                answer("Unsure", KeyCode.U, Answer.UNKNOWN),
                Widgets.spacer(),
                undo);
        BorderPane.setMargin(buttons, new Insets(8, 0, 0, 0));
        body.setBottom(buttons);
        pair.view().opacityProperty().bind(model.outdated().map(outdated -> outdated ? 0.5 : 1.0));
        Stream.of(model.question(), model.exhausted(), model.checking(), model.spotCheck())
                .forEach(source -> source.subscribe((before, now) -> show()));
        show();
        VBox.setVgrow(body, Priority.ALWAYS);
        return new VBox(8, title, body);
    }

    private Button answer(String name, KeyCode key, Answer answer, String... styles) {
        Button button = keys.button(name, key, () -> answerIfDrawn(answer), styles);
        button.setId(name.toLowerCase(Locale.ROOT));
        button.setPrefWidth(140);

        button.disableProperty().bind(model.question().isNull());
        return button;
    }

    private void answerIfDrawn(Answer answer) {
        if (drawn != null && drawn.equals(model.question().get())) {
            model.answer(answer);
        }
    }

    private void show() {
        Comparison question = model.question().get();
        boolean isChecking = model.checking().get();
        title.setText(question == null ? "" : isChecking ? "Spot check: are these the same?" : "Are these the same?");
        if (question != null) {
            pair.show(question);
            body.setCenter(pair.view());
            nextFrame.start();
        } else if (isChecking) {
            body.setCenter(Widgets.emptyState(
                    Feather.CHECK_CIRCLE,
                    "The spot check is done",
                    "Its estimate is on the right. Your verdicts also bind the clusters.",
                    Widgets.button(
                            "Back to the questions",
                            Feather.ARROW_LEFT,
                            () -> model.checking().set(false))));
        } else if (model.exhausted().get()) {
            body.setCenter(Widgets.emptyState(
                    Feather.CHECK_CIRCLE,
                    "The review is done",
                    "No pair is left in doubt. Look through the clusters and export them.",
                    Widgets.button(
                            "Show the clusters",
                            Feather.SHARE_2,
                            () -> shell.showPage().accept("Clusters"),
                            Styles.ACCENT)));
        } else {
            body.setCenter(Widgets.note("Choosing a question…"));
        }
    }
}
