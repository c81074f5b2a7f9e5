package likeness.chart;

import java.util.List;
import java.util.Optional;

/**
 * What can be set on a figure, besides its caption.
 *
 * @param series the names of the lines, bars or boxes that can be left out
 */
public record Editable(Optional<Scale> across, Optional<Scale> up, List<String> series) {
    public static final Editable NOTHING = new Editable(Optional.empty(), Optional.empty(), List.of());

    /** An axis of numbers, as the figure has it. */
    public record Scale(String label, boolean isLog, boolean mayBeLog) {}
}
