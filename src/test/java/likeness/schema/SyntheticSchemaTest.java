package likeness.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.table.MemorySource;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.synthetic.Scenario;
import likeness.synthetic.Source;
import likeness.text.EnumNames;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class SyntheticSchemaTest {
    /** Types that assume little, so that one given in error does little harm. */
    private static final List<FieldType> CAUTIOUS =
            List.of(FieldType.PLAIN, FieldType.CATEGORY, FieldType.NUMBER, FieldType.AMOUNT, FieldType.TEXT);

    @Test
    void mostTypesAreRightAndMostOfTheRestAreCautious() {
        int columns = 0;
        int right = 0;
        int cautious = 0;
        for (Scenario scenario : Scenario.broad()) {
            for (int seed = 0; seed < 3; seed++) {
                Source source = scenario.generate(200, seed).sources().get(0);
                DataFile file = DataFile.of(new MemorySource(source.name(), source.columns(), source.rows()));
                Dataset dataset =
                        OpenedData.read(List.of(file), Work.onThreads(1)).dataset();
                Schema schema = Schema.of(dataset);
                for (String field : dataset.fields()) {
                    FieldType type = schema.type(dataset.fieldIndex(field));
                    boolean isRight = EnumNames.of(type).equals(source.types().get(field));
                    columns++;
                    right += isRight ? 1 : 0;
                    cautious += !isRight && CAUTIOUS.contains(type) ? 1 : 0;
                }
            }
        }
        assertThat((double) right / columns).isGreaterThan(0.78);
        assertThat((double) (right + cautious) / columns).isGreaterThan(0.88);
    }
}
