package likeness.format.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://h/db?user=me&password=s%26t&ssl=true | jdbc:postgresql://h/db?user=me&ssl=true | s&t
            jdbc:postgresql://h/db?PASSWORD=a&b                     | jdbc:postgresql://h/db                  | a&b
            jdbc:postgresql://h:5432/db?user=me@firm&password=p@q   | jdbc:postgresql://h:5432/db?user=me@firm | p@q
            postgres://me:p@ss/w:rd@h:5432/db                       | jdbc:postgresql://me@h:5432/db          | p@ss/w:rd
            jdbc:mysql://me:123@h/db?note=a@b                       | jdbc:mysql://me@h/db?note=a@b           | 123
            jdbc:sqlserver://h:1433;password={a;b=}}c};user=me      | jdbc:sqlserver://h:1433;user=me         | a;b=}c
            jdbc:db2://h:50000/db:PWD=x;                            | jdbc:db2://h:50000/db:                  | x
            jdbc:oracle:thin:scott/tiger@//h:1521/db                | jdbc:oracle:thin:scott@//h:1521/db      | tiger
            """)
    void aPasswordIsTakenOutOfEveryUsualForm(String typed, String url, String password) {
        assertThat(TypedAddress.parse(typed)).isEqualTo(new TypedAddress(url, Map.of("password", password)));
        assertThat(TypedAddress.parse(url)).isEqualTo(new TypedAddress(url, Map.of()));
        assertThat(Origin.parse(typed + "#table=people").reference()).isEqualTo(url + "#table=people");
    }

    @Property(tries = 300, seed = "1")
    void noPartOfAnUnescapedPasswordStays(
            @ForAll @Chars({'Z', '@', ':', '/', '?', '&', ';', '#', '%', '+', '{', '}', ' '}) @StringLength(max = 8)
                    String inner) {
        for (String form : List.of(
                "jdbc:postgresql://me:*@host:5432/db",
                "jdbc:postgresql://host/db?password=*&user=me",
                "jdbc:sqlserver://host;password=*;user=me",
                "jdbc:oracle:thin:me/*@host")) {
            assertThat(TypedAddress.parse(form.replace("*", "Z" + inner + "Z")).url())
                    .doesNotContain("Z")
                    .contains("host");
        }
    }
}
