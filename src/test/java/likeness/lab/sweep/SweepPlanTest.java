package likeness.lab.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.work.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepPlanTest {
    private static final Settings COSINE = Settings.of(ModelKind.COSINE);

    @Test
    void rangesStepInDecimalsAndMixWithLists() {
        assertThat(SweepAxis.parse("mutation-chance=0.1:0.3:0.1, 0.75, .30").values())
                .containsExactly("0.1", "0.2", "0.3", "0.75");
        assertThat(SweepAxis.parse("population=10:35:10").values()).containsExactly("10", "20", "30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            colour=red                  | There is no setting "colour"
            population                  | NAME=A,B,C
            population=                 | from 1 to 1,000 values
            population=3                | from 6 to
            population=20:10:1          | going up
            population=10:20:0          | going up
            mutation-rate=0:1:NaN       | three numbers
            mutation-rate=0:1:1e-300    | from 1 to 1,000 values
            selection=wheel:random:1    | three numbers
            seed=1,2                    | number of seeds
            context=on,off              | changes nothing in the cosine model
            tournament-size=2,3         | unless selection is tournament
            mutation-rate=0.001:1:0.001 | 30,000 runs, past the limit of 20,000
            generations=99990:99999:1   | 10,000,000 generations
            """)
    void refusesWhatCannotBeSwept(String varied, String message) {
        assertThatThrownBy(() -> new SweepPlan(COSINE, List.of(SweepAxis.parse(varied)), 30, true, true))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void combinesTheAxesAndGivesRandomSearchTheLargestEffort() {
        SweepPlan plan = new SweepPlan(
                COSINE,
                List.of(SweepAxis.parse("selection=wheel,tournament"), SweepAxis.parse("population=100,20")),
                3,
                true,
                true);

        assertThat(plan.runs()).isEqualTo(12);
        assertThat(plan.variants())
                .extracting(Variant::name)
                .containsExactly(
                        "Wheel (Population 100)",
                        "Wheel (Population 20)",
                        "Tournament (Population 100)",
                        "Tournament (Population 20)",
                        "Random search",
                        "Equal weights");
        assertThat(plan.variants().get(4).settings().whole(Setting.POPULATION)).isEqualTo(100);
    }

    @Test
    void refusesMoreGenesThanTheLimit() {
        assertThatThrownBy(() -> COSINE.with(Setting.POPULATION, "100000").plan(201))
                .hasMessageContaining("20,000,000 genes");
    }
}
