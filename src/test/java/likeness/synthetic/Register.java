package likeness.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Courses, rooms, editions, machines and the like, which come in series. The entries of a series share most of their
 * name, and the people, firms and places that have to do with them. One numeral, word, year, size or code tells them apart.
 */
final class Register implements Domain {
    private static final Pattern LAST_NUMBER = Pattern.compile("\\d+(?!.*\\d)");
    private static final Pattern SMALL_NUMERAL = Pattern.compile("\\b[1-6]$");
    private static final List<String> ROMAN = List.of("I", "II", "III", "IV", "V", "VI");

    private final Region region;
    private final Dice dice;
    private final String stem;
    private final String marker;
    private final double marked;
    private final boolean isCoded;
    private final String numbering;
    private final List<Facet> facets = new ArrayList<>();
    private final List<Facet> parties = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private int made;

    /** A column whose values are drawn from a template. */
    private record Facet(String fact, String template) {}

    Register(Region region) {
        this.region = region;
        dice = region.dice();
        String sort = dice.oneOf("thing", "thing", "thing", "work", "body");
        stem = dice.pick(region.words().list("register." + sort));
        marker = dice.oneOf("numeral", "numeral", "code", "word", "word", "year", "prefix");
        numbering = region.text("{register.numbering}");
        columns.add(Column.of(
                        "register " + sort,
                        sort.equals("body") ? ColumnType.ORGANISATION : ColumnType.TITLE,
                        Register::name)
                .essential());
        for (int left = (int) dice.level(0, 1, 1, 1, 2, 2, 3); left > 0; left--) {
            addFacet(dice.oneOf(
                    "year", "year", "measure", "measure", "number", "number", "tag", "tag", "word", "place"));
        }
        marked = facets.isEmpty() ? dice.level(0.5, 1) : dice.level(0, 0, 0.3, 0.7);
        isCoded = dice.chance(0.45);
        if (isCoded) {
            columns.add(
                    0,
                    Column.of("register code", ColumnType.PRODUCT_CODE, Register::code)
                            .essential());
        }
        for (int left = (int) dice.level(0, 1, 1, 2, 2, 3, 4); left > 0; left--) {
            addParty(dice.oneOf(
                    "person", "person", "firm", "firm", "place", "word", "word", "tag", "measure", "number"));
        }
        columns.addAll(dice.some(
                0.15, List.of(Formats.amount("price", "money", dice.level(0, 0.2, 0.6)), Noise.SCORE)));
    }

    @Override
    public String kind() {
        return "other";
    }

    @Override
    public Facts create() {
        made++;
        Facts entry = Facts.NONE
                .with("stem", region.text(made < 40 ? stem : "{invented} " + stem))
                .with(
                        "prefix",
                        region.text(dice.chance(0.7) ? "{register.letters}" : region.coined("{register.letters}", 0)))
                .with("serial", region.text(made < 40 ? "%#1" : "%###1"))
                .with("price", dice.scale(2, 900));
        for (Facet facet : facets) {
            entry = entry.with(facet.fact(), region.text(facet.template()));
        }
        for (Facet party : parties) {
            entry = entry.with(party.fact(), region.coined(party.template(), dice.below(3 + made)));
        }
        return dice.chance(marked) ? marked(entry.with("step", dice.below(3))) : entry.with("step", 0);
    }

    @Override
    public Facts lookAlike(Facts other) {
        Facts next = other.with("serial", other.number("serial") + (int) dice.level(1, 1, 1, 2, 10, 10, 100))
                .with("price", Double.parseDouble(other.get("price")) * dice.level(1, 1, 1.1, 1.5));
        int telling = dice.chance(marked) || facets.isEmpty() ? -1 : dice.below(facets.size());
        for (int i = 0; i < facets.size(); i++) {
            if (i == telling || dice.chance(0.25)) {
                Facet facet = facets.get(i);
                next = next.change(facet.fact(), value -> another(value, facet.template()));
            }
        }
        for (Facet party : parties) {
            next = dice.chance(0.15)
                    ? next.with(party.fact(), region.coined(party.template(), dice.below(3 + made)))
                    : next;
        }
        return telling < 0 ? marked(next.with("step", other.number("step") + 1)) : next;
    }

    @Override
    public String identity(Facts facts) {
        return Text.slug(facts.fill("<before><stem><marker>"))
                + facets.stream().map(facet -> facts.get(facet.fact())).toList();
    }

    /** What has to do with an entry may change, and where a code settles which is meant, its name is written freely. */
    @Override
    public Facts sighting(Facts entry, double change) {
        Facts seen = isCoded && dice.chance(change) ? entry.with("after", region.text("{register.aside}")) : entry;
        for (Facet party : parties) {
            if (dice.chance(change / 2)) {
                seen = seen.change(
                        party.fact(),
                        value -> dice.chance(0.6)
                                ? value + " " + region.text("{register.aside}")
                                : isCoded ? region.text(party.template()) : value);
            }
        }
        return seen;
    }

