package likeness.synthetic;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;

/** People for narrow lists, no two of whom have nearly the same name or the same email by chance. */
final class Cast {
    private final Region region;
    private final Population population;
    private final Spacing spacing;
    private final Set<String> emails = new HashSet<>();

    Cast(Region region, int edits) {
        this.region = region;
        population = new Population(region, 1940, 2003);
        spacing = new Spacing(edits);
    }

    Population population() {
        return population;
    }

    Facts person() {
        return person(facts -> facts);
    }

    /** A person who is altered, say by a chosen given name, before the name is claimed. */
    Facts person(UnaryOperator<Facts> alteration) {
        Facts home = region.address().without("flat");
        return emailed(
                spacing.draw("<given> <family>", () -> {
                    String sex = region.dice().oneOf("f", "m");
                    return alteration.apply(named(home, sex)
                            .with(
                                    "family",
                                    region.dice().chance(0.7) ? region.familyName() : region.text("{coined.family}")));
                }),
                home);
    }

    /** Somebody of the given sex with another given name, and the same family name and home. */
    Facts relative(Facts other, String sex) {
        Facts name = named(other, sex).with(other.only("family"));
        // A very common family name may have no common given name left.
        for (int attempt = 0;
                Text.initial(name.get("given")).equals(Text.initial(other.get("given")))
                        || !spacing.claim(name.fill("<given> <family>"));
                attempt++) {
            name = name.with(
                    "given",
                    region.text(attempt < 20 ? "{given." + sex + "}" : "{given." + sex + "}-{given." + sex + "}"));
        }
        return emailed(name, other).with(other.only("phone"));
    }

    /** The same person under a new family name. */
    Facts married(Facts person) {
        return spacing.draw("<given> <family>", () -> person.with("family", region.text("{coined.family}")));
    }

    /** The person with a new email address that nobody else has. */
    Facts withEmail(Facts person) {
        Facts result = population.withEmail(person);
        while (!emails.add(result.get("email").split("@", 2)[0])) {
            result = population.withEmail(person);
        }
        return result;
    }

    private Facts named(Facts home, String sex) {
        return home.only(Region.ADDRESS).with("sex", sex).with("given", region.text("{~given." + sex + "}"));
    }

    private Facts emailed(Facts name, Facts home) {
        return withEmail(population.person(home, name.get("family")).with(name));
    }
}
