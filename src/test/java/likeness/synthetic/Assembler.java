package likeness.synthetic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws a broad list from a domain: its sources, their faults, its copies and its look-alikes. */
final class Assembler {
    private static final int MOST_COLUMNS = 24;
    private static final int ATTEMPTS = 30;

    private final Domain domain;
    private final Dice dice;
    private final Linkage linkage;
    private final List<Clerk> clerks;
    private final Draft draft;
    private final Set<String> identities = new HashSet<>();
    private final double change;
    private final double exactCopies;
    private final boolean carefulOriginals;

    Assembler(Domain domain, Words words, Linkage.Habit habit, int rows, Dice dice) {
        this.domain = domain;
        this.dice = dice;
        linkage = Linkage.draw(habit, rows, dice);
        clerks = hire(words, habit == Linkage.Habit.WAVES || dice.chance(0.5));
        draft = new Draft(rows, clerks);
        change = dice.level(0, 0.05, 0.15, 0.3, 0.5);
        exactCopies = habit == Linkage.Habit.REPEATED ? 0 : dice.level(0, 0, 0.05, 0.2, 0.6);
        carefulOriginals = dice.chance(0.35);
    }

    SyntheticList assemble() {
        double lookAlikes = dice.level(0, 0.02, 0.05, 0.15, 0.15, 0.3, 0.5, 0.75);
        Facts previous = Facts.NONE;
        int previousRow = -1;
        while (draft.hasRoom()) {
            boolean alike = previousRow >= 0 && dice.chance(lookAlikes);
            Facts entity = alike ? domain.lookAlike(previous) : domain.create();
            for (int attempt = 0; !identities.add(domain.identity(entity)) && attempt < ATTEMPTS; attempt++) {
                alike &= attempt < 2;
                entity = alike ? domain.lookAlike(previous) : domain.create();
            }
            int row = enter(entity);
            if (alike) {
                draft.mark(previousRow, row, "look-alike");
            }
            previous = entity;
            previousRow = row;
        }
        return draft.finish(domain.kind(), dice);
    }

    /** Writes all the rows of an entity, and returns the number of the last. */
    private int enter(Facts entity) {
        int number = draft.newEntity();
        int row = -1;
        int lastSource = -1;
        String[] cells = {};
        for (int source : linkage.place(dice)) {
            Clerk clerk = clerks.get(source);
            boolean careful = row < 0 && carefulOriginals;
            Facts seen = domain.sighting(entity, careful ? 0 : change);
            cells = source == lastSource && dice.chance(exactCopies)
                    ? clerk.repeat(cells, seen)
                    : clerk.write(seen, careful);
            row = draft.add(source, number, cells);
            lastSource = source;
        }
        return row;
    }

    /** Sources either share one schema, as after a careful export, or each has its own. */
    private List<Clerk> hire(Words words, boolean oneSchema) {
        boolean oneStyle = dice.chance(0.3);
        double error = dice.level(0, 0.02, 0.05, 0.05, 0.1, 0.1, 0.2, 0.35);
        double gaps = dice.level(0, 0, 0.03, 0.1, 0.1, 0.2, 0.35);
        double noise = dice.level(0, 0, 0, 0, 0.08, 0.15, 0.3);
        boolean meaningless = domain.naming() == Domain.Naming.MEANINGLESS
                || (domain.naming() == Domain.Naming.ANY && dice.chance(0.08));
        Words language = dice.chance(0.5) ? words : Words.ENGLISH;
        long habits = dice.seed();
        List<Clerk> hired = new ArrayList<>();
        List<Column> columns = List.of();
        List<String> headers = List.of();
        for (int s = 0; s < linkage.sizes().length; s++) {
            if (s == 0 || !oneSchema) {
                columns = columns(s == 0 ? 0 : 0.15, noise);
                headers = meaningless
                        ? Headers.meaningless(columns.size(), dice)
                        : Headers.meaningful(columns, language, dice);
            }
            Pen pen = new Pen(
                    words,
                    dice,
                    oneStyle ? habits : dice.seed(),
                    dice.level(0, 0.03, 0.15, 0.4, 1),
                    error * dice.level(0.2, 1, 1, 1.5),
                    false);
            hired.add(Clerk.drawn(columns, headers, pen, gaps * dice.level(0.3, 1, 1, 1.5)));
        }
        return hired;
    }

    private List<Column> columns(double neglect, double noise) {
        List<Column> layout = domain.layout();
        List<Column> columns = new ArrayList<>(layout);
        columns.removeIf(column -> layout.size() > 3
                && column.role() == Column.Role.OPTIONAL
                && !column.equals(layout.get(0))
                && dice.chance(neglect));
        for (Column column : dice.some(noise, Noise.ALL)) {
            if (!columns.contains(column)) {
                columns.add(column.equals(Noise.COUNTER) ? 0 : columns.size(), column);
            }
        }
        List<Column> kept = columns.subList(0, Math.min(MOST_COLUMNS, columns.size()));
        return dice.chance(0.15) ? dice.shuffled(kept) : kept;
    }
}
