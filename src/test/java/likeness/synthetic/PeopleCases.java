package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Narrow lists of people, each about one thing that a matcher must get right. */
final class PeopleCases {
    private static final Column GIVEN = Names.GIVEN;
    private static final Column FAMILY = Names.FAMILY_AND_SUFFIX;
    private static final Column STREET =
            Column.of("address", ColumnType.ADDRESS, (facts, pen) -> facts.fill("<number> <street>[ <flat>]"));
    private static final Column TOWN = Addresses.TOWN;
    private static final Column POSTCODE = Addresses.POSTCODE;
    static final List<Column> CONTACT =
            List.of(GIVEN, FAMILY, People.BIRTH_DATE, People.EMAIL, Formats.PHONE, STREET, TOWN, POSTCODE);

    private final Case list;
    private final Region region;
    private final Dice dice;
    private final Cast cast;

    PeopleCases(Case list) {
        this.list = list;
        region = list.region();
        dice = region.dice();
        cast = new Cast(region, 1);
    }

    SyntheticList familyOneNameColumn() {
        return list.fill(
                "person",
                List.of(Names.PLAIN, People.BIRTH_DATE, STREET, TOWN, POSTCODE, People.EMAIL, Formats.PHONE),
                (draft, turn) -> {
                    Facts head = cast.person();
                    int first = addAndPerhapsCopy(draft, head, turn == 0 ? 1 : 0.12);
                    for (int more = turn % 2 == 0 ? dice.between(1, 3) : 0; more > 0; more--) {
                        draft.mark(
                                first,
                                addAndPerhapsCopy(draft, cast.relative(head, dice.oneOf("f", "m")), 0.12),
                                "relatives");
                    }
                });
    }

    SyntheticList fullNameAgainstTwoColumns() {
        int gap = Math.max(2, Math.min(150, list.rows() / 12));
        List<Column> master = Stream.concat(CONTACT.stream(), Stream.of(Noise.UPDATED, Noise.OWNER))
                .toList();
        return list.fill("person", master, List.of(Names.PLAIN, TOWN), (draft, turn) -> {
            Facts person = cast.person();
            int row = draft.add(
                    0,
                    person.without(dice.some(0.3, List.of("birth date", "email", "phone"))
                            .toArray(String[]::new)));
            if (turn % gap == 0) {
                draft.addMatch(row, 1, person, "full name against its parts");
            }
        });
    }

    SyntheticList movedHouse() {
        return list.fill("person", List.of(GIVEN, FAMILY, People.EMAIL, STREET, TOWN, POSTCODE), (draft, turn) -> {
            Facts person = cast.person();
            boolean moves = turn % 40 == 0;
            int row = draft.add(0, !moves && dice.chance(0.3) ? person.without("email") : person);
            if (moves) {
                draft.addMatch(row, 0, person.with(region.address()), "moved house");
            }
        });
    }

    SyntheticList namesOnly() {
        Cast distant = new Cast(region, 2);
        return list.fill("person", List.of(Column.plain("name", ColumnType.FULL_NAME)), (draft, turn) -> {
            Facts person = distant.person();
            String name = person.fill("<given> <family>");
            int row = draft.add(0, person.with("name", name));
            if (turn % 4 == 0) {
                String copy =
                        switch (dice.below(6)) {
                            case 0, 1 -> person.fill("<family>, <given>");
                            case 2 -> dice.oneOf(Text.upper(name), Text.lower(name), name.replace(" ", ""));
                            default ->
                                person.get("family").length() < 6
                                        ? Text.upper(name)
                                        : person.change("family", family -> Slips.typo(family, dice))
                                                .fill("<given> <family>");
                        };
                draft.addMatch(row, 0, person.with("name", copy), "name written otherwise");
            }
        });
    }

    SyntheticList nearEmptyRows() {
        return list.fill("person", CONTACT, (draft, turn) -> {
            if (turn % 200 > 1) {
                addAndPerhapsCopy(draft, cast.person(), turn % 200 == 2 ? 1 : 0.06);
                return;
            }
            Facts scrap = turn % 2 == 0
                    ? region.town().only("town")
                    : Facts.NONE.with(
                            "given",
                            dice.pick(region.words()
                                    .list("given." + dice.oneOf("f", "m"))
                                    .subList(0, 8)));
            int row = draft.add(0, scrap);
            draft.mark(
                    row,
                    draft.addRival(draft.addRival(row, 0, scrap, "near-empty rows"), 0, scrap, "near-empty rows"),
                    "near-empty rows");
        });
    }

