package likeness.lab.tune;

import java.util.List;
import java.util.stream.Stream;

/**
 * One combination of settings in a race.
 *
 * @param values one for each axis
 * @param round the one in which it was drawn, from 1
 * @param figures on the first splits, which are the same for all candidates; higher is better
 */
public record Candidate(List<String> values, int round, List<Double> figures) {
    int splits() {
        return figures.size();
    }

    Candidate with(double figure) {
        return new Candidate(
                values,
                round,
                Stream.concat(figures.stream(), Stream.of(figure)).toList());
    }

    /** On so many of the first splits, signed so that lower is better. */
    double[] costs(int splits) {
        return figures.stream().limit(splits).mapToDouble(figure -> -figure).toArray();
    }

    /** On so many of the first splits. */
    double mean(int splits) {
        return figures.stream()
                .limit(splits)
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(Double.NaN);
    }
}
