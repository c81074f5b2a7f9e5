package likeness.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Marks as not measured the figures of a run that a project was saved without. */
final class UnmeasuredFigures {
    private static final List<String> OF_A_SET =
            List.of("accuracy", "average_precision", "b_cubed_f1", "adjusted_rand");

    private static final List<String> OF_A_GENERATION = List.of("diversity", "held_back_loss");

    private UnmeasuredFigures() {}

    static void fillIn(JsonNode project) {
        for (JsonNode run : project.path("runs")) {
            run.path("marks").forEach(metrics -> fillIn(metrics, OF_A_SET));
            run.path("course").path("history").forEach(generation -> fillIn(generation, OF_A_GENERATION));
        }
        project.path("pages").path("Rules").path("history").forEach(generation -> fillIn(generation, OF_A_GENERATION));
    }

    private static void fillIn(JsonNode saved, List<String> names) {
        if (saved instanceof ObjectNode figures) {
            names.forEach(name -> figures.putIfAbsent(name, figures.numberNode(Double.NaN)));
        }
    }
}
