package likeness.ui.training;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.format.model.ModelFile;
import likeness.lab.run.Run;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.text.EnumNames;
import likeness.ui.page.Formats;

/** A run's settings in few words. */
final class RunNames {
    private RunNames() {}

    static String describe(Run run) {
        if (run.origin().isBred()) {
            return describe(run.settings().orElseThrow());
        }
        return Formats.name(EnumNames.of(ModelFile.kindOf(run.model().scorer())))
                + (run.origin() == Run.Origin.LEARNED ? ", learned without truth" : ", from a saved model");
    }

    /**
     * The settings with only those that differ from the defaults chosen, so that another kind of model would bring its
     * own defaults.
     */
    static Settings withoutDefaults(Settings settings) {
        Map<Setting, String> chosen = new HashMap<>(settings.chosen());
        chosen.entrySet()
                .removeIf(entry -> entry.getKey() != Setting.KIND
                        && entry.getValue().equals(entry.getKey().defaultFor(settings.kind())));
        Settings fewer = new Settings(chosen);
        // Beside a budget, the number of generations has another default.
        return fewer.text(Setting.GENERATIONS).equals(settings.text(Setting.GENERATIONS))
                ? fewer
                : fewer.with(Setting.GENERATIONS, settings.text(Setting.GENERATIONS));
    }

    /** The model and the method, then every setting that is not at its default. */
    private static String describe(Settings settings) {
        Stream<Setting> changed = beyondTheMethod(settings)
                .filter(setting -> !settings.text(setting).equals(setting.defaultFor(settings.kind())));
        return words(settings, Stream.concat(Stream.of(Setting.KIND, method(settings)), changed));
    }

    /** For a legend: the method, and the first other setting in which the run differs from one of the others. */
    static String among(List<Settings> all, Settings settings) {
        Stream<Setting> differing = beyondTheMethod(settings)
                .filter(setting -> all.stream()
                        .filter(setting::bearsOn)
                        .anyMatch(other -> !other.text(setting).equals(settings.text(setting))));
        return words(settings, Stream.concat(Stream.of(method(settings)), differing.limit(1)));
    }

    /** A genetic algorithm goes by its selection. */
    private static Setting method(Settings settings) {
        return Setting.SELECTION.bearsOn(settings) ? Setting.SELECTION : Setting.OPTIMISER;
    }

    private static Stream<Setting> beyondTheMethod(Settings settings) {
        return Arrays.stream(Setting.values())
                .filter(setting -> !EnumSet.of(Setting.KIND, Setting.OPTIMISER, Setting.SELECTION)
                        .contains(setting))
                .filter(setting -> setting.bearsOn(settings));
    }

    private static String words(Settings settings, Stream<Setting> named) {
        return named.map(setting -> switch (setting) {
                    case KIND, OPTIMISER, SELECTION -> Formats.name(settings.text(setting));
                    case MUTATION_CHANCE -> "Mc " + settings.text(setting);
                    case MUTATION_RATE -> "Mr " + settings.text(setting);
                    default -> setting.title().toLowerCase(Locale.ROOT) + " " + settings.text(setting);
                })
                .collect(Collectors.joining(", "));
    }
}
