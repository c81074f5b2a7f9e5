package likeness.synthetic;

import java.time.LocalDate;

/** Makes people, their relatives and the events of their lives. */
record Population(Region region, int firstYear, int lastYear) {
    Facts person() {
        return person(region.address(), region.familyName());
    }

    /** Somebody of the given family name who lives at the address in the given facts. */
    Facts person(Facts home, String family) {
        Dice dice = region.dice();
        String sex = dice.oneOf("f", "m");
        Facts person = home.only(Region.ADDRESS)
                .with("sex", sex)
                .with("given", region.givenName(sex))
                .with("family", inflect(family, sex))
                .with(
                        "middle",
                        region.words().land().equals("ru")
                                ? region.text("{patronym." + sex + "}")
                                : !region.words().unspaced() && dice.chance(0.7) ? region.givenName(sex) : "")
                .with("honorific", region.text("{~honorific." + sex + "}"))
                .with("phone", region.phone(home))
                .with("mobile", region.phone(home))
                .with(
                        "birthplace",
                        dice.chance(0.5) ? home.get("town") : region.town().get("town"))
                .with("birth state", region.text("{~state}"))
                .with("job", region.text("{~job}"))
                .with("employer", region.ranked("{employer}", 3000))
                .with(
                        "person number",
                        region.text(region.coined("{identifier}", 0)
                                .replace('9', '#')
                                .replace('A', '^')));
        return withEmail(born(person, dice.date(firstYear, lastYear)));
    }

    Facts born(Facts person, LocalDate date) {
        return person.with("birth date", date)
                .with("birth year", date.getYear())
                .with("age", lastYear + 18 - date.getYear());
    }

    /** The person with a new email address, made from the present name. */
    Facts withEmail(Facts person) {
        String given = Text.slug(person.get("given"));
        String family = Text.slug(person.get("family"));
        Facts parts = Facts.NONE.with("given", given).with("family", family).with("initial", Text.initial(given));
        return person.with(
                "email", parts.fill(region.text((given.isEmpty() ? "{handle}" : "{~mailbox}") + "@{~provider}")));
    }

    /** A spouse, parent, child or sibling at the same address, with the same home phone. */
    Facts relative(Facts other) {
        return person(other, other.get("family")).with(other.only("phone"));
    }

    Facts twin(Facts other) {
        return relative(other).with(other.only("birth date", "birth year", "age", "birthplace", "birth state"));
    }

    /** A child who bears the parent's whole name, a generation on. */
    Facts junior(Facts parent) {
        Facts child = relative(parent).with(parent.only("given", "middle", "family", "sex", "honorific"));
        return withEmail(born(
                child,
                LocalDate.parse(parent.get("birth date")).plusDays(region.dice().between(7500, 12_500))));
    }

    /** Russian family names take an ending for women. */
    private String inflect(String family, String sex) {
        if (!region.words().land().equals("ru")) {
            return family;
        }
        String stem = family.endsWith("а") ? family.substring(0, family.length() - 1) : family;
        return sex.equals("f") ? stem + "а" : stem;
    }
}
