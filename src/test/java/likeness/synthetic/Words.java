package likeness.synthetic;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The word lists of one land, and the small grammar that composes values from them.
 *
 * <p>A resource line reads {@code key: a | b | c}, or {@code key: a b c} for single words, and a
 * repeated key adds to its list. The list {@code key.de} replaces {@code key} in the land "de". An
 * entry such as {@code Street=St} is a word with its other forms.
 */
record Words(String land) {
    static final Words ENGLISH = new Words("us");
    private static final Map<String, List<String>> LISTS =
            read("headers", "people", "places", "organisations", "goods", "works", "registers", "scripts");
    private static final Map<String, List<String>> FORMS = indexForms();

    List<String> list(String key) {
        List<String> local = LISTS.get(key + "." + land);
        List<String> words = local != null ? local : LISTS.get(key);
        if (words == null) {
            throw new IllegalArgumentException("No word list is called " + key);
        }
        return words;
    }

    /** The other forms that the named table gives for a word; often none. */
    static List<String> forms(String table, String word) {
        return FORMS.getOrDefault(table + ":" + word, List.of());
    }

    /** Whether the land writes Chinese, Japanese or Korean. */
    boolean unspaced() {
        return Set.of("zh", "ja", "ko").contains(land);
    }

    /**
     * Expands a template: {@code {key}} is any entry of a list, itself expanded, and {@code {~key}}
     * favours early entries; # is a digit, % a digit other than zero and ^ a capital letter.
     */
    String text(String template, Dice dice) {
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < template.length()) {
            char next = template.charAt(at++);
            switch (next) {
                case '#' -> text.append(dice.below(10));
                case '%' -> text.append(dice.between(1, 9));
                case '^' -> text.append((char) ('A' + dice.below(26)));
                case '{' -> {
                    int end = template.indexOf('}', at);
                    String key = template.substring(at, end);
                    text.append(text(
                            key.startsWith("~") ? dice.favour(list(key.substring(1))) : dice.pick(list(key)), dice));
                    at = end + 1;
                }
                default -> text.append(next);
            }
        }
        return text.toString();
    }

    private static Map<String, List<String>> read(String... files) {
        Map<String, List<String>> lists = new HashMap<>();
        for (String file : files) {
            try (InputStream in = Words.class.getResourceAsStream(file + ".txt")) {
                new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("//"))
                        .forEach(line -> {
                            String[] parts = line.split(": ", 2);
                            String separator = parts[1].contains("|") ? " ?\\| ?" : " ";
                            lists.merge(
                                    parts[0],
                                    Pattern.compile(separator)
                                            .splitAsStream(parts[1])
                                            .toList(),
                                    (old, more) -> Stream.concat(old.stream(), more.stream())
                                            .toList());
                        });
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Map.copyOf(lists);
    }

    private static Map<String, List<String>> indexForms() {
        Map<String, List<String>> forms = new HashMap<>();
        LISTS.forEach((table, entries) -> {
            for (String entry : entries) {
                List<String> group = List.of(entry.split("=", -1));
                if (group.size() > 1) {
                    forms.put(table + ":" + group.get(0), group.subList(1, group.size()));
                }
            }
        });
        return Map.copyOf(forms);
    }
}
