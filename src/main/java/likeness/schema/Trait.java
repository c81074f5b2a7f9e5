package likeness.schema;

/** Something that one value shows. Few traits prove anything alone; the share of a field's values with one does. */
enum Trait {
    /** Has letters and no digits. */
    WORDY,
    HAS_DIGIT,
    /** One run of letters. */
    ONE_WORD,
    /** One or two characters. */
    TINY,
    /** Four words or more. */
    PHRASE,
    /** Longer than names and titles are. */
    LONG,
    /** Has the small words of sentences and titles. */
    PROSE,
    /** Has letters that could be capitals, and none is. */
    LOWER_CASE,
    NUMBER,
    WHOLE_NUMBER,
    /** A number with a currency sign. */
    MONEY,
    /** A number with a unit. */
    MEASURE,
    /** Within 180 of zero, with a fraction. */
    DEGREES,
    /** Degrees to at least four decimal places. */
    FINE_DEGREES,
    COORDINATES,
    YEAR,
    DATE,
    TIME_OF_DAY,
    EMAIL,
    WEB_ADDRESS,
    /** As many digits as a phone number has, and few letters. */
    DIALLABLE,
    /** Diallable, and led or grouped as phone numbers are. */
    PHONE,
    /** Four to six digits, as most postcodes are. */
    SHORT_DIGITS,
    POSTCODE,
    /** Has digits, and few or no spaces. */
    CODE,
    /** A UUID or a hash. */
    RANDOM_CODE,
    /** A DOI, an ISBN or an American social security number. */
    REGISTERED_CODE,
    BARCODE,
    FILE_NAME,
    SEX,
    GENERATION,
    HONORIFIC,
    STATUS,
    GIVEN_NAME,
    FAMILY_NAME,
    FULL_NAME,
    NAME_LIST,
    /** Names a couple or a family. */
    HOUSEHOLD,
    ORGANISATION,
    STREET,
    PLACE,
    /** One word that ends as the names of places do, and many family names. */
    PLACE_ENDING,
    /** Has a size or a model number among its words. */
    SPECIFICATION
}
