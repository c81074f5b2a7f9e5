package likeness.ui.data;

import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.chart.Figure;
import likeness.chart.view.FigureView;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** What was understood of the open files: their layout, columns and rows. Each guess can be corrected here. */
public final class DataPage implements Page {
    private final Shell shell;
    private final DataModel model;
    private final SetsCard sets;

    public DataPage(Shell shell) {
        this.shell = shell;
        this.model = new DataModel(shell.workspace());
        this.sets = new SetsCard(shell.workspace());
    }

    @Override
    public String title() {
        return "Data";
    }

    @Override
    public Node view() {
        FigureView histogram = shell.figures().view("Shows once the files are open.");
        histogram.setId("facts-per-profile");
        CheckBox ofTest = Widgets.styled(new CheckBox("Test"), "quiet");
        ofTest.setTooltip(Widgets.tooltip("Shows the test set in place of the training set"));
        histogram.addControls(Widgets.shownWhen(model.histograms().map(all -> all.size() > 1), ofTest));
        Runnable update = () -> {
            List<Figure> all = model.histograms().get();
            histogram.show(all.isEmpty() ? null : all.get(ofTest.isSelected() ? all.size() - 1 : 0));
        };
        model.histograms().subscribe(all -> update.run());
        ofTest.selectedProperty().subscribe(update);
        VBox.setVgrow(histogram, Priority.ALWAYS);
        GridPane grid = Tables.grid(2, 45, 28, 27);
        grid.add(new ColumnList(model).view(), 0, 0, 3, 1);
        Node rows = new RowList(model).view();
        ObservableValue<Boolean> studies = shell.workspace()
                .showsExperiments()
                .or(shell.workspace().data().test().isNotNull());
        studies.subscribe(shown -> GridPane.setColumnSpan(rows, shown ? 1 : 3));
        grid.add(rows, 0, 1);
        grid.add(Widgets.shownWhen(studies, histogram), 1, 1);
        grid.add(Widgets.shownWhen(studies, sets.view()), 2, 1);
        Node filled = Widgets.styled(new VBox(new FileBar(shell.workspace(), model).view(), grid), "page", "data");
        Node empty = Widgets.emptyState(
                Feather.DATABASE,
                "No data is open",
                "Drop CSV, Excel or JSON files here, or open them from the File menu.");
        BorderPane page = new BorderPane();
        model.files().map(files -> files.isEmpty() ? empty : filled).subscribe(page::setCenter);
        return page;
    }

    @Override
    public void setShowing(boolean showing) {
        model.showing().set(showing);
    }

    @Override
    public Supplier<List<Figure>> figures() {
        return model.counter();
    }
}
