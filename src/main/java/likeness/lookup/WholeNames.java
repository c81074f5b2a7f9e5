package likeness.lookup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import likeness.schema.Schema;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.FieldValueCursor;
import likeness.store.ProfileFile;
import likeness.text.Folding;
import likeness.work.Work;

/**
 * Finds a column of full names by the master's given and family names. A few rows under an odd heading may not show by
 * themselves that they hold names, and the column would then be lined up with one of the two parts.
 */
final class WholeNames {
    private static final int MASTER_ROWS = 5000;

    /** The share of a column's values that must be a few words without digits. */
    private static final double SHAPED_LIKE_NAMES = 0.6;

    /** The share that must hold a given name of the master, and likewise a family name. */
    private static final double KNOWN = 0.15;

    private static final Pattern FEW_WORDS = Pattern.compile("[^\\d@\\s]+(\\s+[^\\d@\\s]+){1,4}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,]+");

    private WholeNames() {}

    /** The queries, with the first such column typed as a full name. */
    static ProfileFile marked(ProfileFile queries, Dataset master, Work work) {
        List<FieldType> own = Schema.of(Dataset.of(List.of(queries), work)).types();
        List<FieldType> theirs = Schema.of(master).types();
        if (own.contains(FieldType.FULL_NAME)
                || own.contains(FieldType.GIVEN_NAME)
                || theirs.contains(FieldType.FULL_NAME)) {
            return queries;
        }
        Set<String> given = namesIn(master, theirs.indexOf(FieldType.GIVEN_NAME));
        Set<String> family = namesIn(master, theirs.indexOf(FieldType.FAMILY_NAME));
        List<List<String>> samples =
                queries.table().sampleValues(queries.table().size());
        List<ColumnUse> uses = new ArrayList<>(queries.uses());
        for (int column : queries.fieldColumns()) {
            ColumnUse use = uses.get(column);
            boolean isOpen = use.type().isEmpty() && !use.isChosen() && master.fieldIndex(use.field()) < 0;
            if (isOpen && holdNames(samples.get(column), given, family)) {
                uses.set(
                        column,
                        new ColumnUse(
                                use.role(), use.field(), use.notation(), false, Optional.of(FieldType.FULL_NAME)));
                break;
            }
        }
        return new ProfileFile(queries.table(), uses, queries.kind());
    }

    private static boolean holdNames(List<String> values, Set<String> given, Set<String> family) {
        List<String> shaped = values.stream()
                .filter(FEW_WORDS.asMatchPredicate())
                .map(Folding::fold)
                .toList();
        return shaped.size() > SHAPED_LIKE_NAMES * values.size()
                && Stream.of(given, family)
                        .allMatch(known -> shaped.stream()
                                        .filter(name -> BETWEEN_WORDS
                                                .splitAsStream(name)
                                                .anyMatch(known::contains))
                                        .count()
                                >= KNOWN * shaped.size());
    }

    private static Set<String> namesIn(Dataset master, int field) {
        Set<String> names = new HashSet<>();
        FieldValueCursor value = new FieldValueCursor(master);
        for (int profile = 0; field >= 0 && profile < Math.min(master.size(), MASTER_ROWS); profile++) {
            for (value.moveTo(profile); value.next(); ) {
                if (value.field() == field) {
                    names.add(value.folded());
                }
            }
        }
        return names;
    }
}
