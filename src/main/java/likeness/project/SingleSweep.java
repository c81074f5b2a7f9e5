package likeness.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import likeness.lab.sweep.Validation;
import likeness.lab.tune.TuningPlan;

/** Upgrades a Sweep page that was saved when it kept one sweep, with no name, on three folds of the open data. */
final class SingleSweep {
    private static final String NAME = "Sweep 1";

    private SingleSweep() {}

    static void upgrade(JsonNode project) {
        if (project.path("pages").path("Sweep") instanceof ObjectNode page
                && page.has("runs")
                && page.path("draft") instanceof ObjectNode draft) {
            draft.putObject("scope")
                    .put("folds", Integer.toString(Validation.USUAL_FOLDS))
                    .put("labels", "")
                    .put("budget", Integer.toString(TuningPlan.USUAL_BUDGET))
                    .putArray("tasks");
            JsonNode runs = page.remove("runs");
            JsonNode dataKey = page.remove("data_key");
            ArrayNode sweeps = page.put("shown", NAME).putArray("sweeps");
            if (!runs.isNull()) {
                ObjectNode sweep = sweeps.addObject().put("name", NAME).putNull("race");
                sweep.set("data_key", dataKey);
                sweep.putArray("tasks").add(runs);
            }
        }
    }
}
