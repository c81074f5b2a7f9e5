package likeness.cli;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import likeness.learn.Domain;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.text.EnumNames;
import likeness.work.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A flag for every {@link Setting}, made from that list. */
@Command
final class SettingsOptions {
    private final OptionSpec jars = OptionSpec.builder("--plugin")
            .type(List.class)
            .auxiliaryTypes(Path.class)
            .paramLabel("JAR")
            .description(
                    "Loads a jar's operators, for --selection, --crossover or --mutation to name. Its code runs with your rights.")
            .build();
    private final Map<Setting, OptionSpec> options = new EnumMap<>(Setting.class);

    private final List<Setting> offered;
    private final List<ModelKind> kinds;

    SettingsOptions() {
        this(List.of(Setting.values()), List.of(ModelKind.EVIDENCE, ModelKind.COSINE, ModelKind.RULES));
    }

    /** The help gives the defaults of these kinds of model, the usual one first. */
    SettingsOptions(List<Setting> offered, List<ModelKind> kinds) {
        this.offered = offered;
        this.kinds = kinds;
    }

    void addTo(CommandSpec command) {
        for (Setting setting : offered) {
            OptionSpec.Builder option = OptionSpec.builder("--" + setting.flag())
                    .type(String.class)
                    .paramLabel(placeholder(setting.domain()))
                    .description(setting.help().replace("%", "%%") + choices(setting.domain()) + " Default: "
                            + defaults(setting) + ".");
            if (setting.domain() instanceof Domain.Switch) {
                // A bare switch means on, and must not take the file that follows it for its value.
                option.arity("0..1").preprocessor((rest, spec, argument, info) -> {
                    if (!"=".equals(info.get("separator"))
                            && (rest.isEmpty()
                                    || setting.domain().parse(rest.peek()).isEmpty())) {
                        rest.push("on");
                    }
                    return false;
                });
            }
            options.put(setting, option.build());
        }
        options.values().forEach(command::addOption);
        command.addOption(jars);
    }

    /** The settings that were given, checked. */
    Settings settings() {
        Map<Setting, String> chosen = new EnumMap<>(Setting.class);
        options.forEach((setting, option) ->
                Optional.ofNullable(option.<String>getValue()).ifPresent(text -> chosen.put(setting, text)));
        return new Settings(chosen);
    }

    /** The operators of the jars that were named. */
    Plugins plugins() {
        Plugins plugins = Plugins.NONE;
        for (Path jar : Objects.requireNonNullElse(jars.<List<Path>>getValue(), List.<Path>of())) {
            plugins = plugins.with(jar);
        }
        return plugins;
    }

    private static String placeholder(Domain domain) {
        if (domain instanceof Domain.Switch) {
            return "on|off";
        }
        return domain instanceof Domain.Choice ? "NAME" : "N";
    }

    private static String choices(Domain domain) {
        return domain instanceof Domain.Choice choice ? " O" + choice.describe().substring(1) + "." : "";
    }

    private String defaults(Setting setting) {
        String usual = setting.defaultFor(kinds.get(0));
        return usual
                + kinds.stream()
                        .filter(kind -> setting.appliesTo(kind)
                                && !setting.defaultFor(kind).equals(usual))
                        .map(kind -> "; " + setting.defaultFor(kind) + " for " + EnumNames.of(kind))
                        .collect(Collectors.joining());
    }
}
