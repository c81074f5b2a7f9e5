package likeness.synthetic;

import java.util.function.BiFunction;

/**
 * One way of writing facts into a column.
 *
 * @param key names the list of its headers
 */
record Column(String key, ColumnType type, Role role, BiFunction<Facts, Pen, String> writer) {
    /** How freely a source may neglect a column. */
    enum Role {
        /** Every source has it, and it is seldom blank. */
        ESSENTIAL,
        /** A source may lack it, or leave much of it blank. */
        OPTIONAL,
        /** It describes the row and not the entity, so even an exact copy has its own. */
        INCIDENTAL
    }

    static Column of(String key, ColumnType type, BiFunction<Facts, Pen, String> writer) {
        return new Column(key, type, Role.OPTIONAL, writer);
    }

    /** Writes the fact of the same name as it is. */
    static Column plain(String key, ColumnType type) {
        return of(key, type, (facts, pen) -> facts.get(key));
    }

    /** Writes the fact of the same name, with its words abbreviated as the source likes. */
    static Column worded(String key, ColumnType type) {
        return of(key, type, (facts, pen) -> pen.abbreviate(facts.get(key)));
    }

    /** Fills in the source's choice among the templates of the list {@code style.key}. */
    static Column styled(String key, ColumnType type) {
        return of(key, type, (facts, pen) -> pen.abbreviate(facts.fill(pen.style(key))));
    }

    Column essential() {
        return new Column(key, type, Role.ESSENTIAL, writer);
    }

    Column incidental() {
        return new Column(key, type, Role.INCIDENTAL, writer);
    }

    Column headed(String newKey) {
        return new Column(newKey, type, role, writer);
    }
}
