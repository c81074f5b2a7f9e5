package likeness.compare.types;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import likeness.store.FieldType;
import likeness.text.FoldedWords;

/** Standardises and compares the values of every type. One comparer serves one thread. */
public final class TypedComparer {
    private final Map<FieldType, Comparison> comparisons = new EnumMap<>(FieldType.class);
    private final Words written = new Words();
    private final Words standard = new Words();
    private final CharArrayList terms = new CharArrayList();

    /** Whether values of the type say anything about who is meant. */
    public static boolean isCompared(FieldType type) {
        return type != FieldType.NOISE && type != FieldType.TIMESTAMP;
    }

    /** The value's standard form, valid until the next call. */
    public Words standardise(FieldType type, FoldedWords value) {
        WrittenWords.read(value, written);
        standard.clear();
        if (written.count() > 0) {
            comparison(type).standardise(written, standard);
        }
        if (standard.count() == 0) {
            standard.addAll(written, 0, written.count());
        }
        return standard;
    }

    /** The terms of a standard form, laid out as {@link FoldedWords} are, and valid until the next call. */
    public CharArrayList terms(FieldType type, Words value) {
        terms.clear();
        comparison(type).addTerms(value, terms);
        return terms;
    }

    /** The {@link Finding}s on two unequal standard forms. */
    public long findings(FieldType type, Words a, Words b) {
        // Words are paired greedily, so a fixed order is what makes the findings symmetric.
        return a.precedes(b) ? comparison(type).compare(a, b) : comparison(type).compare(b, a);
    }

    /** The findings in words; empty if there are none. */
    public String describe(FieldType type, Words a, Words b) {
        Words first = a.precedes(b) ? a : b;
        Words second = a.precedes(b) ? b : a;
        return Finding.in(findings(type, a, b)).stream()
                .map(finding -> comparison(type).say(finding, first, second))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** Made on first use, so that only the word lists of the types at hand are read. */
    private Comparison comparison(FieldType type) {
        Comparison known = comparisons.get(type);
        return known != null ? known : comparisons.computeIfAbsent(type, TypedComparer::create);
    }

    private static Comparison create(FieldType type) {
        return switch (type) {
            case FULL_NAME, GIVEN_NAME, MIDDLE_NAME, FAMILY_NAME, NAME_SUFFIX -> new Names(type);
            case NAME_LIST -> new NameLists();
            case SEX -> new Sexes();
            case BIRTH_DATE, DATE -> new Dates();
            case EMAIL -> new Emails();
            case PHONE -> new Phones();
            case ADDRESS -> new Addresses();
            case POSTCODE -> new Postcodes();
            case PLACE -> new Places();
            case LATITUDE, LONGITUDE, COORDINATES -> new Positions();
            case ORGANISATION -> new Organisations();
            case WEB_ADDRESS -> new WebAddresses();
            case IDENTIFIER, PRODUCT_CODE -> new Codes();
            case TITLE, TEXT, CATEGORY -> new Titles();
            case NUMBER, AMOUNT -> new Numbers();
            case PLAIN, NOISE, TIMESTAMP -> throw new IllegalArgumentException(type + " has no comparison");
        };
    }
}
