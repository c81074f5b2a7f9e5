package likeness.synthetic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Narrow lists of organisations, each about one thing that a matcher must get right. */
final class FirmCases {
    private static final Column NAME =
            Column.of("firm", ColumnType.ORGANISATION, (facts, pen) -> facts.fill("<stem>[ <trade>][ <form>]"));

    private enum Twist {
        LEGAL_FORM,
        POST_BOX,
        AMPERSAND,
        ARTICLE,
        ABBREVIATION,
        ACRONYM,
        ACRONYM_AT_POST_BOX,
        NO_LEGAL_FORM,
        ONE_BUILDING,
        ONE_BUILDING_AND_TRADE,
        UNRELATED_ACRONYM,
        OTHER_TRADE,
        OTHER_TOWN_IN_NAME,
        ONE_LETTER_APART
    }

    private final Case list;
    private final Region region;
    private final Dice dice;
    private final Firms firms;
    private final Spacing spacing = new Spacing(2);
    private final Set<String> domains = new HashSet<>();

    FirmCases(Case list) {
        this.list = list;
        region = list.region();
        dice = region.dice();
        firms = new Firms(region, "firm", 1);
    }

    SyntheticList legalForms() {
        return list.fill("organisation", List.of(NAME), (draft, turn) -> {
            Facts firm = firm(dice.chance(0.05) ? "^.^.^. {invented}" : "{plain.stem}");
            if (turn % 20 == 0) {
                draft.addMatch(
                        draft.add(0, shortForm(firm)),
                        0,
                        firm.change("stem", stem -> stem.replace(".", "")),
                        "legal form");
            } else {
                draft.add(0, dice.chance(0.9) ? shortForm(firm) : firm);
            }
        });
    }

    SyntheticList manyToOne() {
        List<Column> columns = List.of(NAME, Firms.WEBSITE);
        return list.fill("organisation", columns, columns, (draft, turn) -> {
            Facts firm = shortForm(firm("{plain.stem}"));
            String domain = Text.slug(firm.get("stem"));
            firm = firm.with(
                    "domain", (domains.add(domain) ? domain : domain + Text.slug(firm.get("trade"))) + ".example");
            int row = draft.add(0, firm);
            for (int accounts = turn % 12 == 0 ? 2 : dice.chance(0.4) ? 1 : 0; accounts > 0; accounts--) {
                draft.addMatch(row, 1, firm, "account of a master row");
            }
        });
    }

    SyntheticList tinyFuzzyMerge() {
        Column team = Column.plain("team", ColumnType.ORGANISATION);
        return list.fill(
                "organisation",
                List.of(team, Column.plain("points", ColumnType.AMOUNT)),
                List.of(team, Column.plain("ground", ColumnType.PLACE)),
                (draft, turn) -> {
                    Facts club = spacing.draw(
                                    "<town>",
                                    () -> Facts.NONE.with(
                                            "town", region.text(turn < 200 ? "{plain.town}" : "{long.town}")))
                            .with("side", region.text("{side}"));
                    String name = club.fill("<town> <side>");
                    String other =
                            switch (dice.below(6)) {
                                case 0 -> name + dice.oneOf(" FC", " F.C.", " AFC");
                                case 1, 2 -> Text.vary(name, "short", dice);
                                case 3, 4 -> Slips.typo(name, dice);
                                default ->
                                    dice.oneOf(
                                            name,
                                            Text.upper(name),
                                            name.replaceFirst("(?<=[a-z]{3})(ford|field|wood|bridge|brook)", " $1"));
                            };
                    int row = draft.add(0, club.with("team", name).with("points", dice.between(8, 90)));
                    draft.addMatch(
                            row,
                            1,
                            club.with("team", other).with("ground", region.text("{ground}")),
                            "team written otherwise");
                });
    }

    SyntheticList hardFirms() {
        List<Twist> twists = dice.shuffled(List.of(Twist.values()));
        Column street = Column.of("address", ColumnType.ADDRESS, (facts, pen) -> facts.fill("[<number> ]<street>"));
        return list.fill(
                "organisation",
                List.of(NAME, street, Addresses.TOWN, Addresses.POSTCODE, Formats.PHONE),
                (draft, turn) -> {
                    addPair(draft, twists.get(turn % twists.size()));
                    for (int plain = dice.below(turn < twists.size() ? 2 : 4); plain > 0; plain--) {
                        draft.add(0, shortForm(firm("{plain.stem}")));
                    }
                });
    }

