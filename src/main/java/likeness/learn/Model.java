package likeness.learn;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import likeness.cluster.HardRules;
import likeness.cluster.Linkage;
import likeness.index.LinkType;
import likeness.score.Scorer;
import likeness.store.Dataset;
import likeness.work.InputException;

/**
 * A scorer with all that it takes to match new data: the content of a model file.
 *
 * @param aliases the field of each column that training read under another name than its own
 * @param provenance empty for a model written by hand
 */
public record Model(
        Scorer scorer,
        double threshold,
        Linkage linkage,
        LinkType linkType,
        Map<String, String> aliases,
        Optional<Provenance> provenance,
        HardRules rules) {
    /** A model with no rules. */
    public Model(
            Scorer scorer,
            double threshold,
            Linkage linkage,
            LinkType linkType,
            Map<String, String> aliases,
            Optional<Provenance> provenance) {
        this(scorer, threshold, linkage, linkType, aliases, provenance, HardRules.NONE);
    }

    public Model {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new InputException("The threshold must be a number from 0 to 1, not " + threshold + ".");
        }
        aliases = Collections.unmodifiableMap(new TreeMap<>(aliases));
    }

    /** Whether the model was trained on, or learned from, exactly these values. */
    public boolean wasMadeFrom(Dataset dataset) {
        return provenance.filter(made -> made.describes(dataset)).isPresent();
    }

    public Model withScorer(Scorer newScorer) {
        return new Model(newScorer, threshold, linkage, linkType, aliases, provenance, rules);
    }

    public Model withThreshold(double newThreshold) {
        return new Model(scorer, newThreshold, linkage, linkType, aliases, provenance, rules);
    }

    public Model withLinks(Linkage newLinkage, LinkType newLinkType) {
        return new Model(scorer, threshold, newLinkage, newLinkType, aliases, provenance, rules);
    }

    public Model withRules(HardRules newRules) {
        return new Model(scorer, threshold, linkage, linkType, aliases, provenance, newRules);
    }
}
