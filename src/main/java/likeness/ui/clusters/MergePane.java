package likeness.ui.clusters;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.util.StringConverter;
import likeness.chart.draw.Numerals;
import likeness.engine.Cut;
import likeness.format.export.MergeLayout;
import likeness.format.export.Survivor;
import likeness.format.export.Survivorship;
import likeness.pairs.Groups;
import likeness.store.Dataset;
import likeness.text.Folding;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;
import likeness.ui.pair.PairView;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A rule for each column of the merged rows, with what it makes of one cluster after another. */
final class MergePane {
    private static final int MOST_EXAMPLES = 500;
    private static final int LONGEST_SHOWN = 200;
    private static final double CELL_PADDING = 14;

    /** What does not change with the rules. The examples are clusters, those of several different rows first. */
    private record Material(MergeLayout layout, int[] examples) {
        static Material of(Cut cut) {
            Dataset dataset = cut.matched().dataset();
            Groups members = cut.clusters().members();
            int[] mixed = IntStream.range(0, members.count())
                    .filter(cluster -> dataset.firstCopy(members.member(cluster, 0))
                            != dataset.firstCopy(members.member(cluster, members.size(cluster) - 1)))
                    .limit(MOST_EXAMPLES)
                    .toArray();
            return new Material(
                    new MergeLayout(dataset),
                    mixed.length > 0
                            ? mixed
                            : IntStream.range(0, Math.min(members.count(), MOST_EXAMPLES))
                                    .toArray());
        }
    }

    private final Cut cut;
    private final Lane lane;
    private final ComboBox<Survivor> usual = chooser("The value that survives");
    private final TableView<MergePreview.Line> table = Tables.fitted("Rules and preview of merged rows", "");
    private final Label title = Widgets.label("", "heading");
    private final Label fault = Widgets.styled(Widgets.note(""), Styles.DANGER);
    private Survivorship rules;
    private @Nullable Material material;
    private int example;

    MergePane(Workspace workspace, Cut cut, Survivorship start) {
        this.cut = cut;
        this.lane = workspace.jobs().lane();
        this.rules = start;
    }

    Survivorship rules() {
        return rules;
    }

    Region view() {
        usual.setId("survivor");
        usual.setPrefWidth(240);
        table.setId("merge-preview");
        table.getStylesheets().add(PairView.styleSheet());
        table.getStyleClass().addAll("marked-table", "wrapping");
        table.getColumns()
                .addAll(List.of(
                        wrapping("Column", 100, MergePreview.Line::name),
                        Tables.controls("Keep", 185, this::chooserFor),
                        wrapping("Merged value", 225, MergePreview.Line::value),
                        wrapping("From row", 125, MergePreview.Line::from),
                        wrapping("Other values", 225, MergePreview.Line::others)));
        VBox.setVgrow(table, Priority.ALWAYS);
        Button next = Widgets.iconButton("Next cluster", Feather.CHEVRON_RIGHT, () -> step(1));
        next.setId("next-example");
        title.setMinWidth(Region.USE_PREF_SIZE);
        VBox pane = new VBox(
                8,
                Widgets.row(
                        Widgets.label("Where rows disagree, keep"),
                        usual,
                        Widgets.spacer(),
                        title,
                        Widgets.iconButton("Previous cluster", Feather.CHEVRON_LEFT, () -> step(-1)),
                        next),
                table,
                Widgets.shownWhen(fault.textProperty().isNotEmpty(), fault),
                Widgets.note("A name or an address comes whole from one row, so its columns share a rule."));
        pane.setPrefSize(880, 430);
        pane.setMinHeight(Region.USE_PREF_SIZE);
        lane.run("Preparing the preview", work -> Material.of(cut), this::start);
        return pane;
    }

    /** Rules of an earlier export stay only as far as this data can follow them. */
    private void start(Material ready) {
        material = ready;
        rules = ready.layout().asFarAsPossible(rules);
        usual.getItems().setAll(ready.layout().choices());
        usual.setValue(rules.usual());
        usual.valueProperty().subscribe((before, now) -> change(rules.withUsual(now)));
        change(rules);
    }

    private Node chooserFor(MergePreview.Line line) {
        MergeLayout layout = Objects.requireNonNull(material).layout();
        ComboBox<Survivor> chooser = chooser("The rule for " + line.name());
        chooser.setId("keep-" + Folding.nameKey(line.name()));
        chooser.setMaxWidth(Double.MAX_VALUE);
        chooser.getItems().setAll(layout.choices(line.column()));
        chooser.setValue(line.survivor());
        chooser.valueProperty().subscribe((before, now) -> change(layout.with(rules, line.column(), now)));
        return chooser;
    }

    private void step(int by) {
        example += by;
        change(rules);
    }

    private void change(Survivorship changed) {
        rules = changed;
        Material ready = material;
        if (ready != null && ready.examples().length > 0) {
            int cluster = ready.examples()[Math.floorMod(example, ready.examples().length)];
            int[] members = cut.clusters().members().members(cluster);
            lane.run("Merging a cluster", work -> MergePreview.of(ready.layout(), changed, members), preview -> {
                title.setText("Cluster " + cut.ids().of(cluster) + ", " + Formats.count(members.length, "row"));
                fault.setText(preview.fault());
                table.getItems().setAll(preview.lines());
            });
        }
    }

    /** A column whose text takes as many lines as it needs. */
    private static TableColumn<MergePreview.Line, String> wrapping(
            String title, double width, Function<MergePreview.Line, String> text) {
        TableColumn<MergePreview.Line, String> column =
                Tables.text(title, width, line -> Numerals.shorten(text.apply(line), LONGEST_SHOWN));
        column.setCellFactory(unused -> {
            TableCell<MergePreview.Line, String> cell = new TableCell<>();
            Text value = Widgets.styled(new Text(), "value");
            value.textProperty().bind(cell.itemProperty());
            value.wrappingWidthProperty().bind(column.widthProperty().subtract(CELL_PADDING));
            cell.setGraphic(value);
            cell.setPrefHeight(Region.USE_COMPUTED_SIZE);
            return cell;
        });
        return column;
    }

    private static ComboBox<Survivor> chooser(String name) {
        ComboBox<Survivor> chooser = Widgets.styled(new ComboBox<Survivor>(), Styles.SMALL);
        chooser.setAccessibleText(name);
        chooser.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Survivor survivor) {
                return survivor == null ? "" : survivor.describe();
            }

            @Override
            public Survivor fromString(String text) {
                return Survivor.parse(text);
            }
        });
        return chooser;
    }
}
