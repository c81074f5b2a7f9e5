package likeness.store;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One profile, copied out of its {@link Dataset} to be shown. */
public record Profile(int index, String id, String source, List<FieldValue> fieldValues) {
    private static final Pattern NAME = Pattern.compile("(?i)(?!user).*name|title");

    /** A few words to know the profile by: its names or, failing those, its first values. */
    public String name() {
        List<FieldValue> names = fieldValues.stream()
                .filter(entry -> NAME.matcher(entry.field()).matches())
                .toList();
        return (names.isEmpty() ? fieldValues : names)
                .stream().limit(2).map(entry -> entry.value().strip()).collect(Collectors.joining(" "));
    }

    public String nameAndId() {
        return String.format("%.40s (%s)", name(), id);
    }

    public List<String> values(String field) {
        return fieldValues.stream()
                .filter(entry -> entry.field().equals(field))
                .map(FieldValue::value)
                .toList();
    }
}