    SyntheticList noiseColumns() {
        List<Column> columns = Stream.concat(CONTACT.stream(), Stream.of(Noise.TIMESTAMP, Noise.TOKEN, Noise.REMARK))
                .toList();
        return list.fill("person", columns, (draft, turn) -> {
            Facts person = cast.person();
            int row = draft.add(0, person);
            if (turn % 4 == 0) {
                draft.addMatch(row, 0, person, "only the noise differs");
            }
        });
    }

    SyntheticList ordersManyToOne() {
        List<Column> customer = List.of(GIVEN, FAMILY, People.EMAIL, STREET, TOWN);
        return list.fill(
                "person",
                customer,
                Stream.concat(customer.stream(), Stream.of(Noise.DAY, Noise.AMOUNT))
                        .toList(),
                (draft, turn) -> {
                    Facts person = cast.person();
                    int row = draft.add(0, person);
                    for (int orders = turn == 0 ? 2 : (int) dice.level(0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3);
                            orders > 0;
                            orders--) {
                        draft.addMatch(row, 1, person, "a customer's order");
                    }
                });
    }

    SyntheticList tenants() {
        Column address = Column.of("address", ColumnType.ADDRESS, (facts, pen) -> facts.fill(pen.style("tenancy")));
        return list.fill("person", List.of(Names.PLAIN, address, TOWN, POSTCODE), (draft, turn) -> {
            Facts building = region.address().with("building", region.text("{building}"));
            int row = draft.add(0, cast.person().with(building).with("flat", 1));
            for (int flat = dice.between(5, 14); flat > 1; flat--) {
                row = draft.addRival(
                        row, 0, cast.person().with(building).with("flat", flat), "tenants of one building");
            }
        });
    }

    SyntheticList transactions() {
        return list.fill(
                "person",
                List.of(Names.PLAIN, People.EMAIL, Noise.DAY, Noise.ITEM, Noise.AMOUNT, Noise.STATUS),
                (draft, turn) -> {
                    Facts person = cast.person();
                    int row = draft.add(0, person);
                    for (int more = dice.between(1, dice.between(2, 8)); more > 0; more--) {
                        draft.addMatch(row, 0, person, "orders of one customer");
                    }
                });
    }

    /** Children of one home, who may share a birthday and a parent's email and phone. */
    SyntheticList twins() {
        List<Column> contact = dice.some(0.35, List.of(People.EMAIL, Formats.PHONE));
        List<Column> columns = new ArrayList<>(dice.chance(0.7) ? List.of(GIVEN, FAMILY) : List.of(Names.PLAIN));
        columns.addAll(contact.size() < 2 || dice.chance(0.5) ? List.of(People.BIRTH_DATE) : List.of());
        columns.addAll(contact.isEmpty() || dice.chance(0.5) ? List.of(STREET, TOWN, POSTCODE) : List.of());
        columns.addAll(contact);
        columns.addAll(dice.some(0.5, List.of(People.SEX)));
        int spacing = (int) dice.level(2, 5, 25, 25);
        int copySpacing = (int) dice.level(4, 15, 15);
        return list.fill("person", columns, (draft, turn) -> {
            Facts person = cast.person();
            int row = addAndPerhapsCopy(draft, person, turn % copySpacing == 1 ? 1 : 0);
            if (turn % spacing == 0) {
                Facts twin = cast.relative(person, dice.oneOf("f", "m"));
                draft.addRival(row, 0, twin.with(person.only("birth date", "email")), "twins");
            }
        });
    }

    /** A copy has a typo, a gap, both or neither. */
    private int addAndPerhapsCopy(Draft draft, Facts person, double chance) {
        int row = draft.add(0, person);
        if (dice.chance(chance)) {
            Facts copy = dice.chance(0.7)
                    ? person.change(dice.oneOf("family", "street", "town"), text -> Slips.typo(text, dice))
                    : person;
            draft.addMatch(
                    row,
                    0,
                    dice.chance(0.5) ? copy.without(dice.oneOf("phone", "email", "postcode", "town")) : copy,
                    "copy");
        }
        return row;
    }
}
