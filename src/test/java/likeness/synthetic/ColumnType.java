package likeness.synthetic;

/** What a column holds, with a rough measure of how much one value says about who a row is. */
enum ColumnType {
    FULL_NAME(4),
    GIVEN_NAME(2),
    MIDDLE_NAME(0.5),
    FAMILY_NAME(2),
    NAME_SUFFIX(0),
    NAME_LIST(3),
    SEX(0.3),
    BIRTH_DATE(2.5),
    DATE(0.5),
    TIMESTAMP(0),
    EMAIL(4),
    PHONE(3),
    ADDRESS(3),
    POSTCODE(1),
    PLACE(0.7),
    LATITUDE(1),
    LONGITUDE(1),
    COORDINATES(2),
    ORGANISATION(4),
    WEB_ADDRESS(2),
    IDENTIFIER(4),
    PRODUCT_CODE(3),
    TITLE(5),
    TEXT(1),
    NUMBER(0.3),
    AMOUNT(0.3),
    CATEGORY(0.3),
    NOISE(0);

    private final double evidence;

    ColumnType(double evidence) {
        this.evidence = evidence;
    }

    double evidence() {
        return evidence;
    }

    String label() {
        return Text.label(this);
    }
}
