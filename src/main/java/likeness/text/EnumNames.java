package likeness.text;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The spelling of an enum's constants in flags and files: {@code BEST_TOGETHER} is {@code best-together}. */
public final class EnumNames {
    private static final Set<String> ACRONYMS = Set.of("ga", "brkga", "de", "cma-es", "sus");

    private EnumNames() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** The word as people write it, if it is an acronym: {@code cma-es} is CMA-ES. */
    public static Optional<String> acronym(String word) {
        return ACRONYMS.contains(word) ? Optional.of(word.toUpperCase(Locale.ROOT)) : Optional.empty();
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(EnumNames::of).toList();
    }
}