    @Override
    public List<Column> layout() {
        return columns;
    }

    /** The entry as someone else would type it. */
    Facts retyped(Facts entry) {
        return switch (dice.below(5)) {
            case 0 -> entry.change("stem", Text::lower);
            case 1 -> entry.change("stem", Text::upper).with("joint", "-");
            case 2 -> entry.with("joint", " ").with("arabic", "yes");
            case 3 -> entry.change("stem", name -> isCoded || name.length() > 14 ? Slips.typo(name, dice) : name);
            default -> entry;
        };
    }

    /** With what tells it from the others of its series in its name. */
    private Facts marked(Facts entry) {
        int step = entry.number("step");
        Dice series = Dice.keyed(region.seed(), entry.get("stem"), 0);
        List<String> opposites =
                List.of(series.pick(region.words().list("register." + (marker.equals("prefix") ? "prefixes" : "words")))
                        .split("/", -1));
        String word = step < opposites.size() ? opposites.get(step) : region.text("{invented}");
        return switch (marker) {
            case "numeral" -> entry.with("marker", step == 0 && series.chance(0.3) ? "" : numbering + (step + 1));
            case "code" ->
                entry.with(
                        "marker",
                        region.words().text("^", series) + (series.between(1, 30) + step * series.between(1, 2)));
            case "year" -> entry.with("marker", series.between(1990, 2022) + step * (int) series.level(1, 1, 2, 5));
            case "prefix" -> entry.with("before", word);
            default -> series.chance(0.5) ? entry.with("marker", word) : entry.with("before", word + " ");
        };
    }

    /** Mostly the value with its last number a little higher. */
    private String another(String value, String template) {
        Matcher last = LAST_NUMBER.matcher(value);
        if (last.find() && last.group().length() < 6 && dice.chance(0.75)) {
            int number = Integer.parseInt(last.group());
            int next = dice.chance(0.12)
                    ? number / 10 * 100 + number % 10
                    : number + (int) dice.level(1, 1, 1, 2, 3, 5, 10, 18);
            return last.replaceFirst(Integer.toString(next == number ? number + 10 : next));
        }
        return Stream.generate(() -> region.text(template))
                .limit(20)
                .filter(drawn -> !drawn.equals(value))
                .findFirst()
                .orElse(value + " II");
    }

    private void addFacet(String sort) {
        Facet facet = facet("facet" + facets.size(), sort);
        facets.add(facet);
        columns.add(column(facet, sort).essential());
    }

    private void addParty(String sort) {
        Facet party = facet("party" + parties.size(), sort);
        parties.add(party);
        columns.add(column(party, sort));
    }

    private Facet facet(String fact, String sort) {
        return new Facet(fact, dice.pick(region.words().list("register.value." + sort)));
    }

    private static Column column(Facet facet, String sort) {
        ColumnType type =
                switch (sort) {
                    case "year" -> ColumnType.DATE;
                    case "measure", "number" -> ColumnType.NUMBER;
                    case "firm" -> ColumnType.ORGANISATION;
                    case "place" -> ColumnType.PLACE;
                    default -> ColumnType.CATEGORY;
                };
        return Column.of("register " + sort, type, (facts, pen) -> {
            String value = facts.get(facet.fact());
            return switch (sort) {
                case "measure", "tag" -> pen.tends("closed units", 0.4) ? value.replace(" ", "") : value;
                case "person" -> pen.tends("initials", 0.25) ? value.replaceFirst("^(\\p{L})\\p{L}+ ", "$1. ") : value;
                default -> pen.abbreviate(value);
            };
        });
    }

    private static String name(Facts facts, Pen pen) {
        String before = facts.get("before");
        String stem = before.isEmpty() || before.endsWith(" ") ? facts.get("stem") : Text.lower(facts.get("stem"));
        String marker = facts.get("marker");
        Matcher numeral = SMALL_NUMERAL.matcher(marker);
        boolean isRoman =
                facts.get("arabic").isEmpty() && (pen.tidy() ? pen.habits() % 3 == 0 : pen.tends("roman", 0.3));
        if (isRoman && numeral.find()) {
            marker = numeral.replaceFirst(ROMAN.get(Integer.parseInt(numeral.group()) - 1));
        }
        if (pen.slips(1)) {
            stem = Text.eachWord(
                    stem,
                    word -> word.length() > 8 && pen.dice().chance(0.5)
                            ? word.substring(0, pen.dice().between(3, 5)) + "."
                            : word);
        }
        return (before + pen.abbreviate(stem) + " " + marker).strip() + facts.fill("[ <after>]");
    }

    private static String code(Facts facts, Pen pen) {
        String joint = facts.get("joint").isEmpty()
                ? pen.style("joint").replace("none", "").replace('_', ' ')
                : facts.get("joint");
        return facts.get("prefix") + joint + facts.get("serial");
    }
}
