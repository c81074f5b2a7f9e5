package likeness.ui.data;

import atlantafx.base.controls.Popover;
import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.GridPane;
import likeness.format.table.Layout;
import likeness.format.table.Report;
import likeness.ui.page.Widgets;
import likeness.ui.state.Notices;
import likeness.work.InputException;
import org.kordamp.ikonli.feather.Feather;

/** The rarer corrections of a file's layout, in a small form that a button opens. */
final class LayoutForm {
    private static final String TAB = "tab";

    private final Notices notices;
    private final DataModel model;

    LayoutForm(Notices notices, DataModel model) {
        this.notices = notices;
        this.model = model;
    }

    Button button() {
        Button button = Widgets.button("Layout", Feather.SLIDERS, () -> {}, Styles.SMALL);
        button.setId("layout");
        button.setOnAction(event -> Optional.ofNullable(model.file().get()).ifPresent(file -> open(file, button)));
        return button;
    }

    private void open(ShownFile file, Button owner) {
        Report report = file.reading().report();
        Layout asked = file.request().layout();
        boolean isWorkbook = !report.sheets().isEmpty();
        GridPane form = Widgets.styled(new GridPane(10, 6), "layout-form");
        TextField firstLine = field(
                "first-line",
                asked.firstLine() == 0 ? "" : String.valueOf(asked.firstLine()),
                String.valueOf(report.layout().firstLine()));
        TextField separator = field(
                "separator",
                asked.separator().replace("\t", TAB),
                report.layout().separator().replace("\t", TAB));
        TextField encoding = field("encoding", asked.encoding(), "such as windows-1252");
        ComboBox<String> sheet = new ComboBox<>(FXCollections.observableArrayList(report.sheets()));
        sheet.setValue(report.layout().sheet());
        add(form, isWorkbook, "Sheet", sheet);
        add(form, report.hasLayout(), "Table starts on line", firstLine);
        add(form, report.hasLayout() && !isWorkbook, "Separator", separator);
        add(form, !isWorkbook, "Encoding", encoding);

        Popover popover = new Popover(form);
        Button apply = Widgets.button(
                "Read again",
                Feather.REFRESH_CW,
                () -> {
                    popover.hide();
                    try {
                        Layout layout = new Layout(
                                asked.header(),
                                firstLine.getText().isEmpty() ? 0 : Integer.parseInt(firstLine.getText()),
                                separator.getText().replace(TAB, "\t"),
                                isWorkbook ? sheet.getValue() : "",
                                encoding.getText().strip());
                        model.correct(request -> request.withLayout(layout));
                    } catch (InputException e) {
                        notices.fail(e);
                    }
                },
                Styles.SMALL,
                Styles.ACCENT);
        firstLine.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,9}") ? change : null));
        Stream.of(firstLine, separator, encoding).forEach(field -> field.setOnAction(event -> apply.fire()));
        form.addRow(form.getRowCount(), Widgets.label("Empty means automatic.", "note"), apply);
        popover.setArrowLocation(Popover.ArrowLocation.TOP_RIGHT);
        popover.setDetachable(false);
        popover.setAnimated(false);
        popover.show(owner);
    }

    private static TextField field(String id, String text, String prompt) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setPromptText(prompt);
        return field;
    }

    private static void add(GridPane form, boolean applies, String name, Control control) {
        if (applies) {
            Label label = Widgets.label(name);
            label.setLabelFor(control);
            form.addRow(form.getRowCount(), label, control);
        }
    }
}
