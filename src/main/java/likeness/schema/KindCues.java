package likeness.schema;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import likeness.store.EntityKind;
import likeness.store.FieldType;

/** Weighs what a list is about, by its fields' names and likely types. */
final class KindCues {
    private static final double ENOUGH = 1.5;

    /** What is left of a name's vote if it is only the name of someone who has to do with each row. */
    private static final double ASIDE = 0.15;

    /** A list that is about people or firms mostly says how to reach them, or who they are. */
    private static final Set<FieldType> PARTICULARS = EnumSet.of(
            FieldType.SEX,
            FieldType.BIRTH_DATE,
            FieldType.EMAIL,
            FieldType.PHONE,
            FieldType.ADDRESS,
            FieldType.POSTCODE,
            FieldType.WEB_ADDRESS);

    private static final Set<FieldType> PARTIES =
            EnumSet.of(FieldType.FULL_NAME, FieldType.ORGANISATION, FieldType.PLACE);

    private KindCues() {}

    static EntityKind kindOf(List<TypeScores> fields) {
        double[] votes = new double[EntityKind.values().length];
        double[] naming = new double[votes.length];
        Set<FieldType> seen = EnumSet.noneOf(FieldType.class);
        for (TypeScores field : fields) {
            for (Meaning meaning : field.name().meanings()) {
                votes[meaning.kind.ordinal()] += meaning.forKind;
            }
            double share = Math.min(1, 2 * field.sample().filled()) * (isAside(field, fields) ? ASIDE : 1);
            boolean isFirstOfType = seen.add(field.leader());
            for (EntityKind kind : EntityKind.values()) {
                votes[kind.ordinal()] += isFirstOfType ? describes(field.leader(), kind) : 0;
                naming[kind.ordinal()] = Math.max(naming[kind.ordinal()], names(field, kind) * share);
            }
        }
        EntityKind best = EntityKind.OTHER;
        double most = ENOUGH;
        for (EntityKind kind : EntityKind.values()) {
            // However much is said of a product or a work, it may be what a named person bought or wrote.
            double vote = Math.min(votes[kind.ordinal()], kind == EntityKind.PERSON ? 6 : 4) + naming[kind.ordinal()];
            if (vote > most) {
                best = kind;
                most = vote;
            }
        }
        return best;
    }

    /**
     * Whether the field names a course's lecturer or a chemical's supplier, and not what the rows are. Nothing else is said
     * of its people or firms, and another field tells more rows apart than it does.
     */
    private static boolean isAside(TypeScores field, List<TypeScores> fields) {
        if (!PARTIES.contains(field.leader())) {
            return false;
        }
        boolean isPriced = fields.stream().anyMatch(other -> other.name().means(Meaning.PRICE));
        return (isPriced || field.leader() != FieldType.PLACE)
                && !isCalledName(field.name())
                && !field.name().means(Meaning.NAME)
                && !field.isBeside(PARTICULARS, fields)
                && fields.stream().anyMatch(other -> isBetterSubject(other, field, isPriced));
    }

    private static boolean isBetterSubject(TypeScores field, TypeScores party, boolean isPriced) {
        FieldSample sample = field.sample();
        boolean isHeadedSo = field.name().means(Meaning.NAME, Meaning.TITLE, Meaning.PRODUCT, Meaning.PUBLICATION);
        boolean mayName =
                switch (field.leader()) {
                    case TITLE, IDENTIFIER, PRODUCT_CODE -> true;
                    case TEXT -> isPriced && sample.share(Trait.LONG) < 0.2;
                    case ORGANISATION ->
                        party.leader() == FieldType.FULL_NAME && !field.name().means(Meaning.BYSTANDER);
                    // A column that is not understood does not outrank one that is headed as the firm.
                    case PLAIN ->
                        (isHeadedSo || !party.name().means(Meaning.ORGANISATION))
                                && sample.share(Trait.NUMBER) - sample.share(Trait.WHOLE_NUMBER) < 0.5;
                    default -> false;
                };
        double lead = sample.variety() - party.sample().variety();
        return mayName
                && sample.sharesFileWith(party.sample())
                && sample.filled() > 0.8
                && (isHeadedSo ? lead > -0.15 : lead > 0);
    }

