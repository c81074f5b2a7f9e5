package likeness.cli;

import java.util.Optional;
import likeness.cluster.Linkage;
import likeness.engine.Choices;
import likeness.index.LinkType;
import likeness.learn.Domain;
import likeness.project.Clustering;
import likeness.text.Wording;
import likeness.work.InputException;
import picocli.CommandLine.Option;

/** Flags that change how a saved model is applied. They are checked as they are read, before any long work. */
final class Overrides {
    private Optional<Double> threshold = Optional.empty();
    private Optional<Linkage> linkage = Optional.empty();
    private Optional<LinkType> linkType = Optional.empty();

    @Option(
            names = "--threshold",
            paramLabel = "N",
            description = "The least score of a match, from 0 to 1, in place of the model's.")
    void setThreshold(String text) {
        threshold = Optional.of(parseThreshold(text));
    }

    @Option(
            names = "--clustering",
            paramLabel = "NAME",
            description = "components or average, in place of the model's.")
    void setLinkage(String text) {
        linkage = Optional.of(Choices.parse(Linkage.class, "--clustering", text));
    }

    @Option(names = "--links", paramLabel = "NAME", description = "all, across or one-to-one, in place of the model's.")
    void setLinkType(String text) {
        linkType = Optional.of(Choices.parse(LinkType.class, "--links", text));
    }

    Clustering clustering() {
        return new Clustering(threshold, linkage, linkType);
    }

    static double parseThreshold(String text) {
        Domain share = new Domain.Share();
        return Double.parseDouble(share.parse(text)
                .orElseThrow(() -> new InputException(
                        "--threshold must be " + share.describe() + ", not " + Wording.quote(text) + ".")));
    }
}
