package likeness.sample;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;

/** An invented customer as they really are, before any system has recorded them. */
record Customer(String first, String last, LocalDate born, String email, String phone, Home home, String company) {
    record Home(int number, String street, String kind, String postcode, String town) {
        static Home invent(Dice dice) {
            String town = dice.popular(Vocabulary.TOWNS);
            return new Home(
                    dice.between(1, dice.chance(0.7) ? 120 : 2400),
                    dice.chance(0.6) ? dice.popular(Vocabulary.STREETS) : compoundName(dice),
                    dice.popular(List.of("Street", "Road", "Avenue", "Lane", "Drive")),
                    String.format(
                            Locale.ROOT, "%05d", 1200 + 4100 * Vocabulary.TOWNS.indexOf(town) + dice.between(0, 24)),
                    town);
        }
    }

    static Customer stranger(Dice dice) {
        String last = dice.chance(0.55) ? dice.popular(Vocabulary.SURNAMES) : compoundName(dice);
        return named(firstName(dice), last, phone(dice), Home.invent(dice), dice);
    }

    /** Another person with this surname at this address, often on the same phone. */
    Customer relative(Dice dice) {
        String other = firstName(dice);
        return other.equals(first)
                ? relative(dice)
                : named(other, last, dice.chance(0.4) ? phone : phone(dice), home, dice);
    }

    Customer namesake(Dice dice) {
        return named(first, last, phone(dice), Home.invent(dice), dice);
    }

    /** The same person some years on: perhaps moved, married, or with another address or number. */
    Customer later(Dice dice) {
        return new Customer(
                first,
                dice.chance(0.04) ? dice.popular(Vocabulary.SURNAMES) : last,
                born,
                dice.chance(0.35) ? email(first, last, dice) : email,
                dice.chance(0.25) ? phone(dice) : phone,
                dice.chance(0.18) ? Home.invent(dice) : home,
                company);
    }

    private static Customer named(String first, String last, String phone, Home home, Dice dice) {
        LocalDate born = LocalDate.of(1945, 1, 1).plusDays(dice.between(0, 21_000));
        String company = dice.chance(0.3) ? dice.popular(Vocabulary.FIRMS) : "";
        return new Customer(first, last, born, email(first, last, dice), phone, home, company);
    }

    private static String firstName(Dice dice) {
        return dice.popular(dice.chance(0.5) ? Vocabulary.WOMEN : Vocabulary.MEN);
    }

    private static String compoundName(Dice dice) {
        return dice.any(Vocabulary.NAME_STARTS) + dice.any(Vocabulary.NAME_ENDS);
    }

    /** Ten digits in the 555 exchange, which fiction uses. */
    private static String phone(Dice dice) {
        return String.format(Locale.ROOT, "%d555%04d", dice.between(201, 989), dice.between(0, 9999));
    }

    private static String email(String firstName, String lastName, Dice dice) {
        String first = Vocabulary.plain(firstName);
        String last = Vocabulary.plain(lastName);
        String hobby = Vocabulary.plain(dice.any(Vocabulary.INTERESTS));
        String name = dice.any(List.of(first + "." + last, first.charAt(0) + last, last + "." + first, hobby + first));
        return name + (dice.chance(0.7) ? dice.between(1, 999) : "") + "@" + dice.popular(Vocabulary.MAIL_HOSTS);
    }
}
