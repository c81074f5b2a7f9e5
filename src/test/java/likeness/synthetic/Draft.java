package likeness.synthetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Collects rows up to the number asked for, then shuffles them into a list. */
final class Draft {
    private final int limit;
    private final List<Clerk> clerks;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private int entities;

    private record Entry(int source, int entity, List<String> cells) {}

    private record Mark(int left, int right, String reason) {}

    Draft(int limit, List<Clerk> clerks) {
        this.limit = limit;
        this.clerks = clerks;
    }

    boolean hasRoom() {
        return hasRoomFor(1);
    }

    boolean hasRoomFor(int rows) {
        return entries.size() + rows <= limit;
    }

    int newEntity() {
        return entities++;
    }

    /** Adds a row and returns its number. Rows past the limit are dropped at the end. */
    int add(int source, int entity, String[] cells) {
        entries.add(new Entry(source, entity, Arrays.asList(cells)));
        return entries.size() - 1;
    }

    /** Adds the first row of a new entity. */
    int add(int source, Facts facts) {
        return add(source, newEntity(), clerks.get(source).write(facts, true));
    }

    /** Adds another row of an earlier row's entity, and marks the two as a hard pair. */
    int addMatch(int earlier, int source, Facts facts, String reason) {
        return mark(
                earlier,
                add(source, entries.get(earlier).entity(), clerks.get(source).write(facts, true)),
                reason);
    }

    /** Adds a new entity that is easily taken for an earlier row, and marks them as a hard pair. */
    int addRival(int earlier, int source, Facts facts, String reason) {
        return mark(earlier, add(source, facts), reason);
    }

    /** Marks two rows as a hard pair, and returns the second. */
    int mark(int left, int right, String reason) {
        marks.add(new Mark(left, right, reason));
        return right;
    }

    SyntheticList finish(String entityKind, Dice dice) {
        List<Integer> order = dice.shuffled(IntStream.range(0, limit).boxed().toList());
        HardPair.Row[] placed = new HardPair.Row[limit];
        List<Source> sources = new ArrayList<>();
        for (int s = 0; s < clerks.size(); s++) {
            List<Entry> own = new ArrayList<>();
            for (int row : order) {
                if (entries.get(row).source() == s) {
                    placed[row] = new HardPair.Row(sources.size(), own.size());
                    own.add(entries.get(row));
                }
            }
            if (!own.isEmpty()) {
                sources.add(source(Character.toString('a' + sources.size()), clerks.get(s), own));
            }
        }
        List<HardPair> pairs = marks.stream()
                .filter(mark -> Math.max(mark.left(), mark.right()) < limit)
                .map(mark -> new HardPair(
                        placed[mark.left()],
                        placed[mark.right()],
                        entries.get(mark.left()).entity()
                                == entries.get(mark.right()).entity(),
                        mark.reason()))
                .toList();
        return new SyntheticList(entityKind, List.copyOf(sources), pairs);
    }

    private static Source source(String name, Clerk clerk, List<Entry> entries) {
        Map<String, String> types = new LinkedHashMap<>();
        for (int c = 0; c < clerk.fields().size(); c++) {
            Column column = clerk.fields().get(c).column();
            types.put(clerk.headers().get(c), column.type().label());
            for (int row = 0; column.equals(Noise.COUNTER) && row < entries.size(); row++) {
                entries.get(row).cells().set(c, Integer.toString(row + 1));
            }
        }
        return new Source(
                name,
                List.copyOf(clerk.headers()),
                entries.stream().map(entry -> List.copyOf(entry.cells())).toList(),
                entries.stream().mapToInt(Entry::entity).toArray(),
                Collections.unmodifiableMap(types));
    }
}
