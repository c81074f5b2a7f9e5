package likeness.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A synthetic list of people that changes month by month: 10% of rows are added, 5% removed and 5% edited. */
public final class MonthlyList {
    private static final String HEADER = "first_name,last_name,email,phone,street,city,birth_date";
    private static final int CELLS = 7;

    private record Entry(int id, int person, List<String> cells) {}

    private final Random random;
    private final List<Entry> entries = new ArrayList<>();
    private int people;
    private int lastId;

    public MonthlyList(int rows, long seed) {
        random = new Random(seed);
        while (entries.size() < rows) {
            add(++lastId);
        }
    }

    /** Half of the ids that become free go straight to new rows. */
    public void nextMonth() {
        int size = entries.size();
        Collections.shuffle(entries, random);
        List<Entry> leaving = entries.subList(size - size / 20, size);
        int[] free = leaving.stream().mapToInt(Entry::id).toArray();
        leaving.clear();
        for (int i = 0; i < size / 20; i++) {
            Entry old = entries.get(i);
            entries.set(i, new Entry(old.id(), old.person(), edited(old.cells())));
        }
        for (int i = 0; i < size / 10; i++) {
            add(i < free.length / 2 ? free[i] : ++lastId);
        }
    }

    public int size() {
        return entries.size();
    }

    public int person(int row) {
        return entries.get(row).person();
    }

    /** The same for a row in every month, and never another person's. */
    public long identity(int row) {
        return (long) person(row) << 32 | entries.get(row).id();
    }

    public Path write(Path file, boolean withIds) throws IOException {
        Stream<String> rows = entries.stream()
                .map(entry -> (withIds ? "C" + entry.id() + "," : "") + String.join(",", entry.cells()));
        return Files.write(
                file,
                Stream.concat(Stream.of((withIds ? "id," : "") + HEADER), rows).toList());
    }

    private void add(int id) {
        if (!entries.isEmpty() && random.nextInt(4) == 0) {
            Entry original = entries.get(random.nextInt(entries.size()));
            entries.add(new Entry(
                    id, original.person(), random.nextInt(4) == 0 ? original.cells() : edited(original.cells())));
            return;
        }
        String first = word(random.nextInt(600));
        String last = word(1_000 + random.nextInt(20_000));
        String born = LocalDate.of(1940, 1, 1).plusDays(random.nextInt(24_000)).toString();
        entries.add(new Entry(id, people++, List.of(first, last, email(first, last), phone(), street(), city(), born)));
    }

    private List<String> edited(List<String> cells) {
        List<String> changed = new ArrayList<>(cells);
        switch (random.nextInt(6)) {
            case 0 -> {
                changed.set(4, street());
                changed.set(5, city());
            }
            case 1 -> changed.set(2, email(cells.get(0), cells.get(1)));
            case 2 -> changed.set(3, phone());
            case 3 -> changed.set(2 + random.nextInt(CELLS - 2), "");
            default -> {
                int name = random.nextInt(2);
                StringBuilder slip = new StringBuilder(cells.get(name));
                slip.setCharAt(1 + random.nextInt(slip.length() - 1), (char) ('a' + random.nextInt(26)));
                changed.set(name, slip.toString());
            }
        }
        return changed;
    }

    private String email(String first, String last) {
        return (first + "." + last + random.nextInt(1_000) + "@" + word(random.nextInt(8)) + ".example")
                .toLowerCase(Locale.ROOT);
    }

    private String phone() {
        return (200 + random.nextInt(700)) + "-" + (200 + random.nextInt(700)) + "-" + (1_000 + random.nextInt(9_000));
    }

    private String street() {
        return (1 + random.nextInt(300)) + " " + word(30_000 + random.nextInt(3_000)) + " Road";
    }

    private String city() {
        return word(40_000 + random.nextInt(60));
    }

    private static String word(int number) {
        SplittableRandom letters = new SplittableRandom(number);
        StringBuilder word = new StringBuilder();
        for (int syllables = 2 + letters.nextInt(3); syllables > 0; syllables--) {
            word.append("bdfghklmnprstv".charAt(letters.nextInt(14))).append("aeiou".charAt(letters.nextInt(5)));
        }
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
