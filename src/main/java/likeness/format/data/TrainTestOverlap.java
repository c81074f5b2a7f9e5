package likeness.format.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import likeness.store.Dataset;
import likeness.text.Folding;
import likeness.text.Wording;
import likeness.truth.Entities;

/**
 * What a test set has in common with a training set, and a model has therefore seen.
 *
 * @param profiles of the test set that have an identical one in the training set
 * @param entities of the test set that the training set has too
 */
public record TrainTestOverlap(int profiles, int entities) {
    private static final int MEMBERS_TRIED = 5;

    /** For sets whose truth is unknown. */
    public static TrainTestOverlap between(Dataset training, Dataset test) {
        return new TrainTestOverlap(copies(training, test).cardinality(), 0);
    }

    /** An entity is shared if one of its profiles is, or if both sets name it alike and describe it alike. */
    public static TrainTestOverlap between(OpenedTruth training, OpenedTruth test) {
        Dataset tested = test.data().dataset();
        BitSet copies = copies(training.data().dataset(), tested);
        BitSet shared = new BitSet();
        IntUnaryOperator entityOf = test.truth() instanceof Entities entities
                ? entities::entityOf
                : test.truth().linked(tested.size())::find;
        copies.stream().map(entityOf).filter(entity -> entity != Entities.NONE).forEach(shared::set);
        Map<String, Integer> trained = new HashMap<>();
        training.entityNames().forEach(name -> trained.put(name, trained.size()));
        for (int entity = 0; entity < test.entityNames().size(); entity++) {
            Integer namesake = trained.get(test.entityNames().get(entity));
            // Two truth files may both count their entities from 1.
            if (namesake != null
                    && !shared.get(entity)
                    && areAlike(valuesOf(training, namesake), valuesOf(test, entity))) {
                shared.set(entity);
            }
        }
        return new TrainTestOverlap(copies.cardinality(), shared.cardinality());
    }

    /** None if nothing is shared. */
    public List<String> warnings() {
        String both =
                Wording.count(profiles, "profile") + (entities == 0 ? "" : " and " + Wording.count(entities, "entity"));
        return profiles + entities == 0
                ? List.of()
                : List.of("The training and test sets share " + both + ", so the test figures may be too good.");
    }

    /** Finds the test profiles that training also has. Both sets are sorted by fingerprint, so one pass is enough. */
    private static BitSet copies(Dataset training, Dataset test) {
        BitSet copies = new BitSet();
        int at = 0;
        for (int profile = 0; profile < test.size(); profile++) {
            while (at < training.size() && training.fingerprint(at) < test.fingerprint(profile)) {
                at++;
            }
            for (int other = at;
                    other < training.size() && training.fingerprint(other) == test.fingerprint(profile);
                    other++) {
                if (training.firstCopy(other) == other && test.isCopyOf(profile, training, other)) {
                    copies.set(profile, test.hasValues(profile));
                    break;
                }
            }
        }
        return copies;
    }

    /** The folded values of each of the entity's first few profiles. */
    private static List<Set<String>> valuesOf(OpenedTruth set, int entity) {
        return Arrays.stream(((Entities) set.truth()).members().members(entity))
                .limit(MEMBERS_TRIED)
                .mapToObj(profile -> set.data().dataset().profile(profile).fieldValues().stream()
                        .map(held -> Folding.fold(held.value()))
                        .collect(Collectors.toSet()))
                .toList();
    }

    private static boolean areAlike(List<Set<String>> these, List<Set<String>> those) {
        return these.stream()
                .anyMatch(one -> those.stream()
                        .anyMatch(other ->
                                2 * one.stream().filter(other::contains).count()
                                        >= Math.max(3, Math.min(one.size(), other.size()))));
    }
}
