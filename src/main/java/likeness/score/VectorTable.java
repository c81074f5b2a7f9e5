package likeness.score;

import java.util.List;
import java.util.function.Function;

/**
 * Two profiles as the cosine model's vectors, laid out as in table 4 of Carbonne and Jacob: the shared values first, then
 * those of the left profile alone, then those of the right.
 */
public record VectorTable(List<Dimension> dimensions) {
    /** A profile's coordinate: the heaviest field that holds the value, and that field's weight. */
    public record Coordinate(String field, double weight) {
        public static final Coordinate ABSENT = new Coordinate("", 0);
    }

    /** One distinct value, folded. */
    public record Dimension(String value, Coordinate left, Coordinate right) {
        public double product() {
            return left.weight() * right.weight();
        }
    }

    public double dot() {
        return dimensions.stream().mapToDouble(Dimension::product).sum();
    }

    public double leftNorm() {
        return norm(Dimension::left);
    }

    public double rightNorm() {
        return norm(Dimension::right);
    }

    public double cosine() {
        return dot() == 0 ? 0 : dot() / leftNorm() / rightNorm();
    }

    /** The factor on the cosine that holds down profiles which say little. */
    public double damping() {
        return Math.min(1, (leftNorm() + rightNorm()) / 2);
    }

    private double norm(Function<Dimension, Coordinate> side) {
        return Math.sqrt(dimensions.stream()
                .map(side)
                .mapToDouble(at -> at.weight() * at.weight())
                .sum());
    }
}
