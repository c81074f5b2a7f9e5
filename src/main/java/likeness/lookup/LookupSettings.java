package likeness.lookup;

import java.util.Optional;
import likeness.cluster.HardRules;
import likeness.learn.Model;

/**
 * What the user adds to a lookup.
 *
 * @param model with none, the prior is adapted to the queries
 * @param threshold in the place of the model's
 * @param rules beside the model's
 */
public record LookupSettings(Optional<Model> model, Optional<Double> threshold, HardRules rules) {
    public static final LookupSettings PLAIN = of(Optional.empty());

    public static LookupSettings of(Optional<Model> model) {
        return new LookupSettings(model, Optional.empty(), HardRules.NONE);
    }

    HardRules allRules() {
        return model.map(given -> rules.and(given.rules())).orElse(rules);
    }
}
