package likeness.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import likeness.format.data.TypeChoices;
import likeness.lab.run.Run;

/** Brings a project of format 1 up to format 2. What is damaged is left for the reader to report. */
final class FormatOne {
    /** Format 1 has no origin for a run learned with no labels. It saves an adopted run under this name. */
    private static final String LEARNED_NAME = "From the data";

    private FormatOne() {}

    /** {@code noChoices}: {@link TypeChoices#NONE} as JSON. */
    static void upgrade(JsonNode project, JsonNode noChoices) {
        for (String set : List.of("training", "test")) {
            for (JsonNode file : project.path("data").path(set).path("files")) {
                if (file instanceof ObjectNode request) {
                    request.set("schema", noChoices);
                }
            }
        }
        if (project.path("pages").path("Review") instanceof ObjectNode review) {
            review.putArray("surprises");
            if (review.path("spot_check") instanceof ObjectNode spotCheck) {
                spotCheck.putArray("apart");
            }
        }
        for (JsonNode saved : project.path("runs")) {
            if (saved instanceof ObjectNode run
                    && run.path("name").asText().equals(LEARNED_NAME)
                    && run.path("origin").asText().equalsIgnoreCase(Run.Origin.ADOPTED.name())) {
                run.put("origin", Run.Origin.LEARNED.name());
            }
        }
    }
}
