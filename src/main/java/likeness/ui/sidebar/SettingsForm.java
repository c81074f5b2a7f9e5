package likeness.ui.sidebar;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.ui.page.SettingField;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** A row for every {@link Setting} that bears on the chosen model. The paper's come first; the rest fold away. */
final class SettingsForm {
    private static final Set<Setting> ALWAYS_OPEN = EnumSet.of(
            Setting.KIND,
            Setting.OPTIMISER,
            Setting.SELECTION,
            Setting.TOURNAMENT_SIZE,
            Setting.WHEEL_SCALING,
            Setting.RANK_PRESSURE,
            Setting.BRKGA_ELITE,
            Setting.BRKGA_MUTANTS,
            Setting.BRKGA_BIAS,
            Setting.DE_WEIGHT,
            Setting.DE_CROSSOVER,
            Setting.POPULATION,
            Setting.GENERATIONS,
            Setting.MUTATION_CHANCE,
            Setting.MUTATION_RATE,
            Setting.SEED);

    private final Workspace workspace;

    SettingsForm(Workspace workspace) {
        this.workspace = workspace;
    }

    Node view() {
        VBox first = Widgets.styled(new VBox(), "form");
        VBox rest = Widgets.styled(new VBox(), "form");
        for (Setting setting : Setting.values()) {
            if (ALWAYS_OPEN.contains(setting)) {
                first.getChildren().add(row(setting));
            }
        }
        TitledPane more = Widgets.styled(new TitledPane("More settings", rest), "more");
        more.setId("more-settings");
        more.setAnimated(false);
        more.setExpanded(false);
        more.expandedProperty().subscribe(expanded -> {
            if (expanded && rest.getChildren().isEmpty()) {
                Arrays.stream(Setting.values())
                        .filter(setting -> !ALWAYS_OPEN.contains(setting))
                        .forEach(setting -> rest.getChildren().add(row(setting)));
            }
        });
        Button reset = Widgets.iconButton(
                "Back to this model's default settings",
                Feather.ROTATE_CCW,
                () -> change(Settings.of(workspace.settings().get().kind())));
        return Widgets.styled(new VBox(Sidebar.heading("Settings", reset), first, more), "section");
    }

    private Node row(Setting setting) {
        SettingField field = new SettingField(
                setting, workspace, value -> change(workspace.settings().get().with(setting, value)));
        workspace.settings().subscribe(settings -> field.show(settings.text(setting)));
        return Widgets.shownWhen(workspace.settings().map(setting::bearsOn), field.titled());
    }

    private void change(Settings settings) {
        workspace.settings().set(settings);
        workspace.control().settingMoved();
    }
}
