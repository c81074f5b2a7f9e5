package likeness.project;

import java.util.Optional;
import likeness.cluster.Linkage;
import likeness.index.LinkType;
import likeness.learn.Model;

/** How scores become clusters, where the user's choice takes the place of the model's. */
public record Clustering(Optional<Double> threshold, Optional<Linkage> linkage, Optional<LinkType> linkType) {
    public static final Clustering AS_THE_MODEL = new Clustering(Optional.empty(), Optional.empty(), Optional.empty());

    public Clustering withThreshold(double chosen) {
        return new Clustering(Optional.of(chosen), linkage, linkType);
    }

    public Model applyTo(Model model) {
        return relink(threshold.map(model::withThreshold).orElse(model));
    }

    /** Applies all but the threshold, which needs no new clustering. */
    public Model relink(Model model) {
        return model.withLinks(linkage.orElse(model.linkage()), linkType.orElse(model.linkType()));
    }
}
