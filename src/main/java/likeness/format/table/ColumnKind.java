package likeness.format.table;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The narrowest type that holds every cell of a column, for a sink that needs one type for each. An empty cell fits all. */
public enum ColumnKind {
    /** Whole numbers that fit a {@code long}. */
    INTEGER,
    DECIMAL,
    DATE,
    TIMESTAMP,
    TEXT;

    private static final int LONG_DIGITS = 18;

    /** Looks at every row that a {@link Sink} was given. A column with no value is text. */
    public static List<ColumnKind> of(int width, int rows, IntFunction<? extends List<?>> row, Work work) {
        @Nullable ColumnKind[] kinds = new ColumnKind[width];
        for (int i = 0; i < rows; i++) {
            work.report("Finding the columns' types", (double) i / rows);
            List<?> cells = row.apply(i);
            for (int column = 0; column < cells.size(); column++) {
                if (!"".equals(cells.get(column))) {
                    ColumnKind kind = ofCell(cells.get(column));
                    kinds[column] = kind.with(Objects.requireNonNullElse(kinds[column], kind));
                }
            }
        }
        return IntStream.range(0, width)
                .mapToObj(column -> Objects.requireNonNullElse(kinds[column], TEXT))
                .toList();
    }

    private static ColumnKind ofCell(Object cell) {
        if (cell instanceof TypedCell.Moment moment) {
            return moment.hasTime() ? TIMESTAMP : DATE;
        }
        if (cell instanceof TypedCell.Amount amount) {
            // A column of plain numbers would lose the currency.
            return amount.currency().isEmpty() ? ofCell(amount.value()) : TEXT;
        }
        if (cell instanceof BigDecimal number) {
            return number.scale() <= 0 && number.precision() - number.scale() <= LONG_DIGITS ? INTEGER : DECIMAL;
        }
        if (cell instanceof Integer || cell instanceof Long) {
            return INTEGER;
        }
        return cell instanceof Number ? DECIMAL : TEXT;
    }

    private ColumnKind with(ColumnKind other) {
        if (this == other) {
            return this;
        }
        if (isNumber() && other.isNumber()) {
            return DECIMAL;
        }
        return isMoment() && other.isMoment() ? TIMESTAMP : TEXT;
    }

    private boolean isNumber() {
        return this == INTEGER || this == DECIMAL;
    }

    private boolean isMoment() {
        return this == DATE || this == TIMESTAMP;
    }
}
