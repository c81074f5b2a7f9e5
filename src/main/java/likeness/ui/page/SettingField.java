package likeness.ui.page;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import likeness.learn.Domain;
import likeness.learn.Setting;
import likeness.ui.state.Notices;
import likeness.ui.state.Workspace;
import likeness.work.Plugins;

/** The control for one setting, chosen by its domain. It shows the settings' value and reports the user's. */
public final class SettingField {
    private static final PseudoClass INVALID = Styles.STATE_DANGER;

    private final Setting setting;
    private final Consumer<String> onEdit;
    private final Notices notices;
    private final ObservableValue<Plugins> plugins;
    private final List<Consumer<String>> displays = new ArrayList<>();
    private final Node view;
    private String shown = "";
    private boolean showing;

    public SettingField(Setting setting, Workspace workspace, Consumer<String> onEdit) {
        this.setting = setting;
        this.notices = workspace.notices();
        this.plugins = workspace.jobs().plugins();
        this.onEdit = onEdit;
        this.view = build();
    }

    /** A row of the control and its title, with the help as a tooltip. */
    public Node titled() {
        Label title = Widgets.label(setting.title(), "setting-title");
        title.setLabelFor(view);
        HBox.setHgrow(view, Priority.ALWAYS);
        HBox row = Widgets.styled(Widgets.row(title, view), "tight");
        Tooltip.install(row, Widgets.tooltip(setting.help()));
        return row;
    }

    public void show(String value) {
        shown = value;
        showing = true;
        displays.forEach(display -> display.accept(value));
        showing = false;
    }

    private Node build() {
        if (setting.domain() instanceof Domain.Choice choice) {
            return named(chooser(choice));
        }
        if (setting.domain() instanceof Domain.Switch) {
            CheckBox box = named(new CheckBox());
            displays.add(value -> box.setSelected(value.equals("on")));
            box.setOnAction(event -> edit(box.isSelected() ? "on" : "off"));
            return box;
        }
        if (setting.domain() instanceof Domain.Share) {
            Slider slider = named(Widgets.shareSlider());
            displays.add(value -> slider.setValue(Double.parseDouble(value)));
            slider.valueProperty().subscribe(() -> edit(String.format(Locale.ROOT, "%.2f", slider.getValue())));
            TextField field = Widgets.styled(field(), "share");
            field.setId(field.getId() + "-value");
            return Widgets.styled(Widgets.row(slider, field), "tight");
        }
        return field();
    }

    private ComboBox<String> chooser(Domain.Choice choice) {
        ComboBox<String> box = new ComboBox<>();
        plugins.subscribe(loaded -> {
            showing = true;
            box.getItems()
                    .setAll(choice.optionsWith(loaded).stream()
                            .map(Formats::name)
                            .toList());
            box.setValue(shown.isEmpty() ? null : Formats.name(shown));
            showing = false;
        });
        box.setMaxWidth(Double.MAX_VALUE);
        displays.add(value -> box.setValue(Formats.name(value)));
        box.valueProperty().subscribe(() -> edit(box.getValue()));
        return box;
    }

    private TextField field() {
        TextField field = named(new TextField());
        displays.add(value -> {
            field.setText(value);
            field.pseudoClassStateChanged(INVALID, false);
        });
        field.textProperty()
                .subscribe(text ->
                        field.pseudoClassStateChanged(INVALID, parse(text).isEmpty()));
        field.setOnAction(event -> edit(field.getText()));
        field.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                edit(field.getText());
            }
        });
        // A shortcut such as Run must see what has been typed.
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isFunctionKey() || (event.getCode() == KeyCode.S && event.isShortcutDown())) {
                edit(field.getText());
            }
        });
        return field;
    }

    private <T extends Control> T named(T control) {
        control.setId("setting-" + setting.flag());
        control.setAccessibleText(setting.title());
        control.setAccessibleHelp(setting.help());
        control.focusVisibleProperty().subscribe(byKeyboard -> {
            if (byKeyboard) {
                notices.tell(setting.help());
            } else if (notices.news().get().equals(setting.help())) {
                notices.tell("");
            }
        });
        return control;
    }

    private Optional<String> parse(String text) {
        return setting.domain().parse(text.strip());
    }

    private void edit(String text) {
        if (showing) {
            return;
        }
        Optional<String> value = parse(text);
        if (value.isEmpty()) {
            notices.warn(setting.title() + " must be " + setting.domain().describe() + ", not \"" + text
                    + "\". It stays " + shown + ".");
            show(shown);
        } else if (!value.get().equals(shown)) {
            onEdit.accept(value.get());
        }
    }
}
