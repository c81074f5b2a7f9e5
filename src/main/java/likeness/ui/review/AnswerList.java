package likeness.ui.review;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.pairs.Pair;
import likeness.review.rulings.Answers;
import likeness.store.Dataset;
import likeness.text.Folding;
import likeness.truth.Answer;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.pair.Comparison;
import likeness.ui.pair.Keys;
import likeness.ui.pair.PairView;
import likeness.ui.pair.RulingBook;

/** Every answer on the shown data, the newest first, with its two rows side by side. Any can be changed or taken back. */
final class AnswerList {
    private final RulingBook book;
    private final TableView<Long> table = Tables.fitted("Your answers", "No answers yet.");
    private final PairView pair = new PairView();
    private final TextField search = Widgets.styled(new TextField(), Styles.SMALL);
    private final Keys keys;
    private final VBox body = new VBox(8);

    AnswerList(RulingBook book) {
        this.book = book;
        this.keys = new Keys(body);
    }

    Region view() {
        table.setId("answers");
        table.getColumns()
                .addAll(List.of(
                        Tables.text("One row", 220, answered -> name(answered, 0)),
                        Tables.text("The other", 220, answered -> name(answered, 1)),
                        Tables.text("Answer", 80, this::wordFor)));
        search.setId("answer-search");
        search.setPromptText("Search names and ids");
        search.setAccessibleText("Search the answers");
        search.textProperty().subscribe((before, now) -> list());
        body.visibleProperty().subscribe(visible -> list());
        book.answers().subscribe(answers -> list());
        table.getSelectionModel().selectedItemProperty().subscribe(answered -> {
            pair.view().setVisible(answered != null);
            if (answered != null && book.answers().get() != null) {
                pair.show(Comparison.of(book.finder().dataset(), answered));
            }
        });
        Button undo = keys.button("Undo", KeyCode.Z, book::undo, Styles.SMALL, Styles.FLAT);
        book.answers().subscribe(answers -> undo.setDisable(!book.canUndo()));
        body.getChildren()
                .setAll(
                        search,
                        table,
                        pair.view(),
                        Widgets.row(
                                Widgets.label("Change to"),
                                change("Same", KeyCode.S, Answer.SAME),
                                change("Different", KeyCode.D, Answer.DIFFERENT),
                                change("Unsure", KeyCode.U, Answer.UNKNOWN),
                                Widgets.spacer(),
                                undo));
        Stream.of(table, pair.view()).forEach(part -> VBox.setVgrow(part, Priority.ALWAYS));
        return body;
    }

    private Button change(String name, KeyCode key, Answer answer) {
        Button button = keys.button(
                name, key, () -> book.give(Map.of(table.getSelectionModel().getSelectedItem(), answer)), Styles.SMALL);
        button.setId("change-to-" + name.toLowerCase(Locale.ROOT));
        button.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        return button;
    }

    /** A changed answer keeps its place, so that the user can work down the list. */
    private void list() {
        Answers answers = book.answers().get();
        if (answers == null || !body.isVisible()) {
            table.getItems().clear();
            return;
        }
        String wanted = Folding.fold(search.getText());
        List<Long> pairs = new ArrayList<>(answers.byPair().keySet());
        Collections.reverse(pairs);
        pairs.removeIf(answered -> !wanted.isEmpty()
                && !Folding.fold(book.finder().dataset().nameOfPair(answered)).contains(wanted));
        if (Set.copyOf(pairs).equals(Set.copyOf(table.getItems()))) {
            table.refresh();
        } else {
            table.getItems().setAll(pairs);
            table.getSelectionModel().selectFirst();
        }
    }

    private String name(long answered, int side) {
        Dataset dataset = book.finder().dataset();
        return Formats.oneLine(dataset.profile(dataset.sortedAsInFiles(Pair.left(answered), Pair.right(answered))[side])
                .nameAndId());
    }

    private String wordFor(long answered) {
        return switch (Objects.requireNonNullElse(book.answers().get(), Answers.NONE)
                .byPair()
                .getOrDefault(answered, Answer.UNKNOWN)) {
            case SAME -> "Same";
            case DIFFERENT -> "Different";
            case UNKNOWN -> "Unsure";
        };
    }
}
