package likeness.score.rules;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Writes rules for people.
 *
 * @param attributes all of them, in the order of a rule's string
 * @param numeric those whose symbols are {@link Range}s
 */
public record RuleText(List<String> attributes, List<String> numeric) {
    /** The name of the rule in a slot, for a list of this many rules. */
    public static String name(int slot, int rules) {
        return slot < rules ? Integer.toString(slot + 1) : "default";
    }

    /** The textbook's form, such as {@code x * * * s *}. */
    public String string(Map<String, String> when) {
        return attributes.stream()
                .map(attribute -> when.getOrDefault(attribute, "*"))
                .collect(Collectors.joining(" "));
    }

    /** Such as "A1 is x and A5 is s". */
    public String sentence(Map<String, String> when) {
        StringJoiner sentence = new StringJoiner(" and ").setEmptyValue("anything else");
        when.forEach((attribute, symbol) -> sentence.add(attribute + " is " + words(attribute, symbol)));
        return sentence.toString();
    }

    private String words(String attribute, String symbol) {
        if (symbol.equals(Cells.MISSING)) {
            return "missing";
        }
        return numeric.contains(attribute) ? Range.parse(symbol).words() : symbol;
    }
}
