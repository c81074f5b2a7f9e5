package likeness.synthetic;

/**
 * The land of one list, with its own towns, streets and stock of names.
 *
 * @param towns how many towns it has
 */
record Region(Words words, Dice dice, long seed, int towns) {
    static final String[] ADDRESS = {
        "number", "street", "flat", "town", "state", "postcode", "lat", "lon", "area", "town rank"
    };

    /** A region in one of the given lands. */
    static Region draw(Dice dice, String... lands) {
        return new Region(new Words(dice.oneOf(lands)), dice, dice.seed(), (int) dice.level(1, 5, 20, 80, 400, 3000));
    }

    String text(String template) {
        return words.text(template, dice);
    }

    /** One of so many values coined from a template, whose frequencies follow a Zipf law. */
    String ranked(String template, int size) {
        return coined(template, dice.zipf(size, 1 + Math.sqrt(size) / 8));
    }

    /** The value that a template always has at one rank. */
    String coined(String template, int rank) {
        return words.text(template, Dice.keyed(seed, template, rank));
    }

    String familyName() {
        return dice.chance(0.3) ? text("{~family}") : ranked("{coined.family}", 150_000);
    }

    /** A given name for the sex "f" or "m". */
    String givenName(String sex) {
        return dice.chance(0.85) ? text("{~given." + sex + "}") : ranked("{coined." + sex + "}", 4000);
    }

    Facts town() {
        return town(dice.zipf(towns, 1.5));
    }

    Facts address() {
        return addressIn(town());
    }

    /** Another address in the town of the given facts. */
    Facts addressIn(Facts place) {
        Facts town = town(place.number("town rank"));
        String street = ranked("{street}", 5000);
        Dice district = Dice.keyed(seed, street, place.number("town rank"));
        return town.with("street", street)
                .with("number", 1 + dice.zipf(words.land().equals("us") ? 9000 : 250, 40))
                .with("flat", dice.chance(0.15) ? text("{flat}") : "")
                .with("postcode", town.get("postcode") + words.text("{postcode.end}", district))
                .with(moved(town, 0.05));
    }

    /** The coordinates of a point up to so many degrees away. */
    Facts moved(Facts place, double degrees) {
        return place.only("lat", "lon")
                .change("lat", value -> shift(value, degrees))
                .change("lon", value -> shift(value, degrees));
    }

    String phone(Facts place) {
        return place.get("area") + dice.between(2_000_000, 9_999_999);
    }

    private String shift(String coordinate, double degrees) {
        return Double.toString(Double.parseDouble(coordinate) + dice.uniform(-degrees, degrees));
    }

    private Facts town(int rank) {
        Dice own = Dice.keyed(seed, "town", rank);
        Dice centre = Dice.keyed(seed, "centre", 0);
        return Facts.NONE
                .with("town rank", rank)
                .with("town", words.text("{town}", own))
                .with("state", coined("{state}", own.below(1 + towns / 8)))
                .with("postcode", words.text("{postcode.start}", own))
                .with("area", words.text("{area}", own))
                .with("lat", centre.uniform(-35, 55) + own.uniform(-4, 4))
                .with("lon", centre.uniform(-120, 140) + own.uniform(-6, 6));
    }
}
