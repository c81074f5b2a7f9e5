package likeness.sample;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import likeness.text.Folding;

/** Records customers as two systems would, each with its own columns, formats, gaps and slips. */
record Clerk(Dice dice) {
    static final List<String> CRM_COLUMNS =
            Vocabulary.list("id, first_name, last_name, birth_date, email, phone, street, postcode, city, company");
    static final List<String> SHOP_COLUMNS =
            Vocabulary.list("id, Given name, Surname, Address, Town, ZIP, Mobile, Login, DOB, Newsletter");

    private static final DateTimeFormatter SHOP_DATE = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US);
    private static final Map<String, String> ABBREVIATIONS =
            Map.of("Street", "St", "Road", "Rd", "Avenue", "Ave", "Lane", "Ln", "Drive", "Dr");

    List<String> crmRow(String id, Customer customer) {
        String phone = customer.phone();
        return List.of(
                id,
                firstName(customer, 0.1),
                typed(customer.last()),
                dice.chance(0.07)
                        ? "1900-01-01"
                        : orElse(0.1, "", born(customer).toString()),
                orElse(0.2, dice.chance(0.3) ? "N/A" : "", typed(customer.email())),
                orElse(0.15, "", "(" + phone.substring(0, 3) + ") " + phone.substring(3, 6) + "-" + phone.substring(6)),
                orElse(0.05, "", street(customer.home(), 0.15)),
                orElse(0.08, "", customer.home().postcode()),
                typed(customer.home().town()),
                customer.company());
    }

    List<String> shopRow(String id, Customer customer) {
        List<String> names = new ArrayList<>(List.of(firstName(customer, 0.35), typed(customer.last())));
        if (dice.chance(0.03)) {
            Collections.reverse(names);
        }
        if (dice.chance(0.2)) {
            names.replaceAll(dice.chance(0.5) ? Folding::fold : name -> name.toUpperCase(Locale.ROOT));
        }
        return List.of(
                id,
                names.get(0),
                names.get(1),
                street(customer.home(), 0.6) + (dice.chance(0.08) ? ", Apt " + dice.between(1, 20) : ""),
                typed(customer.home().town()).toUpperCase(Locale.ROOT),
                customer.home().postcode(),
                dice.chance(0.06) ? "0000000000" : orElse(0.25, "", customer.phone()),
                customer.email(),
                orElse(0.35, "", SHOP_DATE.format(born(customer))),
                dice.chance(0.4) ? "yes" : "no");
    }

    private String firstName(Customer customer, double informal) {
        String name = customer.first();
        if (dice.chance(0.04)) {
            return name.charAt(0) + ".";
        }
        return dice.chance(informal) ? Vocabulary.SHORT_NAMES.getOrDefault(name, name) : typed(name);
    }

    private LocalDate born(Customer customer) {
        return dice.chance(0.04) ? customer.born().plusYears(dice.chance(0.5) ? 1 : -10) : customer.born();
    }

    private String street(Customer.Home home, double abbreviated) {
        return home.number() + " " + typed(home.street()) + " "
                + (dice.chance(abbreviated) ? ABBREVIATIONS.get(home.kind()) : home.kind());
    }

    private String typed(String text) {
        return dice.chance(0.07) ? dice.typo(text) : text;
    }

    private String orElse(double share, String blank, String text) {
        return dice.chance(share) ? blank : text;
    }
}