    private static boolean isCalledName(ColumnName name) {
        return name.meansOnly(Meaning.NAME)
                || name.means(
                        Meaning.PERSON, Meaning.AUTHORS, Meaning.FULL_NAME, Meaning.GIVEN_NAME, Meaning.FAMILY_NAME);
    }

    private static boolean namesHouseholds(ColumnName name, FieldSample sample) {
        boolean isCalledSo =
                name.meansOnly(Meaning.HOUSEHOLD) || (name.means(Meaning.HOUSEHOLD) && name.means(Meaning.NAME));
        boolean holdsNames = sample.share(Trait.WORDY) - sample.share(Trait.ONE_WORD) > 0.5 && !sample.hasFewValues();
        return (isCalledSo && holdsNames) || sample.share(Trait.HOUSEHOLD) > 0.3;
    }

    /** How far a field of the type is one that such an entity has. */
    private static double describes(FieldType type, EntityKind kind) {
        boolean isReachable = kind == EntityKind.PERSON || kind == EntityKind.ORGANISATION;
        return switch (type) {
            case SEX, BIRTH_DATE -> kind == EntityKind.PERSON ? 2.5 : 0;
            case EMAIL -> kind == EntityKind.PERSON ? 1.6 : isReachable ? 0.8 : 0;
            case PHONE -> isReachable ? 1 : 0;
            case WEB_ADDRESS -> kind == EntityKind.ORGANISATION ? 1.5 : 0;
            case ADDRESS, POSTCODE -> isReachable || kind == EntityKind.PLACE ? 0.4 : 0;
            case LATITUDE, LONGITUDE, COORDINATES -> kind == EntityKind.PLACE ? 1 : 0;
            case NAME_LIST -> kind == EntityKind.PUBLICATION ? 2 : 0;
            default -> 0;
        };
    }

    /** How surely the field holds the name of such an entity. */
    private static double names(TypeScores field, EntityKind kind) {
        FieldSample sample = field.sample();
        ColumnName name = field.name();
        double weight =
                switch (field.leader()) {
                    case FULL_NAME, FAMILY_NAME, GIVEN_NAME -> kind == EntityKind.PERSON ? 6 : 0;
                    case ORGANISATION -> kind == EntityKind.ORGANISATION && !name.means(Meaning.BRAND) ? 5 : 0;
                    case TITLE ->
                        kind == EntityKind.PRODUCT
                                ? 1 + 3 * sample.share(Trait.SPECIFICATION)
                                : kind == EntityKind.PUBLICATION ? 1 + 2 * sample.share(Trait.PROSE) : 0;
                    case TEXT -> kind == EntityKind.PRODUCT ? 3 * sample.share(Trait.SPECIFICATION) : 0;
                    case IDENTIFIER -> kind == EntityKind.OTHER && name.means(Meaning.TRANSACTION) ? 6 : 0;
                    // A few places that keep coming back are where the entities are.
                    case ADDRESS, PLACE -> kind != EntityKind.PLACE ? 0 : sample.hasFewValues() ? 1 : 2;
                    // People's names are mostly known as such, so a name that is not is likelier a firm's.
                    case PLAIN ->
                        !name.means(Meaning.NAME)
                                ? 0
                                : kind == EntityKind.ORGANISATION ? 1 : kind == EntityKind.PERSON ? 0.5 : 0;
                    default -> 0;
                };
        if (kind == EntityKind.HOUSEHOLD) {
            // It must outweigh the people's names, phones and addresses that households have too.
            return namesHouseholds(name, sample) ? 11 : 0;
        }
        if (name.means(Meaning.BYSTANDER, Meaning.IMPRINT, Meaning.VENUE)) {
            // A name is seldom kept in parts unless the list is about its bearer.
            return name.means(Meaning.FAMILY_NAME) ? weight * 2 / 3 : weight / 3 * sample.variety();
        }
        return weight * (isCalledName(name) ? 1.3 : kind == EntityKind.PLACE ? 1 : Math.min(1, 0.4 + sample.variety()));
    }
}
