package likeness.synthetic;

import java.util.List;
import java.util.stream.Stream;

/** One narrow list in the making: tidy sources, filled episode by episode. */
record Case(int rows, Region region) {
    static Case draw(int rows, Words words, Dice dice) {
        return new Case(rows, new Region(words, dice, dice.seed(), 6 + rows / 150));
    }

    /** Repeats an episode, which adds a few rows, until the one source is full. */
    SyntheticList fill(String kind, List<Column> columns, Episode episode) {
        return fill(kind, columns, List.of(), episode);
    }

    /** Fills two sources, which share their formats; the second is left out if it has no columns. */
    SyntheticList fill(String kind, List<Column> first, List<Column> second, Episode episode) {
        Draft draft = new Draft(
                rows,
                Stream.of(first, second)
                        .filter(columns -> !columns.isEmpty())
                        .map(columns -> Clerk.tidy(columns, region))
                        .toList());
        for (int turn = 0; draft.hasRoom(); turn++) {
            episode.add(draft, turn);
        }
        return draft.finish(kind, region.dice());
    }

    /** Adds at least one row. The first turn adds a hard pair, so that the shortest list has one. */
    interface Episode {
        void add(Draft draft, int turn);
    }
}
