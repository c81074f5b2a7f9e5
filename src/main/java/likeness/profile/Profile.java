package likeness.profile;

import java.util.List;

/** One profile, copied out of its {@link Dataset} to be shown. */
public record Profile(int index, String id, String source, List<Fact> facts) {
    public List<String> values(String label) {
        return facts.stream()
                .filter(fact -> fact.label().equals(label))
                .map(Fact::value)
                .toList();
    }
}
