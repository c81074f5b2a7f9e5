package likeness.learn.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RuleVariationTest {
    /** Table 13.4: the sizes of the domains of A1 to A6. */
    private static final Alphabet TEXTBOOK = new Alphabet(
            IntStream.of(3, 3, 2, 3, 4, 2).mapToObj(Alphabet::categories).toList());

    private static final int ANY = Rule.ANY;
    private static final int MATINGS = 30_000;
    private final RandomGenerator random = new SplittableRandom(1);

    @Test
    void mutationChangesOnePositionToEachOtherSymbolEquallyOften() {
        Rule parent = new Rule(new int[] {0, 2, ANY, 1, ANY, 1}, 1, 0.4);
        RuleVariation variation = new RuleVariation(TEXTBOOK, 0.5, 1);
        Map<List<Integer>, Integer> seen = new HashMap<>();
        for (int i = 0; i < MATINGS; i++) {
            for (Rule child : variation.mate(parent, parent, random)) {
                int[] changed = IntStream.range(0, 6)
                        .filter(at -> child.symbols()[at] != parent.symbols()[at])
                        .toArray();
                assertThat(changed).hasSize(1);
                seen.merge(List.of(changed[0], child.symbols()[changed[0]]), 1, Integer::sum);
            }
        }
        for (int attribute = 0; attribute < 6; attribute++) {
            double each = 2.0 * MATINGS / 6 / TEXTBOOK.size(attribute);
            for (int symbol = ANY; symbol < TEXTBOOK.size(attribute); symbol++) {
                double expected = symbol == parent.symbols()[attribute] ? 0 : each;
                assertThat((double) seen.getOrDefault(List.of(attribute, symbol), 0))
                        .isCloseTo(expected, within(0.06 * each));
            }
        }
        assertThat(seen).hasSize(3 + 3 + 2 + 3 + 4 + 2);
    }

    @Test
    void aMutantInheritsStrengthAndClass() {
        Rule parent = new Rule(new int[6], 1, 0.4);
        assertThat(new RuleVariation(TEXTBOOK, 0.5, 1).mate(parent, parent, random))
                .hasSize(2)
                .allMatch(child -> child.strength() == 0.4 && child.conclusion() == 1);
        assertThat(parent.symbols()).containsOnly(0);
    }

    @Test
    void crossoverSwapsTailsAtOneCutAndAveragesStrengths() {
        Rule zeros = new Rule(new int[6], 0, 0.25);
        Rule ones = new Rule(new int[] {1, 1, 1, 1, 1, 1}, 1, 0.75);
        Set<Integer> cuts = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            List<Rule> children = new RuleVariation(TEXTBOOK, 0.5, 0).mate(zeros, ones, random);
            int[] first = children.get(0).symbols();
            assertThat(first).isSorted();
            assertThat(children.get(1).symbols())
                    .isEqualTo(Arrays.stream(first).map(symbol -> 1 - symbol).toArray());
            assertThat(children).extracting(Rule::strength).containsExactly(0.5, 0.5);
            assertThat(children).extracting(Rule::conclusion).containsExactly(1, 0);
            cuts.add(6 - Arrays.stream(first).sum());
        }
        assertThat(cuts).containsExactlyInAnyOrder(1, 2, 3, 4, 5);
    }

    @Test
    void theMeanOfStrengthsMayBeWeighted() {
        List<Rule> children = new RuleVariation(TEXTBOOK, 0.75, 0)
                .mate(new Rule(new int[6], 0, 1), new Rule(new int[6], 0, 0), random);
        assertThat(children).extracting(Rule::strength).containsExactly(0.75, 0.25);
    }
}
