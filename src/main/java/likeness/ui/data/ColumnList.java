package likeness.ui.data;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import likeness.schema.SchemaWords;
import likeness.store.ColumnSummary;
import likeness.store.ColumnUse;
import likeness.store.FieldType;
import likeness.store.Role;
import likeness.text.EnumNames;
import likeness.text.Notation;
import likeness.ui.page.Formats;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** A row for each column of the shown file: what it is read as, which can be changed, and what it holds. */
final class ColumnList {
    private static final Map<Notation, String> NOTATIONS = Map.of(
            Notation.PLAIN, "Text",
            Notation.DATE, "Date",
            Notation.DAY_FIRST, "Date 31/12",
            Notation.MONTH_FIRST, "Date 12/31",
            Notation.DAY_NUMBER, "Date 45657",
            Notation.DECIMAL_POINT, "Number 1.5",
            Notation.DECIMAL_COMMA, "Number 1,5");

    private record Column(ShownFile file, int index) {
        String name() {
            return file.table().columns().get(index);
        }

        ColumnUse use() {
            return file.file().uses().get(index);
        }
    }

    private final DataModel model;
    private final TableView<Column> table = Tables.fitted("Columns", "");

    ColumnList(DataModel model) {
        this.model = model;
    }

    Node view() {

        table.setId("columns");
        TableColumn<Column, String> name = Tables.text("Column", 140, Column::name);
        name.setStyle("-fx-text-overrun: center-ellipsis");
        TableColumn<Column, Column> label = pickers("Lined up with", 128, this::label);
        table.getColumns()
                .addAll(List.of(
                        name,
                        pickers("Role", 92, this::role),
                        pickers("Holds", 128, this::type),
                        label,
                        pickers("Read as", 114, this::notation),
                        counted(Tables.number("Filled", 54, column -> ""), ColumnList::filled),
                        counted(Tables.number("Distinct", 76, column -> ""), ColumnList::distinct),
                        counted(Tables.text("Example", 130, column -> ""), found -> Formats.oneLine(found.example()))));
        label.visibleProperty().bind(model.files().map(files -> files.size() > 1));

        model.file().subscribe(file -> fill());

        return Widgets.card(table);
    }

    /** Tab stops only at the selected row's pickers, so the arrow keys and Tab reach any column of a wide file. */
    private TableColumn<Column, Column> pickers(String title, double width, Function<Column, Node> picker) {
        return Tables.controls(title, width, column -> {
            Node node = picker.apply(column);
            node.focusTraversableProperty()
                    .bind(table.getSelectionModel()
                            .selectedItemProperty()
                            .map(selected -> node instanceof MenuButton && selected.equals(column))
                            .orElse(false));
            return node;
        });
    }

    /** Rebuilds the rows. That replaces the pickers, so the keyboard's focus goes back to their row. */
    private void fill() {
        int selected = table.getSelectionModel().getSelectedIndex();
        if (table.isFocusWithin()) {
            table.requestFocus();
        }
        table.getItems().setAll(columns());
        table.getSelectionModel().clearAndSelect(selected);
    }

    private List<Column> columns() {
        ShownFile shown = model.file().get();

        return shown == null
                ? List.of()
                : IntStream.range(0, shown.columns())
                        .mapToObj(column -> new Column(shown, column))
                        .toList();
    }

    private Node role(Column column) {
        MenuButton picker = Pickers.of(
                "Role of " + column.name(),
                List.of(Role.FACT, Role.ID, Role.TRUTH, Role.SOURCE, Role.IGNORED),
                column.use().role(),
                role -> Formats.name(EnumNames.of(role)),
                role -> model.correct(request -> request.withRole(column.name(), role)));
        picker.setTooltip(
                Widgets.tooltip(
                        "Only facts are compared. An id names the row, the truth names its entity, and a source says where it came from."));
        return Widgets.styled(picker, "role-" + EnumNames.of(column.use().role()));
    }

    private Node type(Column column) {
        int field = column.file().fieldOf(column.index());
        if (field < 0) {
            return new Region();
        }
        FieldType current = column.file().schema().orElseThrow().type(field);
        MenuButton picker = Pickers.of(
                "Type of " + column.name(),
                List.of(FieldType.values()),
                current,
                type -> Formats.name(SchemaWords.of(type)),
                type -> model.chooseType(field, type));
        picker.setTooltip(
                Widgets.tooltip(
                        "Decides how values are compared. Noise belongs to the row, not to what it describes, and is left out."));
        return current == FieldType.NOISE ? Widgets.styled(picker, "role-ignored") : picker;
    }

    private Node label(Column column) {
        if (column.use().role() != Role.FACT) {
            return new Region();
        }
        List<Partner> partners = column.file().partners();
        Partner current = partners.stream()
                .filter(partner -> partner.has(column.use().field()))
                .findFirst()
                .orElse(Partner.NOTHING);
        MenuButton picker = Pickers.of(
                "Label of " + column.name(),
                Stream.concat(Stream.of(Partner.NOTHING), partners.stream()).toList(),
                current,
                Partner::name,
                partner -> model.correct(
                        request -> request.withField(column.name(), partner.fieldFor(column.name(), column.file()))));
        picker.setTooltip(
                Widgets.tooltip("The column of the other files whose values this column's are compared with."));
        return current.equals(Partner.NOTHING) ? Widgets.styled(picker, "role-ignored") : picker;
    }

    private Node notation(Column column) {
        return column.use().role() != Role.FACT
                ? new Region()
                : Pickers.of(
                        "Notation of " + column.name(),
                        List.of(Notation.values()),
                        column.use().notation(),
                        notation -> Objects.requireNonNull(NOTATIONS.get(notation)),
                        notation -> model.correct(request -> request.withNotation(column.name(), notation)));
    }

    /** The counts come later than the rows, and must not replace a picker that is open by then. */
    private TableColumn<Column, String> counted(
            TableColumn<Column, String> column, Function<ColumnSummary, String> text) {
        column.setCellValueFactory(cell -> model.summaries()
                .map(all -> cell.getValue().index() < all.size()
                        ? text.apply(all.get(cell.getValue().index()))
                        : ""));
        return column;
    }

    /** Only a column with no gap at all shows as 100%, and only an empty one as 0%. */
    private static String filled(ColumnSummary summary) {
        double percent = 100 * summary.filled();
        return percent > 0 && percent < 1 ? "<1%" : (int) (percent + 1e-9) + "%";
    }

    private static String distinct(ColumnSummary summary) {
        return summary.isExact()
                ? Formats.count(summary.distinct())
                : "~" + Formats.count(new BigDecimal(summary.distinct(), new MathContext(2)).longValue());
    }
}
