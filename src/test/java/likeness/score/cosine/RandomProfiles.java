package likeness.score.cosine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import likeness.store.Datasets;
import likeness.truth.LabelledData;

/** Synthetic profiles with repeated fields, values under several fields, and some profiles of no known entity. */
public final class RandomProfiles {
    private static final int FIELDS = 5;

    private RandomProfiles() {}

    /** Each profile has one value of its own, so that no two score 1, where the loss is all rounding. */
    public static LabelledData of(int profiles, long seed) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>(List.of("id|entity|own|a|b|c|d|e"));
        for (int profile = 0; profile < profiles; profile++) {
            int entity = profile / 2;
            StringJoiner line = new StringJoiner("|");
            line.add("p" + profile).add(profile > 3 && random.nextInt(8) == 0 ? "" : "e" + entity);
            line.add("own" + profile);
            for (int field = 0; field < FIELDS; field++) {
                StringJoiner cell = new StringJoiner(";");
                for (int values = random.nextInt(3); values > 0; values--) {
                    cell.add(field < 2 && random.nextBoolean() ? "name" + entity : "v" + random.nextInt(30));
                }
                line.add(cell.toString());
            }
            lines.add(line.toString());
        }
        return Datasets.labelled(Datasets.of(Datasets.file("people", lines)));
    }
}