    private void addPair(Draft draft, Twist twist) {
        Facts firm = firm(
                switch (twist) {
                    case AMPERSAND -> "{coined.family} & {partners}";
                    case ACRONYM, ACRONYM_AT_POST_BOX -> "{qualifier} {coined.family}";
                    case ONE_LETTER_APART -> "^^^";
                    default -> "{plain.stem}";
                });
        if (twist == Twist.ABBREVIATION) {
            firm = firm.with("trade", region.text("{long.trade}"));
        } else if (twist == Twist.OTHER_TOWN_IN_NAME) {
            firm = firm.with("stem", region.text("{civic} of ") + region.text("{long.town}"))
                    .without("trade", "form");
        }
        Facts listed = shortForm(firm);
        int row = draft.add(0, listed);
        if (twist.compareTo(Twist.ONE_BUILDING) < 0) {
            draft.addMatch(row, 0, copy(twist, firm), Text.label(twist));
        } else {
            draft.addRival(row, 0, rival(twist, listed), Text.label(twist));
        }
    }

    private Facts copy(Twist twist, Facts firm) {
        Facts unphoned = firm.without("phone");
        Facts boxed = HardPeople.dialled(firm.without("number").with("street", region.text("PO Box %##")), dice);
        Facts acronym = Facts.NONE.only("trade", "form").with("stem", Text.acronym(firm.fill("<stem> <trade>")));
        return switch (twist) {
            case POST_BOX -> boxed;
            case AMPERSAND -> unphoned.change("stem", stem -> stem.replace("&", "and"));
            case ARTICLE -> unphoned.change("stem", stem -> "The " + stem).change("trade", trade -> trade + ",");
            case ABBREVIATION -> unphoned.change("trade", trade -> Text.vary(trade, "short", dice));
            case ACRONYM -> (dice.chance(0.5) ? firm : unphoned).with(acronym);
            case ACRONYM_AT_POST_BOX -> boxed.with(acronym);
            case NO_LEGAL_FORM ->
                unphoned.without("form").change("stem", Text::upper).change("trade", Text::upper);
            default -> unphoned;
        };
    }

    private Facts rival(Twist twist, Facts firm) {
        Facts stranger = shortForm(firm("{plain.stem}"));
        Facts neighbour = stranger.with(firm.only(Region.ADDRESS));
        String stem = firm.get("stem");
        return switch (twist) {
            case ONE_BUILDING_AND_TRADE -> neighbour.with(firm.only("trade", "form"));
            case UNRELATED_ACRONYM ->
                neighbour
                        .with("stem", otherLetter(stem.charAt(0)) + region.text("^^"))
                        .without("trade", "form");
            case OTHER_TRADE ->
                stranger.get("trade").equals(firm.get("trade")) ? stranger : stranger.with(firm.only("stem", "form"));
            case OTHER_TOWN_IN_NAME ->
                stranger.with("stem", stem.substring(0, stem.lastIndexOf(" of ")) + region.text(" of {long.town}"))
                        .without("trade", "form");
            case ONE_LETTER_APART ->
                stranger.with(firm.only("trade", "form"))
                        .with("stem", stem.substring(0, 2) + otherLetter(stem.charAt(2)));
            default -> neighbour;
        };
    }

    private char otherLetter(char letter) {
        return (char) ('A' + Math.floorMod(letter - 'A' + dice.between(1, 25), 26));
    }

    /** A firm with its legal form in full. Three initials are too few to keep apart by spelling. */
    private Facts firm(String stem) {
        Supplier<Facts> names =
                () -> Facts.NONE.with("stem", region.text(stem)).with("trade", region.text("{plain.trade}"));
        Facts name = stem.equals("^^^") ? names.get() : spacing.draw("<stem> <trade>", names);
        return firms.named(region.address(), name.get("stem"), name.get("trade"))
                .with("form", region.text("{~form}"));
    }

    private Facts shortForm(Facts firm) {
        return firm.change("form", form -> Text.vary(form, "legal", dice));
    }
}
