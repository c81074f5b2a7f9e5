package likeness.synthetic;

import java.time.LocalDate;
import java.util.List;

/** A list in which most rows belong to a pair that is hard in its own way. */
final class HardPeople {
    private enum Twist {
        NICKNAME(true),
        FATHER_AND_SON(false),
        INITIAL(true),
        TWINS(false),
        MARRIED_NAME(true),
        SPOUSES(false),
        SWAPPED_NAMES(true),
        STREET_SPELLING(true),
        SHARED_EMAIL(false),
        PHONE_FORMAT(true),
        MARRIED_AND_MOVED(true),
        GENERATIONS_UNDATED(false),
        WHOLE_NAME_IN_ONE_FIELD(true),
        SPOUSES_UNDATED(false),
        MOVED_WITH_PHONE(true),
        TWINS_WITH_LIKE_NAMES(false),
        NICKNAME_AND_NEW_EMAIL(true),
        FLATMATES(false),
        DOUBLE_BARRELLED(true),
        NAMESAKES(false),
        DAY_AND_MONTH_SWAPPED(true);

        private final boolean match;

        Twist(boolean match) {
            this.match = match;
        }
    }

    private final Case list;
    private final Region region;
    private final Dice dice;
    private final Cast cast;

    HardPeople(Case list) {
        this.list = list;
        region = list.region();
        dice = region.dice();
        cast = new Cast(region, 1);
    }

    SyntheticList generate() {
        List<Twist> twists = dice.shuffled(List.of(Twist.values()));
        return list.fill("person", PeopleCases.CONTACT, (draft, turn) -> {
            Twist twist = twists.get(turn % twists.size());
            Facts person = cast.person(name -> prepare(twist, name));
            int row = draft.add(
                    0,
                    twist == Twist.SPOUSES_UNDATED || twist == Twist.GENERATIONS_UNDATED || twist == Twist.SHARED_EMAIL
                            ? person.without("birth date")
                            : person);
            if (twist.match) {
                draft.addMatch(row, 0, copy(twist, person), Text.label(twist));
            } else {
                draft.addRival(row, 0, rival(twist, person), Text.label(twist));
            }
            for (int plain = turn < twists.size() ? 0 : dice.below(4); plain > 0; plain--) {
                draft.add(0, cast.person());
            }
        });
    }

    /** Gives the first of a pair what its twist needs. */
    private Facts prepare(Twist twist, Facts person) {
        return switch (twist) {
            case NICKNAME, NICKNAME_AND_NEW_EMAIL ->
                person.with("given", region.text("{nicknames}").split("=", 2)[0]);
            case FATHER_AND_SON, GENERATIONS_UNDATED ->
                person.with("given", region.text("{~given.m}"))
                        .with("suffix", dice.oneOf("Sr", "Sr."))
                        .with("birth date", dice.date(1935, 1965));
            case MARRIED_NAME, MARRIED_AND_MOVED, DOUBLE_BARRELLED -> person.with("given", region.text("{~given.f}"));
            case TWINS_WITH_LIKE_NAMES ->
                person.with("given", region.text("{twin.names}").split("=", 2)[0]);
            case STREET_SPELLING ->
                person.with("street", region.text("{spelt.street}"))
                        .with("flat", dice.chance(0.5) ? region.text("Apartment %") : "");
            case DAY_AND_MONTH_SWAPPED ->
                person.with(
                        "birth date", LocalDate.of(dice.between(1940, 2003), dice.between(1, 6), dice.between(7, 12)));
            default -> person;
        };
    }

    private Facts copy(Twist twist, Facts person) {
        Facts sparse = person.without("birth date", "email");
        LocalDate born = LocalDate.parse(person.get("birth date"));
        return switch (twist) {
            case NICKNAME ->
                (dice.chance(0.6) ? sparse : sparse.without("phone"))
                        .change("given", given -> Text.vary(given, "nicknames", dice));
            case NICKNAME_AND_NEW_EMAIL ->
                cast.withEmail(person.without("phone").change("given", given -> Text.vary(given, "nicknames", dice)));
            case INITIAL ->
                (dice.chance(0.5) ? sparse : person.without("email", "phone"))
                        .change("given", given -> Text.initial(given) + dice.oneOf("", "."));
            case MARRIED_NAME -> cast.withEmail(cast.married(person));
            case MARRIED_AND_MOVED -> cast.withEmail(cast.married(person)).with(region.address());
            case DOUBLE_BARRELLED ->
                person.without("email").change("family", family -> family + "-" + region.familyName());
            case SWAPPED_NAMES ->
                person.without("email", "phone")
                        .with("given", person.get("family"))
                        .with("family", person.get("given"));
            case WHOLE_NAME_IN_ONE_FIELD ->
                sparse.without("given")
                        .with("family", person.fill(dice.oneOf("<family>, <given>", "<given> <family>")));
            case STREET_SPELLING ->
                sparse.without("phone")
                        .change("street", street -> Text.vary(street, "short", dice))
                        .change("flat", flat -> flat.replace("Apartment ", dice.oneOf("#", "Apt ")));
            case PHONE_FORMAT -> dialled(sparse.without(Region.ADDRESS), dice);
            case MOVED_WITH_PHONE -> dialled(sparse.with(region.addressIn(person)), dice);
            default ->
                person.without("email")
                        .with("birth date", LocalDate.of(born.getYear(), born.getDayOfMonth(), born.getMonthValue()));
        };
    }

    private Facts rival(Twist twist, Facts person) {
        Facts relative = cast.relative(
                person,
                twist == Twist.TWINS ? person.get("sex") : person.get("sex").equals("f") ? "m" : "f");
        Facts junior = cast.withEmail(cast.population().junior(person))
                .with("suffix", person.get("suffix").replace('S', 'J'));
        return switch (twist) {
            case FATHER_AND_SON -> junior;
            case GENERATIONS_UNDATED -> junior.without("birth date", "email");
            case TWINS -> relative.with(person.only("birth date"));
            case TWINS_WITH_LIKE_NAMES ->
                cast.withEmail(person.change("given", given -> Text.vary(given, "twin.names", dice)))
                        .with("phone", region.phone(person));
            case SHARED_EMAIL -> relative.with(person.only("email")).without("birth date");
            case SPOUSES_UNDATED -> relative.without("birth date", "email");
            case FLATMATES -> cast.person().with(person.only(Region.ADDRESS)).with(person.only("phone"));
            case NAMESAKES -> cast.withEmail(cast.person().with(person.only("given", "family")));
            default -> relative;
        };
    }

    /** The facts with their phone number as it is dialled from abroad. */
    static Facts dialled(Facts facts, Dice dice) {
        return facts.with("verbatim", "phone")
                .change(
                        "phone",
                        digits -> Formats.mask(
                                digits,
                                dice.oneOf("+1##########", "001 ###.###.####", "1-###-###-####", "+1 (###) ### ####")));
    }
}
