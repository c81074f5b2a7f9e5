package likeness.compare.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import likeness.compare.PairComparer;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.store.FieldType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FULL_NAME    | Bob Hale | Hale, Robert | NICKNAME FAMILY_SAME
            FULL_NAME    | J. A. Hale | John Adam Hail | GIVEN_INITIAL MIDDLE_FITS FAMILY_DIFFERENT
            FULL_NAME    | John A Hale | John B Hale | GIVEN_SAME MIDDLE_DIFFERENT FAMILY_SAME
            FULL_NAME    | Kathryn Meyer | Catherine Meier | GIVEN_MISSPELT FAMILY_MISSPELT
            FULL_NAME    | Ana Ruiz | Ana Ruiz Soto | GIVEN_SAME FAMILY_PART
            FULL_NAME    | Hale John | John Hale | NAMES_SWAPPED GIVEN_SAME FAMILY_SAME
            FULL_NAME    | Hale J | John Hale | NAMES_SWAPPED GIVEN_INITIAL FAMILY_SAME
            FULL_NAME    | Al Hale Jr | Al Hale II | GIVEN_SAME FAMILY_SAME GENERATION_DIFFERENT
            FULL_NAME    | Hale | John Hale | FAMILY_SAME
            FULL_NAME    | 王伟 | 王芳 | GIVEN_DIFFERENT FAMILY_SAME
            FULL_NAME    | 김민준 | 이민준 | GIVEN_SAME FAMILY_DIFFERENT
            FULL_NAME    | 山田 太郎 | 太郎 山田 | NAMES_SWAPPED GIVEN_SAME FAMILY_SAME
            GIVEN_NAME   | Megan | Morgan | GIVEN_DIFFERENT
            GIVEN_NAME   | Paul | Paula | GIVEN_OTHER_ENDING
            MIDDLE_NAME  | A | Adam | MIDDLE_FITS
            FAMILY_NAME  | Brandt | Brandt Jr | FAMILY_SAME GENERATION_ON_ONE_SIDE
            FAMILY_NAME  | Lloyd-Webb | Webb | FAMILY_PART
            NAME_SUFFIX  | Jr | Sr | GENERATION_DIFFERENT
            NAME_LIST    | Ash, G.; Birch, O. | Olga Birch, Gil Ash | ALL_PEOPLE_SHARED
            NAME_LIST    | G Ash, O Birch, N Cole | G Ash, O Birch | MOST_PEOPLE_SHARED
            NAME_LIST    | G Ash, O Birch, N Cole, P Dean | G Ash, O Birch | SOME_PEOPLE_SHARED
            NAME_LIST    | G Ash, O Birch | G Ash, T Birch | ONE_PERSON_SHARED
            NAME_LIST    | Ash GE, Birch OA | Gil E. Ash, O. Birch | ALL_PEOPLE_SHARED
            NAME_LIST    | Gil Ash | Gwen Ash | NO_PERSON_SHARED
            ORGANISATION | Acme Ltd | Acme | SAME_BUT_LEGAL_FORM
            ORGANISATION | Acme Ltd | Acme GmbH | SAME_BUT_LEGAL_FORM LEGAL_FORMS_DIFFERENT
            ORGANISATION | GE | General Electric Company | ACRONYM
            ORGANISATION | Northam Rovers | Northam Rovers FC | WORDS_CONTAINED SAME_START
            ORGANISATION | Bank of Lima | Bank of Canton | ONE_WORD_DIFFERENT SAME_START
            ORGANISATION | Redhill Mktg | Red Hill Marketing | WORDS_MATCH
            ORGANISATION | Apex Dental | Summit Legal | NO_WORD_SHARED
            ADDRESS      | Flat 1, Elm House, 9 Oak Rd | 9 Oak Road Apt 3 | HOUSE_SAME STREET_SAME FLAT_DIFFERENT
            ADDRESS      | 9 Oak Rd #1 | 11 Oak Rd #1 | HOUSE_DIFFERENT STREET_SAME FLAT_SAME
            ADDRESS      | 9 Maple Rd #1 | 9 Mapel Rd | HOUSE_SAME STREET_SIMILAR FLAT_ON_ONE_SIDE
            ADDRESS      | 9 N Oak St | 9 S Elm St | HOUSE_SAME STREET_DIFFERENT DIRECTION_DIFFERENT
            ADDRESS      | 9 Oak St, Lima | 9 Oak St | HOUSE_SAME STREET_SAME
            ADDRESS      | Hauptstr. 7 | Hauptstraße 7a | HOUSE_DIFFERENT EXTENDED STREET_SAME
            PHONE        | 667-9163 | (216) 667-9163 | SAME_LOCAL_NUMBER
            PHONE        | 216 667 9163 | 216 677 9163 | ONE_TYPO
            PHONE        | 216 667 9163 | 216 667 9170 | NEIGHBOURING
            EMAIL        | ann@a.example | ann@other.example | SAME_MAILBOX
            EMAIL        | ann1@a.example | ann2@a.example | SAME_DOMAIN ONLY_DIGITS_DIFFERENT
            WEB_ADDRESS  | shop.example/lima | shop.example/canton | SAME_DOMAIN
            BIRTH_DATE   | 1971-06-04 | 1971-04-06 | DAY_AND_MONTH_SWAPPED SAME_YEAR
            BIRTH_DATE   | 1971-06-04 | 1972-06-04 | ONE_TYPO ONE_PART_DIFFERENT ONE_YEAR_APART
            BIRTH_DATE   | 1971-06-04 | 1971-01-01 | ONLY_THE_YEAR SAME_YEAR
            BIRTH_DATE   | 1948 | 1976-09-15 | GENERATION_APART
            DATE         | 1998 | 2001 | FEW_YEARS_APART
            DATE         | 1998 | 2008 | MANY_YEARS_APART
            LATITUDE     | 33.86 | -33.86 | FAR_APART
            LONGITUDE    | 179.999 | -179.999 | WITHIN_1_KM
            COORDINATES  | 60, 10 | 60, 10.15 | WITHIN_10_KM
            COORDINATES  | 0, 10 | 0, 10.15 | WITHIN_100_KM
            IDENTIFIER   | 9875423 | 9875424 | ONE_TYPO NEIGHBOURING
            PRODUCT_CODE | M47 | M47s | EXTENDED
            PRODUCT_CODE | MATH109 | MATH110 | CODES_DIFFERENT NEIGHBOURING ONLY_DIGITS_DIFFERENT
            PRODUCT_CODE | M47 | X93 | CODES_DIFFERENT
            POSTCODE     | 43203 | 43219 | CODES_DIFFERENT SAME_START
            TITLE        | Nova M47 blue | Nova M47s blue | ONE_WORD_DIFFERENT CODES_DIFFERENT CODE_VARIANT
            TITLE        | Nova ZY-952 blue | Nova ZY-952T blue | ONE_WORD_DIFFERENT NUMBERS_DIFFERENT CODES_DIFFERENT CODE_VARIANT
            TITLE        | M47 64 GB | M47 128GB | ONE_WORD_DIFFERENT NUMBERS_DIFFERENT CODE_SHARED CODE_VARIANT
            TITLE        | Player TCX-905 | tcx905 tape deck | WORDS_DIFFERENT CODE_SHARED
            TITLE        | Sleep I | Sleep II | ONE_WORD_DIFFERENT NUMBERS_DIFFERENT PART_DIFFERENT
            TITLE        | Pure ethanol | Pure methanol | ONE_WORD_DIFFERENT
            PLACE        | Camp Hill | Campfhill | WORDS_MATCH
            PLACE        | KY | Kentucky | ACRONYM
            PLACE        | Lima (OH) | Lima, Ohio | WORDS_MATCH
            TITLE        | 土木建築請負 | 建築設計 | WORDS_DIFFERENT
            DATE         | 98 | 1999 | ONE_YEAR_APART
            NAME_LIST    | J&#246;rg Ash, O. Birch | Jörg Ash, O. Birch | ALL_PEOPLE_SHARED
            NAME_LIST    | Bin Li,Le Song | Le Song,Bin Li | ALL_PEOPLE_SHARED
            PLACE        | Varendonk | Varendoonk | WORDS_MATCH
            NUMBER       | 1000 | 1001 | NEIGHBOURING WITHIN_1_PERCENT
            NUMBER       | -20 | -21.5 | WITHIN_10_PERCENT
            """)
    void findsWhatHoldsAndNothingElse(FieldType type, String a, String b, String findings) {
        assertThat(Finding.in(Typed.pair(type, a, b).findings()))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(findings.split(" ")).map(Finding::valueOf).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GIVEN_NAME   | Robert       | Bob           | Bob is short for Robert
            FAMILY_NAME  | Brandt Jr    | Brandt        | same family name, only one is Jr
            ADDRESS      | 9 Oak Rd #1  | 9 Oak Rd #2   | same house number, same street, different flat
            COORDINATES  | 51.5, -0.12  | 51.527, -0.12 | 3 km apart
            TITLE        | Nova, blue   | Nova, black   | blue against black
            ORGANISATION | Acme Limited | ACME Ltd.     | same
            NUMBER       | 5            | -5            | different
            PLAIN        | Robert       | Bob           | different
            PHONE        | 667 9163     | N/A           | missing
            """)
    void saysWhatItSaw(FieldType type, String a, String b, String words) {
        assertThat(Typed.pair(type, a, b).describe()).isEqualTo(words);
    }

    @Test
    void seesNamesSwappedBetweenTwoFields() {
        Dataset dataset = Datasets.of("id|first|last", "a|Ana|Delacroix", "b|Delacroix|Ana");
        PairComparer pair = Typed.pair(dataset, FieldType.GIVEN_NAME, FieldType.FAMILY_NAME);

        assertThat(Finding.in(pair.findings())).containsExactly(Finding.NAMES_SWAPPED, Finding.GIVEN_SAME);
        pair.nextField();
        assertThat(Finding.in(pair.findings())).containsExactly(Finding.NAMES_SWAPPED, Finding.FAMILY_SAME);
    }

    @Test
    void nearbyPositionsShareATerm() {
        assertThat(Typed.pair(FieldType.COORDINATES, "51.501, -0.121", "51.502, -0.119")
                        .overlaps()
                        .words()
                        .containment())
                .isEqualTo(1);
        assertThat(Typed.pair(FieldType.COORDINATES, "51.501, -0.121", "51.501, 0.121")
                        .overlaps()
                        .words()
                        .containment())
                .isZero();
    }

    @Test
    void noiseIsNotCompared() {
        Dataset dataset = Datasets.of("id|a|b|c", "a|x1|10:15|Lima", "b|x2|10:16|Lima");
        PairComparer pair = Typed.pair(dataset, FieldType.NOISE, FieldType.TIMESTAMP, FieldType.PLACE);

        assertThat(pair.field()).isEqualTo(2);
    }

    @Test
    void textWithNoSpacesSharesWordsUnlessItIsPlain() {
        assertThat(sharedShare(FieldType.TITLE)).isEqualTo(1);
        assertThat(sharedShare(FieldType.PLAIN)).isZero();
    }

    private static float sharedShare(FieldType type) {
        return Typed.pair(type, "山川製作所", "東京山川製作所").overlaps().words().containment();
    }

    @Test
    void aSetOfFindingsFitsALong() {
        assertThat(Finding.values()).hasSizeLessThanOrEqualTo(Long.SIZE);
    }
}
