package likeness.schema;

import likeness.store.FieldType;

/** What a field's values say for and against each type, whatever the field is called. */
final class ValueCues {
    /** Outweighs any name. */
    private static final double IMPOSSIBLE = -10;

    /** Values are dirty, so a type needs only so many of them to fit it. */
    private static final double ENOUGH_FIT = 0.5;

    /** Answers to a survey are coded as small numbers, and have at most about so many. */
    private static final int MOST_CODES = 30;

    private final FieldSample sample;

    ValueCues(FieldSample sample) {
        this.sample = sample;
    }

    double weigh(FieldType type) {
        return sample.isEmpty() ? 0 : signs(type) + IMPOSSIBLE * Math.max(0, 1 - fit(type) / ENOUGH_FIT);
    }

    /** The share of the values that could be of the type. */
    private double fit(FieldType type) {
        double text = 1 - share(Trait.NUMBER) - share(Trait.DATE) - share(Trait.EMAIL) - share(Trait.WEB_ADDRESS);
        double name = Math.min(text - share(Trait.STATUS), 1 - share(Trait.LONG) - share(Trait.CODE));
        double namePart = Math.min(name, share(Trait.WORDY) - share(Trait.PHRASE));
        return switch (type) {
            case PLAIN, NOISE -> 1;
            case FULL_NAME -> name - share(Trait.TINY) - share(Trait.NAME_LIST) - share(Trait.STREET);
            case GIVEN_NAME, MIDDLE_NAME, FAMILY_NAME, NAME_SUFFIX -> namePart;
            case NAME_LIST, TEXT -> text;
            case SEX -> sample.distinctValues() <= 12 ? 1 : share(Trait.SEX);
            case BIRTH_DATE, DATE -> share(Trait.DATE) + share(Trait.YEAR) + looseDates();
            case TIMESTAMP -> share(Trait.DATE) + share(Trait.TIME_OF_DAY) + share(Trait.DIALLABLE);
            case EMAIL -> 2 * share(Trait.EMAIL);
            case PHONE -> share(Trait.DIALLABLE) + share(Trait.SHORT_DIGITS);
            case ADDRESS -> 1 - share(Trait.EMAIL) - share(Trait.WEB_ADDRESS) - share(Trait.DATE) - share(Trait.STATUS);
            case POSTCODE -> share(Trait.HAS_DIGIT) - share(Trait.DATE) - share(Trait.PHRASE) - share(Trait.TINY);
            case PLACE -> name - share(Trait.STREET) / 2;
            case LATITUDE -> sample.quantile(0.05) >= -90 && sample.quantile(0.95) <= 90 ? share(Trait.DEGREES) : 0;
            case LONGITUDE -> share(Trait.DEGREES);
            case COORDINATES -> share(Trait.COORDINATES);
            case ORGANISATION, TITLE -> name - share(Trait.TINY) - share(Trait.HONORIFIC) / 2;
            case WEB_ADDRESS -> 2 * share(Trait.WEB_ADDRESS);
            case IDENTIFIER, PRODUCT_CODE ->
                sample.hasFewValues()
                        ? share(Trait.CODE)
                        : 1 - share(Trait.PHRASE) - share(Trait.TINY) - share(Trait.DATE) - share(Trait.DEGREES);
            case NUMBER, AMOUNT -> share(Trait.HAS_DIGIT) - share(Trait.DATE) - share(Trait.PHRASE);
            case CATEGORY -> sample.hasFewValues() || sample.distinctValues() <= 12 ? 1 : 0.8 - sample.variety();
        };
    }

