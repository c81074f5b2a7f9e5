package likeness.synthetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Writes the rows of one source.
 *
 * @param misfiling the chance that a row has a value in the wrong column
 */
record Clerk(List<String> headers, List<Field> fields, double misfiling, Dice dice) {
    /** Evidence that is enough to tell who a row is, whatever else it lacks. */
    private static final double AMPLE_EVIDENCE = 7.5;

    /**
     * A column as this source keeps it.
     *
     * @param missing the chance that a value is left out
     * @param blank what is written then
     * @param finish the casing and other treatment of the whole column
     */
    record Field(Column column, Pen pen, double missing, String blank, UnaryOperator<String> finish) {
        String write(Facts facts, boolean careful) {
            Pen hand = careful ? pen.careful() : pen;
            String value = column.writer().apply(facts, hand);
            return finish.apply(
                    !value.isEmpty() && hand.slips(1)
                            ? Slips.damage(value, column.type(), pen.words(), pen.dice())
                            : value);
        }
    }

    /** A clerk who writes exactly what is so, in the region's formats and under English headers. */
    static Clerk tidy(List<Column> columns, Region region) {
        Dice dice = region.dice();
        Pen pen = new Pen(region.words(), dice, region.seed(), 0, 0, true);
        List<Field> fields = columns.stream()
                .map(column -> new Field(column, pen, 0, "", UnaryOperator.identity()))
                .toList();
        return new Clerk(Headers.meaningful(columns, Words.ENGLISH, dice), fields, 0, dice);
    }

    /** A clerk with faults drawn for each column around those of the given pen. */
    static Clerk drawn(List<Column> columns, List<String> headers, Pen pen, double gaps) {
        Dice dice = pen.dice();
        UnaryOperator<String> houseStyle = finish(dice);
        String houseBlank = dice.chance(0.85) ? "" : dice.pick(pen.words().list("blank"));
        List<Field> fields = new ArrayList<>();
        for (Column column : columns) {
            boolean incidental = column.role() == Column.Role.INCIDENTAL;
            double error = incidental ? 0 : Math.min(0.7, pen.error() * dice.level(0, 0.4, 1, 1, 1, 2));
            double missing = Math.min(0.93, gaps * neglect(column, dice));
            String blank = gaps > 0 && dice.chance(0.15) ? placeholder(column.type(), dice) : houseBlank;
            Pen own = new Pen(pen.words(), dice, pen.habits(), incidental ? 0 : pen.whim(), error, false);
            UnaryOperator<String> finish = dice.chance(0.1) ? finish(dice) : houseStyle;
            fields.add(new Field(
                    column, own, missing, blank, isWording(column.type()) ? finish : UnaryOperator.identity()));
        }
        return new Clerk(headers, fields, pen.error() * dice.level(0, 0, 0, 0.1, 0.3, 1), dice);
    }

    /** A new row. A careful one keeps the source's habits and gaps, but has no slips. */
    String[] write(Facts facts, boolean careful) {
        String[] cells =
                fields.stream().map(field -> field.write(facts, careful)).toArray(String[]::new);
        double evidence = IntStream.range(0, cells.length)
                .mapToDouble(i -> evidence(cells, i))
                .sum();
        // Gaps stop short of leaving a row that nobody could recognise.
        double spare = evidence - Math.min(AMPLE_EVIDENCE, 0.65 * evidence);
        int start = dice.below(cells.length);
        for (int step = 0; step < cells.length; step++) {
            int i = (start + step) % cells.length;
            if (dice.chance(fields.get(i).missing()) && evidence(cells, i) <= spare) {
                spare -= evidence(cells, i);
                cells[i] = fields.get(i).blank();
            }
        }
        if (!careful && dice.chance(misfiling)) {
            misfile(cells);
        }
        return cells;
    }

    /** A row entered again, slips and all, with only its incidental columns new. */
    String[] repeat(String[] earlier, Facts facts) {
        String[] cells = write(facts, false);
        Arrays.setAll(cells, i -> fields.get(i).column().role() == Column.Role.INCIDENTAL ? cells[i] : earlier[i]);
        return cells;
    }

    private double evidence(String[] cells, int i) {
        Column column = fields.get(i).column();
        return cells[i].isEmpty() || column.role() == Column.Role.INCIDENTAL
                ? 0
                : column.type().evidence();
    }

    private void misfile(String[] cells) {
        int from = dice.below(cells.length);
        int to = dice.chance(0.5) ? 0 : Math.max(0, from - 1);
        if (from == to
                || evidence(cells, from) == 0
                || evidence(cells, to) == 0
                || !isWording(fields.get(to).column().type())) {
            return;
        }
        String moved = cells[from];
        boolean swap = to == from - 1 && dice.chance(0.5);
        cells[from] = swap ? cells[to] : "";
        cells[to] = swap ? moved : cells[to] + " " + moved;
    }

    /** A lost suffix or flat number would leave two entities with nothing between them. */
    private static double neglect(Column column, Dice dice) {
        if (column.role() != Column.Role.ESSENTIAL) {
            return dice.level(0, 0.2, 1, 1, 2, 4);
        }
        return column.type() == ColumnType.ADDRESS || column.type() == ColumnType.NAME_SUFFIX
                ? 0
                : dice.level(0, 0, 0.1);
    }

    private static boolean isWording(ColumnType type) {
        return switch (type) {
            case FULL_NAME,
                    GIVEN_NAME,
                    MIDDLE_NAME,
                    FAMILY_NAME,
                    NAME_LIST,
                    ADDRESS,
                    PLACE,
                    ORGANISATION,
                    TITLE,
                    TEXT -> true;
            default -> false;
        };
    }

    private static UnaryOperator<String> finish(Dice dice) {
        return switch (dice.below(16)) {
            case 0, 1 -> Text::upper;
            case 2, 3 -> Text::lower;
            case 4 -> text -> Text.lower(Text.unpunctuated(text));
            case 5 -> Text::unaccented;
            case 6, 7 -> text -> dice.chance(0.8) ? text : dice.oneOf(Text.upper(text), Text.lower(text), text + " ");
            default -> UnaryOperator.identity();
        };
    }

    private static String placeholder(ColumnType type, Dice dice) {
        return switch (type) {
            case BIRTH_DATE -> dice.oneOf("1900-01-01", "01/01/1970", "0000-00-00", "9999");
            case PHONE -> dice.oneOf("000-000-0000", "9999999999", "0");
            case EMAIL -> dice.oneOf("none@example.com", "noemail@example.org", "n/a");
            case POSTCODE, IDENTIFIER -> dice.oneOf("00000", "999999999");
            case NUMBER, AMOUNT, LATITUDE, LONGITUDE -> dice.oneOf("0", "0.0", "-1");
            default -> dice.pick(Words.ENGLISH.list("blank"));
        };
    }
}
