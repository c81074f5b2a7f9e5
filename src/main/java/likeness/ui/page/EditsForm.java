package likeness.ui.page;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.chart.AxisEdits;
import likeness.chart.Caption;
import likeness.chart.Editable;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.work.InputException;

/** Asks for a figure's title, axes and series. */
final class EditsForm {
    private static final double WIDTH = 290;

    private final Caption own;
    private final TextField title = new TextField();
    private final TextField subtitle = new TextField();
    private final Optional<AxisFields> across;
    private final Optional<AxisFields> up;
    private final Map<String, BooleanProperty> isShown = new LinkedHashMap<>();

    EditsForm(Figure figure, FigureEdits start) {
        own = figure.caption();
        Editable parts = figure.editable();
        across = parts.across().map(scale -> new AxisFields("Horizontal", scale));
        up = parts.up().map(scale -> new AxisFields("Vertical", scale));
        parts.series().forEach(name -> isShown.put(name, new SimpleBooleanProperty()));
        title.setId("figure-title");
        title.setPromptText("No title");
        title.setAccessibleText("Title");
        subtitle.setPromptText("No subtitle");
        subtitle.setAccessibleText("Subtitle");
        show(start);
    }

    Node view() {
        VBox form = new VBox(10, new VBox(4, Widgets.label("Title", "note"), title, subtitle));
        axes().forEach(axis -> form.getChildren().add(axis.view()));
        if (!isShown.isEmpty()) {
            ListView<String> series =
                    Widgets.styled(new ListView<>(FXCollections.observableArrayList(isShown.keySet())), Styles.DENSE);
            series.setId("figure-series");
            series.setAccessibleText("Series");
            series.setCellFactory(CheckBoxListCell.forListView(name -> Objects.requireNonNull(isShown.get(name))));
            series.setFixedCellSize(24);
            series.setPrefHeight(74);
            VBox named = new VBox(4, Widgets.label("Series", "note"), series);
            Stream.of(series, named).forEach(node -> VBox.setVgrow(node, Priority.ALWAYS));
            form.getChildren().add(named);
        }
        form.setMinWidth(WIDTH);
        form.setPrefWidth(WIDTH);
        return form;
    }

    void onChange(Runnable listener) {
        Stream.of(
                        Stream.of(title.textProperty(), subtitle.textProperty()),
                        axes().flatMap(AxisFields::values),
                        isShown.values().stream())
                .<ObservableValue<?>>flatMap(values -> values)
                .forEach(value -> value.subscribe((before, now) -> listener.run()));
    }

    void show(FigureEdits edits) {
        title.setText(edits.title().orElse(own.title()));
        subtitle.setText(edits.subtitle().orElse(own.subtitle()));
        across.ifPresent(axis -> axis.show(edits.across()));
        up.ifPresent(axis -> axis.show(edits.up()));
        isShown.forEach((name, shown) -> shown.set(!edits.hidden().contains(name)));
    }

    /** Throws an {@link InputException} if a range cannot be drawn. */
    FigureEdits chosen() {
        return new FigureEdits(
                Optional.of(title.getText()).filter(text -> !text.equals(own.title())),
                Optional.of(subtitle.getText()).filter(text -> !text.equals(own.subtitle())),
                across.map(AxisFields::chosen).orElse(AxisEdits.NONE),
                up.map(AxisFields::chosen).orElse(AxisEdits.NONE),
                isShown.entrySet().stream()
                        .filter(entry -> !entry.getValue().get())
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()));
    }

    private Stream<AxisFields> axes() {
        return Stream.concat(across.stream(), up.stream());
    }
}
