package likeness.chart;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Supplier;
import likeness.chart.draw.Rect;

/** What lies at each point of a figure as it was last drawn. */
public interface Probe {
    Probe NOTHING = new Probe() {};

    /** The tooltip text for the point. */
    default Optional<String> describe(double x, double y) {
        return Optional.empty();
    }

    /** The threshold that dragging to this point asks for. */
    default OptionalDouble thresholdAt(double x, double y) {
        return OptionalDouble.empty();
    }

    /** The index of the cell, bar or other item that a click here picks. */
    default OptionalInt itemAt(double x, double y) {
        return OptionalInt.empty();
    }

    /** The figure's axes, if their ranges can be set. */
    default Optional<Zoomable> zoomable() {
        return Optional.empty();
    }

    /** Gives the first answer that any of the probes has. */
    static Probe firstOf(List<Probe> probes) {
        return new Probe() {
            @Override
            public Optional<String> describe(double x, double y) {
                return probes.stream()
                        .flatMap(probe -> probe.describe(x, y).stream())
                        .findFirst();
            }

            @Override
            public OptionalDouble thresholdAt(double x, double y) {
                return probes.stream()
                        .flatMapToDouble(probe -> probe.thresholdAt(x, y).stream())
                        .findFirst();
            }

            @Override
            public OptionalInt itemAt(double x, double y) {
                return probes.stream()
                        .flatMapToInt(probe -> probe.itemAt(x, y).stream())
                        .findFirst();
            }

            @Override
            public Optional<Zoomable> zoomable() {
                return probes.stream()
                        .flatMap(probe -> probe.zoomable().stream())
                        .findFirst();
            }
        };
    }

    /** A probe with a tooltip for one rectangle, and an item that a click in it picks. */
    static Probe of(Rect rect, int item, Supplier<String> words) {
        return firstOf(List.of(of(rect, words), new Probe() {
            @Override
            public OptionalInt itemAt(double x, double y) {
                return rect.contains(x, y) ? OptionalInt.of(item) : OptionalInt.empty();
            }
        }));
    }

    /** A probe with a tooltip for one rectangle. */
    static Probe of(Rect rect, Supplier<String> words) {
        return new Probe() {
            @Override
            public Optional<String> describe(double x, double y) {
                return rect.contains(x, y) ? Optional.of(words.get()) : Optional.empty();
            }
        };
    }
}
