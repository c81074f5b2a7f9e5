package likeness.schema;

import likeness.store.EntityKind;
import likeness.store.FieldType;

/**
 * What a word in a column's name can say; {@code column-names.txt} has the words. Each meaning speaks for a type and
 * for a kind of list. A weight of {@link TypeScores#ENOUGH} settles a type if the values have nothing against it.
 */
public enum Meaning {
    /** Of whatever the list is about, unless another word says of what. */
    NAME(FieldType.PLAIN, 0),
    FULL_NAME(FieldType.FULL_NAME, 6),
    GIVEN_NAME(FieldType.GIVEN_NAME, 5.5),
    MIDDLE_NAME(FieldType.MIDDLE_NAME, 8),
    FAMILY_NAME(FieldType.FAMILY_NAME, 5.5),
    NAME_SUFFIX(FieldType.NAME_SUFFIX, 5),
    AUTHORS(FieldType.NAME_LIST, 3, EntityKind.PUBLICATION, 2),
    SEX(FieldType.SEX, 5),
    BIRTH(FieldType.BIRTH_DATE, 9),
    DATE(FieldType.DATE, 3),
    /** When a row was entered or changed. */
    MOMENT(FieldType.TIMESTAMP, 7.5),
    EMAIL(FieldType.EMAIL, 4),
    PHONE(FieldType.PHONE, 5),
    FAX(FieldType.PHONE, 5),
    STREET(FieldType.ADDRESS, 3),
    HOUSE_NUMBER(FieldType.ADDRESS, 4),
    POSTCODE(FieldType.POSTCODE, 5),
    CITY(FieldType.PLACE, 4.5),
    REGION(FieldType.PLACE, 4),
    /** A part of a country, or how things stand. */
    STATE(FieldType.PLACE, 2),
    COUNTRY(FieldType.PLACE, 4),
    LOCATION(FieldType.PLACE, 3),
    LATITUDE(FieldType.LATITUDE, 5),
    LONGITUDE(FieldType.LONGITUDE, 5),
    COORDINATES(FieldType.COORDINATES, 3),
    WEB(FieldType.WEB_ADDRESS, 3.5),
    /** A number that a registry gave to a person or a firm. */
    OFFICIAL_NUMBER(FieldType.IDENTIFIER, 6),
    PUBLICATION_NUMBER(FieldType.IDENTIFIER, 6, EntityKind.PUBLICATION, 3),
    PRODUCT_CODE(FieldType.PRODUCT_CODE, 6, EntityKind.PRODUCT, 2),
    USER_NAME(FieldType.IDENTIFIER, 4, EntityKind.PERSON, 1),
    /** An id, a number or a code, of the entity or of the row. */
    KEY(FieldType.IDENTIFIER, 1.5),
    TITLE(FieldType.TITLE, 3, EntityKind.PUBLICATION, 1),
    DESCRIPTION(FieldType.TEXT, 5),
    MEASURE(FieldType.NUMBER, 4.5),
    QUANTITY(FieldType.AMOUNT, 4.5),
    PRICE(FieldType.AMOUNT, 4.5, EntityKind.PRODUCT, 2),
    CATEGORY(FieldType.CATEGORY, 4.5),
    SALUTATION(FieldType.CATEGORY, 4, EntityKind.PERSON, 1),
    JOB(FieldType.CATEGORY, 4, EntityKind.PERSON, 1),
    REMARK(FieldType.NOISE, 6),
    /** How the row came to be in the file: its batch, its session, its line. */
    LOAD(FieldType.NOISE, 4),
    /** An order, a visit or the like, of which a log has a row each. */
    TRANSACTION(FieldType.PLAIN, 0),
    PERSON(FieldType.FULL_NAME, 1.5, EntityKind.PERSON, 1),
    /** A person who has to do with the entity, such as its owner. */
    BYSTANDER(FieldType.PLAIN, 0),
    ORGANISATION(FieldType.ORGANISATION, 3),
    INDUSTRY(FieldType.CATEGORY, 4, EntityKind.ORGANISATION, 2),
    BRAND(FieldType.ORGANISATION, 3, EntityKind.PRODUCT, 2),
    PRODUCT(FieldType.TITLE, 3, EntityKind.PRODUCT, 2),
    PUBLICATION(FieldType.TITLE, 3, EntityKind.PUBLICATION, 2),
    /** The journal, conference or publisher of a work. */
    VENUE(FieldType.ORGANISATION, 6.5, EntityKind.PUBLICATION, 1.5),
    /** Other facts of how a work came out: its pages, its album, its artist. */
    IMPRINT(FieldType.PLAIN, 4, EntityKind.PUBLICATION, 1.5),
    HOUSEHOLD(FieldType.PLAIN, 0, EntityKind.HOUSEHOLD, 2);

    final FieldType type;
    final double forType;
    final EntityKind kind;
    final double forKind;

    Meaning(FieldType type, double forType) {
        this(type, forType, EntityKind.OTHER, 0);
    }

    Meaning(FieldType type, double forType, EntityKind kind, double forKind) {
        this.type = type;
        this.forType = forType;
        this.kind = kind;
        this.forKind = forKind;
    }
}
