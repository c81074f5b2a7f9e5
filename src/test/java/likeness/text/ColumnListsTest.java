package likeness.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnListsTest {
    @Test
    void aCommaPartsNamesUnlessItIsInOne() {
        assertThat(ColumnLists.split(List.of("Name, first,town", "a,b,"), List.of("Name, first", "town", "Name")))
                .containsExactly("Name, first", "town", "a", "b");
    }
}
