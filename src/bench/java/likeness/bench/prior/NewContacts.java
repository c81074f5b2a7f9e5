package likeness.bench.prior;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.synthetic.SyntheticList;
import likeness.text.Folding;

/**
 * Gives some copies a new phone number or address on the web. Without these, the prior learns from tidy lists that one
 * such change parts two rows which agree in everything else.
 */
final class NewContacts {
    private static final Set<String> CONTACTS = Set.of("phone", "email", "web-address");

    /** A copy changes only if it still shares this many values with another, so that the match stays plain. */
    private static final int STILL_SHARED = 4;

    private NewContacts() {}

    static LabelledList in(SyntheticList list, RandomGenerator random) {
        double chance = random.nextDouble() < 0.25 ? 0 : random.nextDouble(0.03, 0.25);
        Map<Integer, Set<String>> firstOfEntity = new HashMap<>();
        List<LabelledList.Part> parts = new ArrayList<>();
        for (LabelledList.Part part : LabelledList.of(list).parts()) {
            Map<String, String> types = list.sources().stream()
                    .filter(source -> source.name().equals(part.name()))
                    .findFirst()
                    .orElseThrow()
                    .types();
            int[] contacts = IntStream.range(0, part.columns().size())
                    .filter(column -> CONTACTS.contains(types.get(part.columns().get(column))))
                    .toArray();
            List<LabelledList.Row> rows = new ArrayList<>();
            for (LabelledList.Row row : part.rows()) {
                Set<String> first = firstOfEntity.putIfAbsent(row.entity(), values(row.cells()));
                List<String> cells = new ArrayList<>(row.cells());
                if (first != null && contacts.length > 0 && random.nextDouble() < chance) {
                    int column = contacts[random.nextInt(contacts.length)];
                    cells.set(
                            column,
                            unlike(
                                    part.rows()
                                            .get(random.nextInt(part.rows().size()))
                                            .cells()
                                            .get(column),
                                    random));
                }
                boolean isPlain = first != null
                        && values(cells).stream().filter(first::contains).count() >= STILL_SHARED;
                rows.add(isPlain ? new LabelledList.Row(cells, row.entity()) : row);
            }
            parts.add(part.with(rows));
        }
        return new LabelledList(parts);
    }

    private static Set<String> values(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isBlank()).map(Folding::fold).collect(Collectors.toSet());
    }

    /** A stranger's value, changed enough to be nobody else's. */
    private static String unlike(String value, RandomGenerator random) {
        char[] text = value.toCharArray();
        int end = value.contains("@") ? value.indexOf('@') : text.length;
        for (int i = end / 3; i < end; i++) {
            if (Character.isDigit(text[i])) {
                text[i] = (char) ('0' + random.nextInt(10));
            } else if (Character.isLetter(text[i]) && i < end - 4) {
                text[i] = (char) ('a' + random.nextInt(26));
            }
        }
        return new String(text);
    }
}
