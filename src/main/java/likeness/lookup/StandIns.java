package likeness.lookup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import likeness.compare.EncodedQuery;
import likeness.index.QueryIndex;
import likeness.score.evidence.QueryScorer;
import likeness.store.Dataset;
import likeness.store.FieldValue;

/**
 * Example queries that are made from the master, for where there are too few real ones to adapt the prior to. They say
 * what to expect until queries show otherwise: two in three are in the master, and are written a little differently.
 */
final class StandIns {
    private static final double MISTYPED = 0.2;
    private static final double REPLACED = 0.1;

    private StandIns() {}

    static List<QueryScorer.Query> of(QueryIndex index, int count) {
        Dataset list = index.profiles().dataset();
        SplittableRandom random = new SplittableRandom(1);
        List<QueryScorer.Query> standIns = new ArrayList<>();
        // Profiles are numbered by a hash, so the first are a fair sample.
        for (int profile = 0; profile < Math.min(count, list.size()); profile++) {
            boolean isStranger = profile % 3 == 2;
            List<FieldValue> values = new ArrayList<>();
            for (FieldValue value : list.profile(profile).fieldValues()) {
                values.add(new FieldValue(value.field(), rewritten(value, list, random)));
            }
            EncodedQuery query = index.encode(values);
            int own = profile;
            standIns.add(new QueryScorer.Query(
                    query,
                    Arrays.stream(index.candidates(query))
                            .filter(other -> !isStranger || other != own)
                            .toArray()));
        }
        return standIns;
    }

    private static String rewritten(FieldValue value, Dataset list, SplittableRandom random) {
        double chance = random.nextDouble();
        if (chance < REPLACED) {
            return list.profile(random.nextInt(list.size())).values(value.field()).stream()
                    .findFirst()
                    .orElse("");
        }
        if (chance < REPLACED + MISTYPED) {
            int[] characters = value.value().codePoints().toArray();
            characters[random.nextInt(characters.length)] = characters[random.nextInt(characters.length)];
            return new String(characters, 0, characters.length);
        }
        return value.value();
    }
}
