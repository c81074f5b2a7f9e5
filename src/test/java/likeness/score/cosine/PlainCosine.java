package likeness.score.cosine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import likeness.store.FieldValue;
import likeness.store.Profile;
import likeness.text.Folding;
import likeness.truth.Answer;
import likeness.truth.LabelledData;

/** The paper's definition, written as it reads: the oracle for the fast form. */
public final class PlainCosine {
    private PlainCosine() {}

    public static double similarity(Profile a, Profile b, Map<String, Double> weights) {
        Map<String, Double> first = vector(a, weights);
        Map<String, Double> second = vector(b, weights);
        double normA = Math.sqrt(dot(first, first));
        double normB = Math.sqrt(dot(second, second));
        return normA == 0 || normB == 0 ? 0 : dot(first, second) / (normA * normB) * Math.min(1, (normA + normB) / 2);
    }

    public static double loss(LabelledData data, Map<String, Double> weights) {
        List<Profile> profiles = IntStream.range(0, data.dataset().size())
                .mapToObj(data.dataset()::profile)
                .toList();
        double total = 0;
        int pairs = 0;
        for (int a = 0; a < profiles.size(); a++) {
            for (int b = a + 1; b < profiles.size(); b++) {
                Answer answer = data.truth().answer(a, b);
                if (answer != Answer.UNKNOWN) {
                    double score = similarity(profiles.get(a), profiles.get(b), weights);
                    double clamped = Math.min(Math.max(score, 1e-15), 1 - 1e-15);
                    total -= Math.log(answer == Answer.SAME ? clamped : 1 - clamped);
                    pairs++;
                }
            }
        }
        return total / pairs;
    }

    private static Map<String, Double> vector(Profile profile, Map<String, Double> weights) {
        Map<String, Double> vector = new HashMap<>();
        for (FieldValue held : profile.fieldValues()) {
            vector.merge(Folding.fold(held.value()), weights.getOrDefault(held.field(), 0.0), Math::max);
        }
        return vector;
    }

    private static double dot(Map<String, Double> first, Map<String, Double> second) {
        return first.entrySet().stream()
                .mapToDouble(value -> value.getValue() * second.getOrDefault(value.getKey(), 0.0))
                .sum();
    }
}
