package likeness.cli;

import java.util.Optional;
import likeness.clustering.Linkage;
import likeness.io.Wording;
import likeness.pairs.Scope;
import likeness.training.Domain;
import likeness.training.Matcher;
import likeness.work.InputException;
import picocli.CommandLine.Option;

/** Flags that change how a saved model is applied. They are checked as they are read, before any long work. */
final class Overrides {
    private Optional<Double> threshold = Optional.empty();
    private Optional<Linkage> linkage = Optional.empty();
    private Optional<Scope> scope = Optional.empty();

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
    void setScope(String text) {
        scope = Optional.of(Choices.parse(Scope.class, "--links", text));
    }

    Matcher applyTo(Matcher matcher) {
        return threshold
                .map(matcher::withThreshold)
                .orElse(matcher)
                .withLinks(linkage.orElse(matcher.linkage()), scope.orElse(matcher.scope()));
    }

    static double parseThreshold(String text) {
        Domain share = new Domain.Share();
        return Double.parseDouble(share.parse(text)
                .orElseThrow(() -> new InputException(
                        "--threshold must be " + share.describe() + ", not " + Wording.quote(text) + ".")));
    }
}
