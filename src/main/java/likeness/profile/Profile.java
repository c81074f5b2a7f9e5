package likeness.profile;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One profile, copied out of its {@link Dataset} to be shown. */
public record Profile(int index, String id, String source, List<Fact> facts) {
    private static final Pattern NAME = Pattern.compile("(?i)(?!user).*name|title");

    /** A few words to know the profile by: its names or, failing those, its first facts. */
    public String name() {
        List<Fact> names = facts.stream()
                .filter(fact -> NAME.matcher(fact.label()).matches())
                .toList();
        return (names.isEmpty() ? facts : names)
                .stream().limit(2).map(fact -> fact.value().strip()).collect(Collectors.joining(" "));
    }

    public String nameAndId() {
        return String.format("%.40s (%s)", name(), id);
    }

    public List<String> values(String label) {
        return facts.stream()
                .filter(fact -> fact.label().equals(label))
                .map(Fact::value)
                .toList();
    }
}
