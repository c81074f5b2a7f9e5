package likeness.ui.data;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import likeness.chart.Figure;
import likeness.chart.figures.DataFigures;
import likeness.engine.ProfileSet;
import likeness.format.data.DataFile;
import likeness.store.ColumnSummary;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.ProfileSearch;
import likeness.store.Table;
import likeness.ui.state.DataLoader;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** What the Data page shows. Anything that reads every row is worked out in the background, and only while it shows. */
final class DataModel {
    private final Workspace workspace;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final ObjectProperty<List<ShownFile>> files = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<@Nullable ShownFile> file = new SimpleObjectProperty<>();
    private final ObjectProperty<List<ColumnSummary>> summaries = new SimpleObjectProperty<>(List.of());
    private final StringProperty query = new SimpleStringProperty("");
    private final ObjectProperty<Found> found = new SimpleObjectProperty<>(Found.NOTHING);
    private final ObjectProperty<List<Figure>> histograms = new SimpleObjectProperty<>(List.of());
    private final Lane counting;
    private final Lane searching;
    private final Lane charting;
    private boolean isOutdated = true;

    /** Rows of the shown file. */
    record Found(int size, IntUnaryOperator row) {
        static final Found NOTHING = new Found(0, index -> index);
    }

    DataModel(Workspace workspace) {
        this.workspace = workspace;
        this.counting = workspace.jobs().lane();
        this.searching = workspace.jobs().lane();
        this.charting = workspace.jobs().lane();
        workspace.data().shown().subscribe((before, now) -> outdate());
        workspace.data().training().subscribe((before, now) -> outdate());
        workspace.data().test().subscribe((before, now) -> outdate());
        workspace.loader().refused().subscribe((before, now) -> outdate());
        showing.subscribe((before, now) -> refresh());
        query.subscribe((before, now) -> search());
    }

    BooleanProperty showing() {
        return showing;
    }

    /** The files that were refused and await correction, or else the files of the shown set. */
    ReadOnlyObjectProperty<List<ShownFile>> files() {
        return files;
    }

    ReadOnlyObjectProperty<@Nullable ShownFile> file() {
        return file;
    }

    /** A summary of each column of the shown file; empty while they are being counted. */
    ReadOnlyObjectProperty<List<ColumnSummary>> summaries() {
        return summaries;
    }

    StringProperty query() {
        return query;
    }

    ReadOnlyObjectProperty<Found> found() {
        return found;
    }

    /** Of the training set and then, if there is one, of the test set. */
    ReadOnlyObjectProperty<List<Figure>> histograms() {
        return histograms;
    }

    /** Takes the open sets now, and counts their facts when it is called, on any thread. */
    Supplier<List<Figure>> counter() {
        Optional<ProfileSet> training =
                Optional.ofNullable(workspace.data().training().get());
        Optional<ProfileSet> test = Optional.ofNullable(workspace.data().test().get());
        return () -> Stream.concat(
                        training.map(set -> DataFigures.trainingFacts(set.dataset())).stream(),
                        test.map(set -> DataFigures.testFacts(set.dataset())).stream())
                .toList();
    }

    void show(@Nullable ShownFile next) {
        ShownFile before = file.get();
        if (before != null && next != null && before.table().equals(next.table())) {
            file.set(next);
            return;
        }
        found.set(Found.NOTHING);
        summaries.set(List.of());
        file.set(next);
        search();
        counting.run(
                "Counting values",
                work -> next == null ? List.<ColumnSummary>of() : ColumnSummary.of(next.table(), work),
                summaries::set);
    }

    /** Reads the shown file in another way. */
    void correct(UnaryOperator<DataFile> change) {
        ShownFile shown = file.get();
        if (shown != null) {
            workspace.loader().correct(shown.slot(), shown.index(), change);
        }
    }

    /** Gives the type to the field's column in every file, so that they stay lined up. */
    void chooseType(int field, FieldType type) {
        for (ShownFile each : files.get()) {
            for (int column = 0; column < each.columns(); column++) {
                String name = each.table().columns().get(column);
                if (each.fieldOf(column) == field) {
                    workspace.loader().correct(each.slot(), each.index(), request -> request.withType(name, type));
                }
            }
        }
    }

    /** The first file's kind is the set's. */
    void chooseKind(EntityKind kind) {
        workspace.loader().correct(files.get().get(0).slot(), 0, request -> request.withKind(kind));
    }

    private void outdate() {
        isOutdated = true;
        refresh();
    }

    private void refresh() {
        if (!isOutdated || !showing.get()) {
            return;
        }
        isOutdated = false;
        DataLoader.Refused refused = workspace.loader().refused().get();
        ProfileSet set = refused == null ? workspace.data().shown().get() : null;
        if (refused != null) {
            files.set(ShownFile.refused(refused.slot(), refused.readings()));
        } else {
            files.set(set == null ? List.of() : ShownFile.of(workspace.data().shownSlot(), set));
        }
        ShownFile before = file.get();
        show(files.get().stream()
                .filter(next -> before != null
                        && next.request().origin().equals(before.request().origin()))
                .findFirst()
                .orElse(files.get().isEmpty() ? null : files.get().get(0)));
        Supplier<List<Figure>> counter = set == null ? List::of : counter();
        charting.run("Counting facts", work -> counter.get(), histograms::set);
    }

    private void search() {
        ShownFile shown = file.get();
        String words = query.get();
        searching.run(
                "Searching", work -> shown == null ? Found.NOTHING : find(shown.table(), words, work), found::set);
    }

    private static Found find(Table table, String words, Work work) {
        if (words.isBlank()) {
            return new Found(table.size(), index -> index);
        }
        int[] rows = ProfileSearch.findRows(table, words, work);
        return new Found(rows.length, index -> rows[index]);
    }
}