    /** The weight of the values that are plainly of the type. */
    private double signs(FieldType type) {
        return switch (type) {
            case FULL_NAME -> 4 * some(Trait.FULL_NAME, 0.6) - 3 * share(Trait.ONE_WORD) * (1 - share(Trait.FULL_NAME));
            case GIVEN_NAME -> 4.5 * some(Trait.GIVEN_NAME, 0.5);
            case FAMILY_NAME -> 4 * some(Trait.FAMILY_NAME, 0.5);
            case NAME_SUFFIX -> 5 * most(Trait.GENERATION);
            case NAME_LIST -> 5 * some(Trait.NAME_LIST, 0.4);
            case SEX -> 5 * most(Trait.SEX);
            case DATE, BIRTH_DATE -> 4 * most(Trait.DATE) + 3.5 * most(Trait.YEAR) - (type == FieldType.DATE ? 0 : 1);
            case TIMESTAMP -> 3 * most(Trait.DATE) + 5 * most(Trait.TIME_OF_DAY);
            case EMAIL -> 8 * some(Trait.EMAIL, 0.6);
            case PHONE -> 4.5 * some(Trait.PHONE, 0.7);
            case ADDRESS -> 5.5 * some(Trait.STREET, 0.6);
            case POSTCODE -> 5 * most(Trait.POSTCODE) + 1.5 * most(Trait.SHORT_DIGITS) * (1 - most(Trait.YEAR));
            case PLACE -> 4 * some(Trait.PLACE, 0.6) + 2 * some(Trait.PLACE_ENDING, 0.5);
            case LATITUDE, LONGITUDE -> 1.5 * some(Trait.FINE_DEGREES, 0.5);
            case COORDINATES -> 6 * most(Trait.COORDINATES);
            case ORGANISATION -> 4.5 * some(Trait.ORGANISATION, 0.5) * (1 - share(Trait.SPECIFICATION));
            case WEB_ADDRESS -> 6 * some(Trait.WEB_ADDRESS, 0.7);
            case IDENTIFIER -> 6 * most(Trait.REGISTERED_CODE) + 1.5 * most(Trait.CODE);
            case PRODUCT_CODE -> 5 * most(Trait.BARCODE) + most(Trait.CODE);
            case TITLE ->
                3.5 * Math.max(some(Trait.SPECIFICATION, 0.5), some(Trait.PROSE, 0.5)) * Math.sqrt(sample.variety());
            case TEXT -> 6 * some(Trait.LONG, 0.4);
            case NUMBER -> 4 * most(Trait.MEASURE);
            case AMOUNT -> 3 * most(Trait.MONEY);
            case CATEGORY -> 5 * Math.max(most(Trait.HONORIFIC), most(Trait.STATUS));
            case NOISE -> 4 * most(Trait.RANDOM_CODE) + 5 * most(Trait.FILE_NAME);
            case PLAIN, MIDDLE_NAME -> 0;
        };
    }

    /** The type to give when nothing speaks clearly for any. */
    FieldType byShape() {
        boolean isCoded = share(Trait.TINY) > 0.9 && sample.distinctValues() <= MOST_CODES;
        if (sample.hasFewValues() || isCoded) {
            return FieldType.CATEGORY;
        }
        if (share(Trait.NUMBER) > 0.8 && share(Trait.DIALLABLE) < ENOUGH_FIT) {
            return FieldType.NUMBER;
        }
        return share(Trait.LONG) > 0.2 ? FieldType.TEXT : FieldType.PLAIN;
    }

    /** Values such as "May 1971" and "'71" may be dates, which small bare numbers are not. */
    private double looseDates() {
        return Math.max(0, share(Trait.HAS_DIGIT) - share(Trait.NUMBER) - share(Trait.PHRASE) - share(Trait.PHONE));
    }

    private double share(Trait trait) {
        return sample.share(trait);
    }

    /** Rises to 1 at this share: a small word list knows only some of the values that it is for. */
    private double some(Trait trait, double telling) {
        return Math.min(1, share(trait) / telling);
    }

    /** Rises from 0, where half of the values have the trait, to 1, where nine in ten do. */
    private double most(Trait trait) {
        return Math.max(0, Math.min(1, (share(trait) - 0.5) / 0.4));
    }
}
