package likeness.cli;

import likeness.clustering.Linkage;
import likeness.io.Wording;
import likeness.pairs.Scope;
import likeness.training.Domain;
import likeness.training.Matcher;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Flags that change how a saved model is applied. */
final class Overrides {
    @Option(
            names = "--threshold",
            paramLabel = "N",
            description = "The least score of a match, from 0 to 1, in place of the model's.")
    @Nullable
    String threshold;

    @Option(
            names = "--clustering",
            paramLabel = "NAME",
            description = "components or average, in place of the model's.")
    @Nullable
    String clustering;

    @Option(names = "--links", paramLabel = "NAME", description = "all, across or one-to-one, in place of the model's.")
    @Nullable
    String links;

    Matcher applyTo(Matcher matcher) {
        return withThreshold(matcher, threshold)
                .withLinks(
                        clustering == null
                                ? matcher.linkage()
                                : Choices.parse(Linkage.class, "--clustering", clustering),
                        links == null ? matcher.scope() : Choices.parse(Scope.class, "--links", links));
    }

    static Matcher withThreshold(Matcher matcher, @Nullable String text) {
        return text == null ? matcher : matcher.withThreshold(parseThreshold(text));
    }

    static double parseThreshold(String text) {
        Domain share = new Domain.Share();
        return Double.parseDouble(share.parse(text)
                .orElseThrow(() -> new InputException(
                        "--threshold must be " + share.describe() + ", not " + Wording.quote(text) + ".")));
    }
}
