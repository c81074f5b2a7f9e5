package likeness.schema;

import java.util.Arrays;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import likeness.text.Folding;

/** What a column's name says that it holds, for the things whose values are easily taken for each other's. */
enum Meaning {
    FIRST_NAME("(first|given|fore|christian|^f)names?$|^(first|given)$|vorname|prenom|voornaam"),
    MIDDLE_NAME("(middle|^m)names?$"),
    LAST_NAME(
            "(last|sur|family|maiden|^l)names?$|^last$|nachname|familienname|nomdefamille|apellido|cognome|achternaam"),
    COMPANY("(company|employer|organi[sz]ation|firma?)(name)?$"),
    STREET("(street|strasse)(name)?$|^(street)?address(line)?$|^adresse$"),
    CITY("(city|town|suburb|stadt|ville|ciudad)(name)?$|^(wohn)?ort$"),
    POSTCODE("(zip|zipcode|postcode|postalcode|plz)$"),
    PHONE("(phone|mobile|telefon)(number|no)?$"),
    FAX("fax(number|no)?$");

    private static final Pattern NOT_A_LETTER = Pattern.compile("\\P{L}");

    private final Pattern names;

    Meaning(String names) {
        this.names = Pattern.compile(names);
    }

    /** Whether both names say what their columns hold, and do not say the same. */
    static boolean differ(String name, String other) {
        return !of(name).isEmpty() && !of(other).isEmpty() && !agree(name, other);
    }

    static boolean agree(String name, String other) {
        return !Collections.disjoint(of(name), of(other));
    }

    private static Set<Meaning> of(String name) {
        String letters = NOT_A_LETTER.matcher(Folding.fold(name)).replaceAll("");
        return Arrays.stream(values())
                .filter(meaning -> meaning.names.matcher(letters).find())
                .collect(Collectors.toSet());
    }
}
