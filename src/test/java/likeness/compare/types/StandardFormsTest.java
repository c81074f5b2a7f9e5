package likeness.compare.types;

import static org.assertj.core.api.Assertions.assertThat;

import likeness.store.FieldType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardFormsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            FULL_NAME    | Smith, John A.                        | john a smith
            FULL_NAME    | Dr John A Smith, PhD                  | john a smith
            FULL_NAME    | Smith Jr., John                       | john smith jr
            FULL_NAME    | John Smith, Junior                    | john smith jr
            FULL_NAME    | van der Berg, J.P.                    | j p van-der-berg
            FULL_NAME    | Jan van der Berg                      | jan van-der-berg
            FULL_NAME    | Hall, Joseph, 1574-1656               | joseph hall 1574-1656
            FULL_NAME    | 김민준                                | 김민준
            NAME_SUFFIX  | Senior                                | sr
            NAME_LIST    | Ash, G.; Birch, Olga                  | g ash; olga birch
            NAME_LIST    | Ash G, Birch JK, et al.               | g ash; jk birch
            NAME_LIST    | ash, g., birch, o. k., & cole, n.     | g ash; o k birch; n cole
            NAME_LIST    | Gil Ash,Olga Birch and N. Cole        | gil ash; olga birch; n cole
            NAME_LIST    | Ash, Gil and Birch, Olga              | gil ash; olga birch
            SEX          | Female                                | f
            SEX          | 남자                                  | m
            BIRTH_DATE   | 19710624                              | 1971-06-24
            DATE         | 1848.0                                | 1848
            DATE         | 2001年3月4日                          | 2001-03-04
            EMAIL        | mailto:Ann.Lee+shop@Example.org       | ann-lee@example-org
            PHONE        | +1 (216) 667-9163                     | 2166679163
            PHONE        | 001 234.651.2659                      | 2346512659
            PHONE        | 1-234-651-2659 ext. 12                | 2346512659, 12
            PHONE        | +44 (0)20 7946 0018                   | 2079460018
            PHONE        | 020 7946 0018                         | 2079460018
            PHONE        | 0049 30 123456                        | 30123456
            ADDRESS      | 12 North Saint Clair Street Apt. 4    | 12 n st clair st apt 4
            ADDRESS      | 12 N St Clair St #4                   | 12 n st clair st apt 4
            ADDRESS      | Flat 2-B, 410 West Fifth Avenue       | 410 w 5th ave apt 2b
            ADDRESS      | 4/12 High Street                      | 12 high st apt 4
            ADDRESS      | P.O. Box 85                           | box 85
            ADDRESS      | Hauptstraße 7                         | haupt st 7
            POSTCODE     | 75248.0                               | 75248
            POSTCODE     | 02134-1001                            | 2134
            PLACE        | Saint Louis                           | st louis
            LATITUDE     | 33.860 S                              | −33.86
            COORDINATES  | 51.50,-0.12                           | 51.5 −0.12
            ORGANISATION | The Penrose Group, L.L.C.             | penrose grp llc
            ORGANISATION | SARL Garage Morel                     | garage morel sarl
            ORGANISATION | Holt and Sons Company Limited         | holt sons co ltd
            ORGANISATION | 株式会社山川                          | 山川 kk
            WEB_ADDRESS  | https://www.example.org/a/index.html  | example-org/a
            IDENTIFIER   | https://doi.org/10.1000/xyz           | 10.1000-xyz
            TITLE        | Nova M47 128 GB                       | nova m47 128gb
            TITLE        | Sleep, Pt. II                         | sleep part 2
            NUMBER       | -012.50                               | −12.5
            NUMBER       | 03:15                                 | 195
            NUMBER       | .5                                    | 0.5
            """)
    void aValueHasOneStandardFormWhichStaysAsItIs(FieldType type, String written, String standard) {
        assertThat(Typed.standard(type, written)).isEqualTo(standard);
        assertThat(Typed.standard(type, standard)).isEqualTo(standard);
    }
}
