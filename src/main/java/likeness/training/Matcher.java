package likeness.training;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import likeness.clustering.Linkage;
import likeness.model.Model;
import likeness.pairs.Scope;
import likeness.work.InputException;

/**
 * A model with all that it takes to match new data: the content of a model file.
 *
 * @param aliases the label of each column that training read under another name than its own
 * @param provenance empty for a model written by hand
 */
public record Matcher(
        Model model,
        double threshold,
        Linkage linkage,
        Scope scope,
        Map<String, String> aliases,
        Optional<Provenance> provenance) {
    public Matcher {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new InputException("The threshold must be a number from 0 to 1, not " + threshold + ".");
        }
        aliases = Collections.unmodifiableMap(new TreeMap<>(aliases));
    }

    public Matcher withThreshold(double newThreshold) {
        return new Matcher(model, newThreshold, linkage, scope, aliases, provenance);
    }

    public Matcher withLinks(Linkage newLinkage, Scope newScope) {
        return new Matcher(model, threshold, newLinkage, newScope, aliases, provenance);
    }
}
