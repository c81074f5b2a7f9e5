package likeness.sample;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.TableBuilder;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.work.Work;

/**
 * Two synthetic customer exports with different columns, and their truth. Besides typos, gaps and placeholders they hold
 * people who moved or married, relatives at one address, and namesakes.
 */
public final class Customers {
    /** The CRM's name for each of the shop's columns that it has too. */
    public static final Map<String, String> SHOP_AS_CRM = Map.of(
            "Given name",
            "first_name",
            "Surname",
            "last_name",
            "Address",
            "street",
            "Town",
            "city",
            "ZIP",
            "postcode",
            "Mobile",
            "phone",
            "Login",
            "email",
            "DOB",
            "birth_date");

    private static final double RELATIVES = 0.08;
    private static final double NAMESAKES = 0.02;

    private record Row(int entity, List<String> cells) {}

    private final List<Row> crm = new ArrayList<>();
    private final List<Row> shop = new ArrayList<>();

    private Customers(int rows, double duplicateShare, long seed, boolean hasShop) {
        Dice dice = new Dice(seed);
        Clerk clerk = new Clerk(dice);
        int entities = Math.max(1, rows - (int) Math.round(rows * duplicateShare));
        List<Customer> people = new ArrayList<>();
        List<Boolean> startsInShop = new ArrayList<>();
        List<Integer> numbers =
                dice.shuffled(IntStream.range(10_001, 10_001 + rows).boxed().toList());
        List<Integer> repeated =
                dice.shuffled(IntStream.range(0, entities).boxed().toList());
        for (int row = 0; row < rows; row++) {
            boolean isNew = row < entities;
            if (isNew) {
                people.add(newcomer(people, dice));
                startsInShop.add(dice.chance(0.35));
            }
            int entity = isNew ? row : dice.chance(0.15) ? dice.any(repeated) : repeated.get(row % entities);
            Customer customer = isNew ? people.get(entity) : people.get(entity).later(dice);
            // Most second records are in the other system; a few are a second account in the same one.
            boolean changesSystem = !isNew && dice.chance(0.88);
            if (hasShop && startsInShop.get(entity) != changesSystem) {
                shop.add(new Row(entity, clerk.shopRow("S" + numbers.get(row), customer)));
            } else {
                crm.add(new Row(entity, clerk.crmRow("C" + numbers.get(row), customer)));
            }
        }
        crm.sort(Comparator.comparing(row -> row.cells().get(0)));
        shop.sort(Comparator.comparing(row -> row.cells().get(0)));
    }

    /**
     * Rows spread over both exports.
     *
     * @param duplicateShare the share of the rows that repeat a person whom another row already describes
     */
    public static Customers inTwoFiles(int rows, double duplicateShare, long seed) {
        return new Customers(rows, duplicateShare, seed, true);
    }

    /** The same, with every row in the CRM export. */
    public static Customers inOneFile(int rows, double duplicateShare, long seed) {
        return new Customers(rows, duplicateShare, seed, false);
    }

    /** The CSV text of {@code crm.csv}, {@code truth.csv} and, if it has rows, {@code shop.csv}. */
    public Map<String, String> files() {
        Map<String, String> files = new TreeMap<>();
        files.put(
                "crm.csv",
                SampleFiles.csv(Clerk.CRM_COLUMNS, crm.stream().map(Row::cells).toList()));
        if (!shop.isEmpty()) {
            files.put(
                    "shop.csv",
                    SampleFiles.csv(
                            Clerk.SHOP_COLUMNS, shop.stream().map(Row::cells).toList()));
        }
        files.put(
                "truth.csv",
                SampleFiles.csv(
                        List.of("id", "entity"),
                        Stream.concat(crm.stream(), shop.stream())
                                .map(row -> List.of(row.cells().get(0), "customer-" + (row.entity() + 1)))
                                .toList()));
        return files;
    }

    public void writeTo(Path folder) throws IOException {
        SampleFiles.write(files(), folder);
    }

    /** The profiles with their truth, with no file read. The shop's columns stand under the CRM's fields. */
    public LabelledData labelled() {
        List<ProfileFile> files = new ArrayList<>(List.of(file("crm.csv", Clerk.CRM_COLUMNS, crm)));
        if (!shop.isEmpty()) {
            files.add(file("shop.csv", Clerk.SHOP_COLUMNS, shop));
        }
        Dataset dataset = Dataset.of(files, Work.onAllCores());
        int[] entityOf = new int[dataset.size()];
        Arrays.setAll(
                entityOf,
                profile -> (dataset.fileOf(profile) == 0 ? crm : shop)
                        .get(dataset.rowOf(profile))
                        .entity());
        return new LabelledData(dataset, new Entities(entityOf));
    }

    private static ProfileFile file(String name, List<String> columns, List<Row> rows) {
        TableBuilder table = new TableBuilder();
        rows.forEach(row -> table.addRow(table.size() + 2, row.cells()));
        return new ProfileFile(
                table.build(name, columns),
                columns.stream()
                        .map(column -> ColumnUse.of(
                                column.equals("id") ? Role.ID : Role.FACT, SHOP_AS_CRM.getOrDefault(column, column)))
                        .toList());
    }

    private static Customer newcomer(List<Customer> earlier, Dice dice) {
        if (!earlier.isEmpty() && dice.chance(RELATIVES)) {
            return dice.any(earlier).relative(dice);
        }
        return !earlier.isEmpty() && dice.chance(NAMESAKES)
                ? dice.any(earlier).namesake(dice)
                : Customer.stranger(dice);
    }
}
