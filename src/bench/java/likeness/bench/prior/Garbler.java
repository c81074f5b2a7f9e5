package likeness.bench.prior;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Damages a source as a poor scan or another house style would, each column in its own measure. Lists in which no two
 * values are ever equal teach the prior to judge a pair against its rivals.
 */
final class Garbler {
    private final RandomGenerator random;
    private final List<LabelledList.Row> rows;
    private final double[] severity;

    private Garbler(LabelledList.Part part, double most, RandomGenerator random) {
        this.random = random;
        this.rows = part.rows();
        this.severity = random.doubles(part.columns().size(), most / 4, most).toArray();
    }

    /** Garbles the last source, and each of the others by chance. */
    static LabelledList garbled(LabelledList list, RandomGenerator random) {
        double most = random.nextDouble(0.1, list.parts().size() > 1 ? 0.5 : 0.25);
        List<LabelledList.Part> parts = new ArrayList<>(list.parts());
        for (int i = 0; i < parts.size(); i++) {
            if (i == parts.size() - 1 || random.nextDouble() < 0.3) {
                Garbler garbler = new Garbler(parts.get(i), most, random);
                parts.set(
                        i,
                        parts.get(i)
                                .with(parts.get(i).rows().stream()
                                        .map(garbler::garble)
                                        .toList()));
            }
        }
        return new LabelledList(parts);
    }

    private LabelledList.Row garble(LabelledList.Row row) {
        return new LabelledList.Row(
                IntStream.range(0, severity.length)
                        .mapToObj(column -> garble(row.cells().get(column), column))
                        .toList(),
                row.entity());
    }

    /** Characters are misread, a stretch is lost, and a stretch of another row's value creeps in. */
    private String garble(String value, int column) {
        int[] text = value.codePoints().toArray();
        int[] stranger = rows.get(random.nextInt(rows.size()))
                .cells()
                .get(column)
                .codePoints()
                .toArray();
        if (text.length < 3 || stranger.length == 0) {
            return value;
        }
        for (int i = 0; i < text.length; i++) {
            text[i] = text[i] != ' ' && random.nextDouble() < severity[column] / 2
                    ? stranger[random.nextInt(stranger.length)]
                    : text[i];
        }
        int from = random.nextDouble() < severity[column] ? random.nextInt(text.length / 3 + 1) : 0;
        int to = text.length - (random.nextDouble() < severity[column] ? random.nextInt(text.length / 3 + 1) : 0);
        int added = random.nextDouble() < severity[column] ? random.nextInt(stranger.length / 2 + 1) : 0;
        return new String(text, from, to - from) + " " + new String(stranger, stranger.length - added, added);
    }
}
