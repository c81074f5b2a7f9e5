package likeness.work;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.spi.Operator;

/**
 * The operators in the jars that the user has named. A jar's code can do all that the user can, so nothing but the user's
 * own flag, menu or call ever names one: saved files hold an operator's name, and never where to find it.
 */
public final class Plugins {
    public static final Plugins NONE = new Plugins(List.of());

    /** Starts the value of a setting that names an operator. */
    public static final String PREFIX = "plugin-";

    public static final Pattern NAME = Pattern.compile(PREFIX + "[a-z0-9]+(-[a-z0-9]+)*");

    private record Plugin(Path jar, String name, ServiceLoader.Provider<Operator> provider) {}

    private final List<Plugin> loaded;

    private Plugins(List<Plugin> loaded) {
        this.loaded = loaded;
    }

    /** These and the jar's operators. A jar that was loaded before is read again, so that it can be rebuilt. */
    public Plugins with(Path jar) {
        Path place = jar.toAbsolutePath().normalize();
        List<Plugin> all = new ArrayList<>(loaded);
        all.removeIf(plugin -> plugin.jar().equals(place));
        for (Plugin plugin : read(place)) {
            if (all.stream().anyMatch(other -> other.name().equals(plugin.name()))) {
                throw new InputException(
                        jar + " has a second operator called " + plugin.name() + ". Rename one of the two.");
            }
            all.add(plugin);
        }
        return new Plugins(List.copyOf(all));
    }

    /** The operators of this kind, as settings name them. */
    public List<String> names(Class<? extends Operator> kind) {
        return ofKind(kind).map(Plugin::name).toList();
    }

    /** A new instance of the operator. */
    public <T extends Operator> T create(Class<T> kind, String name) {
        Plugin plugin = ofKind(kind)
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InputException("No " + kind.getSimpleName() + " called " + name + " is loaded"
                        + (names(kind).isEmpty() ? "" : ", only " + String.join(", ", names(kind)))
                        + ". Name its jar with --plugin, or in the window with Run > Load operators from a jar."));
        return call(name, () -> kind.cast(plugin.provider().get()));
    }

    /** Runs an operator's code, whose faults are its author's to mend. */
    public static <T> T call(String name, Supplier<T> code) {
        try {
            return code.get();
        } catch (RuntimeException | LinkageError | ServiceConfigurationError | AssertionError | StackOverflowError e) {
            String place = Arrays.stream(e.getStackTrace())
                    .filter(frame -> frame.getModuleName() == null)
                    .findFirst()
                    .map(frame -> " at " + frame)
                    .orElse("");
            throw new InputException(
                    "The operator " + name + " failed: " + e + place + ". Mend it and load its jar again.", e);
        }
    }

    private Stream<Plugin> ofKind(Class<? extends Operator> kind) {
        return loaded.stream()
                .filter(plugin -> kind.isAssignableFrom(plugin.provider().type()));
    }

    private static List<Plugin> read(Path jar) {
        if (!Files.isRegularFile(jar)) {
            throw new InputException("There is no jar " + jar + ".");
        }
        List<Plugin> found;
        try {
            // The loader stays open, since an operator may load more classes in any later run.
            ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Operator.class.getClassLoader());
            found = ServiceLoader.load(Operator.class, loader).stream()
                    .filter(provider -> loader.equals(provider.type().getClassLoader()))
                    .map(provider -> new Plugin(jar, PREFIX + provider.get().name(), provider))
                    .toList();
        } catch (IOException | RuntimeException | LinkageError | ServiceConfigurationError e) {
            throw new InputException(
                    "Cannot load the operators of " + jar + ": " + e.getMessage()
                            + ". Each needs a public class and constructor, compiled for Java 17.",
                    e);
        }
        if (found.isEmpty()) {
            throw new InputException(
                    jar + " has no operator. It must be a jar that lists its classes in META-INF/services/"
                            + Operator.class.getName() + ".");
        }
        for (Plugin plugin : found) {
            if (!NAME.matcher(plugin.name()).matches()) {
                throw new InputException(jar + " calls an operator \""
                        + plugin.name().substring(PREFIX.length()) + "\". Use only small letters, digits and dashes.");
            }
        }
        return found;
    }
}
