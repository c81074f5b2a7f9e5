package likeness.chart;

import java.util.List;

/** A figure's data as a table. A cell is a text or a number. */
public record Numbers(List<String> columns, List<List<Object>> rows) {
    /** The number, or an empty cell for one that is infinite or missing. */
    public static Object finite(double value) {
        return Double.isFinite(value) ? value : "";
    }
}
