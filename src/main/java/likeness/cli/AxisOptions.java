package likeness.cli;

import java.util.ArrayList;
import java.util.List;
import likeness.lab.sweep.SweepAxis;
import picocli.CommandLine.Option;

/** The settings that an experiment varies. */
final class AxisOptions {
    @Option(
            names = "--vary",
            paramLabel = "NAME=VALUES",
            description =
                    "A setting's flag without its dashes, and a list A,B,C or a range FROM:TO:STEP. Repeat it for more settings.")
    List<String> varied = new ArrayList<>();

    List<SweepAxis> axes() {
        return varied.stream().map(SweepAxis::parse).toList();
    }
}
