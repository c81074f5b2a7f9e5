package likeness.format.table;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.format.file.StoredColumn;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The rows that a {@link Sink} was given, with a name of its own for each column and a type that loses no digit. */
public final class StoredTable {
    private final List<StoredColumn> columns = new ArrayList<>();
    private final IntFunction<? extends List<?>> row;

    /** @param longestName in bytes of UTF-8 */
    public StoredTable(List<String> names, int longestName, int rows, IntFunction<? extends List<?>> row, Work work) {
        this.row = row;
        List<ColumnKind> kinds = ColumnKind.of(names.size(), rows, row, work);
        Digits[] digits = digits(kinds, rows, work);
        Set<String> taken = new HashSet<>();
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column).isBlank() ? ReadTable.unnamedColumn(column) : names.get(column);
            String free = shortened(name, longestName);
            for (int number = 2; !taken.add(free.toLowerCase(Locale.ROOT)); number++) {
                free = shortened(name, longestName - ("_" + number).length()) + "_" + number;
            }
            StoredColumn.Type type = kinds.get(column) == ColumnKind.DECIMAL
                    ? digits[column].type()
                    : StoredColumn.Type.valueOf(kinds.get(column).name());
            columns.add(new StoredColumn(free, type, digits[column].scale));
        }
    }

    public List<StoredColumn> columns() {
        return columns;
    }

    /** The row's values, each of its column's type. An empty cell is null. */
    public @Nullable Object[] row(int number) {
        List<?> cells = row.apply(number);
        @Nullable Object[] values = new Object[columns.size()];
        for (int column = 0; column < cells.size(); column++) {
            if (!"".equals(cells.get(column))) {
                values[column] = value(cells.get(column), columns.get(column));
            }
        }
        return values;
    }

    private static Object value(Object cell, StoredColumn column) {
        return switch (column.type()) {
            case INTEGER -> number(cell).longValue();
            case DOUBLE -> number(cell).doubleValue();
            case DECIMAL -> exact(number(cell)).setScale(column.scale());
            case DATE -> ((TypedCell.Moment) cell).value().toLocalDate();
            case TIMESTAMP -> ((TypedCell.Moment) cell).value();
            case TEXT -> cell.toString();
        };
    }

    private static Number number(Object cell) {
        return cell instanceof TypedCell.Amount amount ? amount.value() : (Number) cell;
    }

    private static BigDecimal exact(Number number) {
        return number instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(number.longValue());
    }

    /** A column of scores is known by its first one, so most tables need no second look at their rows. */
    private Digits[] digits(List<ColumnKind> kinds, int rows, Work work) {
        Digits[] digits = Stream.generate(Digits::new).limit(kinds.size()).toArray(Digits[]::new);
        List<Integer> open = new ArrayList<>(IntStream.range(0, kinds.size())
                .filter(column -> kinds.get(column) == ColumnKind.DECIMAL)
                .boxed()
                .toList());
        for (int i = 0; i < rows && !open.isEmpty(); i++) {
            work.report("Finding the columns' types", (double) i / rows);
            List<?> cells = row.apply(i);
            for (int column : open) {
                if (column < cells.size() && !"".equals(cells.get(column))) {
                    digits[column].add(number(cells.get(column)));
                }
            }
            open.removeIf(column -> digits[column].isBinary);
        }
        return digits;
    }

    private static String shortened(String name, int bytes) {
        String start = name;
        while (start.getBytes(StandardCharsets.UTF_8).length > bytes) {
            start = start.substring(0, start.offsetByCodePoints(start.length(), -1));
        }
        return start;
    }

    /** What the numbers of one column need. */
    private static final class Digits {
        private int whole;
        private int scale;
        private boolean isBinary;
        private boolean fitsDouble = true;

        void add(Number number) {
            if (number instanceof Double || number instanceof Float) {
                isBinary = true;
                return;
            }
            BigDecimal decimal = exact(number);
            whole = Math.max(whole, decimal.precision() - decimal.scale());
            scale = Math.max(scale, decimal.scale());
            fitsDouble &= Double.isFinite(decimal.doubleValue())
                    && BigDecimal.valueOf(decimal.doubleValue()).compareTo(decimal) == 0;
        }

        StoredColumn.Type type() {
            if (!isBinary && whole + scale <= StoredColumn.PRECISION) {
                return StoredColumn.Type.DECIMAL;
            }
            return fitsDouble ? StoredColumn.Type.DOUBLE : StoredColumn.Type.TEXT;
        }
    }
}
