package likeness.cli;

import java.util.ArrayList;
import java.util.List;
import likeness.cluster.HardRules;
import picocli.CommandLine.Option;

/** The flags of the rules that bind the clusters. They add to those of a saved model. */
final class RuleOptions {
    @Option(
            names = "--within",
            paramLabel = "COLUMN",
            description = "Only rows that agree in it may join. A blank agrees with nothing.")
    List<String> within = new ArrayList<>();

    @Option(
            names = "--never-if-different",
            paramLabel = "COLUMN",
            description = "No cluster holds two values of it. Blanks do not differ.")
    List<String> never = new ArrayList<>();

    @Option(
            names = "--always-if-same",
            paramLabel = "COLUMN",
            description = "Rows that agree in it join. Blanks and placeholders do not agree.")
    List<String> always = new ArrayList<>();

    HardRules rules() {
        return new HardRules(within, never, always);
    }
}
