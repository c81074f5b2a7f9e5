package likeness.synthetic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes one synthetic list to a folder. */
public final class WriteScenario {
    private WriteScenario() {}

    /** Takes a scenario's name, the number of rows, a seed and a folder. */
    public static void main(String[] args) throws IOException {
        if (args.length != 4) {
            System.err.println("Usage: WriteScenario SCENARIO ROWS SEED FOLDER");
            System.err.println("Scenarios: "
                    + Arrays.stream(Scenario.values()).map(Scenario::label).toList());
            System.exit(2);
        }
        Scenario.named(args[0])
                .generate(Integer.parseInt(args[1]), Long.parseLong(args[2]))
                .writeTo(Path.of(args[3]));
    }
}
