package likeness.ui.sidebar;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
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
public final class SettingsForm {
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
            Setting.RULE_LEARNER,
            Setting.SEED);

    private final Workspace workspace;
    private final ObservableValue<Settings> settings;
    private final List<Setting> offered;
    private final Consumer<Settings> onChange;

    /** The form of the models that match profiles. */
    SettingsForm(Workspace workspace) {
        this(workspace, workspace.settings(), setting -> true, changed -> {
            workspace.settings().set(changed);
            workspace.control().settingMoved();
        });
    }

    public SettingsForm(
            Workspace workspace,
            ObservableValue<Settings> settings,
            Predicate<Setting> isOffered,
            Consumer<Settings> onChange) {
        this.workspace = workspace;
        this.settings = settings;
        this.offered = Arrays.stream(Setting.values()).filter(isOffered).toList();
        this.onChange = onChange;
    }

    public Node view() {
        VBox first = Widgets.styled(new VBox(), "form");
        VBox rest = Widgets.styled(new VBox(), "form");
        for (Setting setting : offered) {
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
                offered.stream()
                        .filter(setting -> !ALWAYS_OPEN.contains(setting))
                        .forEach(setting -> rest.getChildren().add(row(setting)));
            }
        });
        Button reset = Widgets.iconButton(
                "Back to this model's default settings",
                Feather.ROTATE_CCW,
                () -> onChange.accept(Settings.of(settings.getValue().kind())));
        return Widgets.styled(new VBox(Sidebar.heading("Settings", reset), first, more), "section");
    }

    private Node row(Setting setting) {
        SettingField field = new SettingField(
                setting, workspace, value -> onChange.accept(settings.getValue().with(setting, value)));
        settings.subscribe(now -> field.show(now.text(setting)));
        return Widgets.shownWhen(settings.map(setting::bearsOn), field.titled());
    }
}
