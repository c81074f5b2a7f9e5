package likeness.cli;

import likeness.chart.ChartFormat;
import likeness.chart.Print;
import likeness.chart.PrintSize;
import likeness.engine.Choices;
import picocli.CommandLine.Option;

/** How a command saves its charts. */
final class ChartOptions {
    @Option(
            names = "--chart-format",
            paramLabel = "png|svg|pdf",
            description = "The charts' kind of file (default: ${DEFAULT-VALUE}).")
    String format = "png";

    @Option(
            names = "--chart-size",
            paramLabel = "SIZE",
            description = "column (8.6 cm wide), page (17.8 cm), or WIDTHxHEIGHT in hundredths of an inch"
                    + " (default: ${DEFAULT-VALUE}).")
    String size = PrintSize.DEFAULT.width() + "x" + PrintSize.DEFAULT.height();

    @Option(names = "--chart-grey", description = "Saves the charts in shades of grey.")
    boolean grey;

    /** Refuses a bad option, so ask before the work begins. */
    Print print() {
        return new Print(Choices.parse(ChartFormat.class, "--chart-format", format), PrintSize.parse(size), grey);
    }
}
