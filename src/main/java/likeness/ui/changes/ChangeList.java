package likeness.ui.changes;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import likeness.cluster.Clusters;
import likeness.engine.Cut;
import likeness.history.Change;
import likeness.review.rulings.Lapse;
import likeness.text.EnumNames;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** The changed rows, all of them or those of one kind, and the answers that lapsed. */
final class ChangeList {
    private static final int MOST_FELLOWS_NAMED = 3;

    private final ChangesModel model;
    private final Map<ToggleButton, Optional<Change.Kind>> kindOf = new LinkedHashMap<>();
    private final ToggleButton lapsedButton = new ToggleButton();
    private final TableView<Change> rows = Tables.fitted("The rows that changed", "No such rows.");
    private final TableView<Lapse> lapses = Tables.fitted("The answers that lapsed", "Every answer still holds.");

    ChangeList(ChangesModel model) {
        this.model = model;
    }

    Node view(Node saveButton) {
        kindOf.put(new ToggleButton(), Optional.empty());
        Arrays.stream(Change.Kind.values()).forEach(kind -> kindOf.put(new ToggleButton(), Optional.of(kind)));
        kindOf.forEach((button, kind) ->
                button.setId("changes-" + kind.map(EnumNames::of).orElse("all")));
        lapsedButton.setId("changes-lapsed");
        ToggleButton[] buttons =
                Stream.concat(kindOf.keySet().stream(), Stream.of(lapsedButton)).toArray(ToggleButton[]::new);
        Node filter = Widgets.segments(buttons);
        kindOf.keySet().forEach(button -> button.selectedProperty().subscribe(this::show));
        model.found().subscribe(found -> show());

        rows.setId("change-rows");
        rows.getColumns()
                .addAll(List.of(
                        Tables.text("Change", 80, change -> title(change.kind())),
                        Tables.text("Row", 200, this::name),
                        Tables.text("File", 130, Change::source),
                        Tables.number("Was in", 70, change -> text(change.oldClusterId())),
                        Tables.number("Now in", 70, change -> text(change.clusterId())),
                        Tables.text("Now with", 280, this::fellows)));
        lapses.setId("lapsed-answers");
        lapses.getColumns()
                .addAll(List.of(
                        Tables.text("You said", 80, lapse -> lapse.answer() == Answer.SAME ? "Same" : "Different"),
                        Tables.text("First row", 180, Lapse::left),
                        Tables.text("Second row", 180, Lapse::right),
                        Tables.text("Why it lapsed", 380, Lapse::reason)));

        Label summary = Widgets.note("");
        summary.setId("changes-summary");
        summary.textProperty()
                .bind(model.found()
                        .map(found -> found.summary()
                                + found.doubt().map(doubt -> " " + doubt).orElse("")));
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        StackPane tables = new StackPane(
                Widgets.shownWhen(lapsedButton.selectedProperty().not(), rows),
                Widgets.shownWhen(lapsedButton.selectedProperty(), lapses));
        return Widgets.card(Widgets.row(summary, saveButton), filter, tables);
    }

    private void show() {
        ChangesModel.Found found = model.found().get();
        if (found == null) {
            rows.setItems(FXCollections.emptyObservableList());
            return;
        }
        kindOf.forEach((button, kind) -> {
            button.setText(kind.map(ChangeList::title).orElse("All") + " "
                    + Wording.number(found.rows(kind).size()));
            if (button.isSelected()) {
                rows.setItems(FXCollections.observableList(found.rows(kind)));
            }
        });
        lapsedButton.setText("Lapsed answers " + Wording.number(found.lapsed().size()));
        lapses.setItems(FXCollections.observableList(found.lapsed()));
    }

    private String name(Change change) {
        ChangesModel.Found found = model.found().get();
        return found == null || change.profile().isEmpty()
                ? change.id()
                : name(found.cut(), change.profile().getAsInt());
    }

    /** The other rows of the row's present cluster. */
    private String fellows(Change change) {
        ChangesModel.Found found = model.found().get();
        if (found == null || change.profile().isEmpty()) {
            return "";
        }
        int profile = change.profile().getAsInt();
        Clusters clusters = found.cut().clusters();
        int cluster = clusters.of(profile);
        int others = clusters.members().size(cluster) - 1;
        return IntStream.rangeClosed(0, others)
                        .map(index -> clusters.members().member(cluster, index))
                        .filter(member -> member != profile)
                        .limit(MOST_FELLOWS_NAMED)
                        .mapToObj(member -> name(found.cut(), member))
                        .collect(Collectors.joining(", "))
                + (others > MOST_FELLOWS_NAMED ? " and " + Wording.number(others - MOST_FELLOWS_NAMED) + " more" : "");
    }

    private static String name(Cut cut, int profile) {
        return cut.matched().dataset().profile(profile).nameAndId();
    }

    private static String title(Change.Kind kind) {
        return kind.name().charAt(0) + EnumNames.of(kind).substring(1);
    }

    private static String text(OptionalInt id) {
        return id.isPresent() ? Integer.toString(id.getAsInt()) : "";
    }
}
