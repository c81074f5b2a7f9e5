package likeness.store;

/** What a field holds, which decides how its values are compared. Flags and files spell these in lower case. */
public enum FieldType {
    /** Nothing is assumed: values are compared as they are written. */
    PLAIN,
    FULL_NAME,
    GIVEN_NAME,
    MIDDLE_NAME,
    FAMILY_NAME,
    /** Jr, Sr, III and the like. */
    NAME_SUFFIX,
    /** Several people in one value, such as a paper's authors. */
    NAME_LIST,
    SEX,
    /** A date or a year of birth. */
    BIRTH_DATE,
    /** Any other date or year. */
    DATE,
    /** A moment, such as that at which a row was entered. */
    TIMESTAMP,
    EMAIL,
    PHONE,
    /** A street address or a part of one. */
    ADDRESS,
    POSTCODE,
    /** A town, region or country. */
    PLACE,
    LATITUDE,
    LONGITUDE,
    /** A latitude and a longitude in one value. */
    COORDINATES,
    ORGANISATION,
    WEB_ADDRESS,
    /** A code that belongs to the entity, such as a tax number or a DOI. */
    IDENTIFIER,
    PRODUCT_CODE,
    /** The name of a product, a work or some other thing. */
    TITLE,
    /** Descriptions and other long text. */
    TEXT,
    /** A number that is part of what a thing is, such as its size, version or length. */
    NUMBER,
    /** A number that may change while the thing stays the same, such as a price, a stock level or a score. */
    AMOUNT,
    /** One of a few values. */
    CATEGORY,
    /** Belongs to the row and says nothing of the entity: a session code, a remark. */
    NOISE
}
