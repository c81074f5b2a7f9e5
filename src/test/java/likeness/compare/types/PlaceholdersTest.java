package likeness.compare.types;

import static org.assertj.core.api.Assertions.assertThat;

import likeness.store.FieldType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceholdersTest {
    @ParameterizedTest
    @CsvSource({
        "BIRTH_DATE, 1900-01-01, 1961-04-02, true",
        "BIRTH_DATE, 1900-01-02, 1961-04-02, false",
        "DATE, 1970-01-01, 1961-04-02, false",
        "PLAIN, 1900-01-01, 1961-04-02, false",
        "EMAIL, no.email@example.org, ann@example.org, true",
        "EMAIL, nora@example.org, ann@example.org, false",
        "PHONE, (555) 555-5555, (513) 555-0101, true",
        "ADDRESS, No fixed abode, 12 Mill Road, true",
        "FAMILY_NAME, Nobody, Oakden, false"
    })
    void aWellKnownPlaceholderCountsAsOneHoweverRare(FieldType type, String value, String other, boolean expected) {
        assertThat(Typed.pair(type, value, other).hasPlaceholder()).isEqualTo(expected);
    }
}
