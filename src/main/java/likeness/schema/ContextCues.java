package likeness.schema;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import likeness.store.EntityKind;
import likeness.store.FieldType;

/** Adds what the other fields, and the kind of the list, say about each field's type. */
final class ContextCues {
    private static final Set<FieldType> PERSON_NAMES =
            EnumSet.of(FieldType.FULL_NAME, FieldType.GIVEN_NAME, FieldType.MIDDLE_NAME, FieldType.FAMILY_NAME);
    private static final Set<FieldType> WHEREABOUTS =
            EnumSet.of(FieldType.ADDRESS, FieldType.POSTCODE, FieldType.PLACE);

    /** Rules a type out. */
    private static final double VETO = -20;

    /** The middle four fifths of people's births span more years than those of orders or visits do. */
    private static final int YEARS_OF_BIRTHS = 18;

    private static final int HIGHEST_MEDIAN_HOUSE = 1000;
    private static final int LATEST_MEDIAN_BIRTH = 2005;

    private final List<TypeScores> fields;

    ContextCues(List<TypeScores> fields) {
        this.fields = fields;
    }

    /** The cues that hold in a list of any kind. */
    void addNeighbours() {
        for (TypeScores field : fields) {
            if (hasNeighbour(field, WHEREABOUTS)) {
                field.add(FieldType.PLACE, field.name().meanings().isEmpty() ? 0.5 : 1);
                field.add(FieldType.POSTCODE, hasNeighbour(field, Set.of(FieldType.POSTCODE)) ? 0 : 1.2);
            }
            if (field.name().means(Meaning.STREET) && field.sample().share(Trait.HAS_DIGIT) < 0.2) {
                field.add(FieldType.PLACE, 2 * field.sample().share(Trait.PLACE));
            }
            if (field.name().meansOnly(Meaning.KEY)
                    && field.sample().quantile(0.5) < HIGHEST_MEDIAN_HOUSE
                    && !field.sample().countsRows()
                    && hasNeighbour(field, Set.of(FieldType.ADDRESS))) {
                field.add(FieldType.ADDRESS, TypeScores.ENOUGH);
            }
            weighKey(field);
            weighAuthors(field);
        }
        completeName(FieldType.GIVEN_NAME, FieldType.FAMILY_NAME);
        completeName(FieldType.FAMILY_NAME, FieldType.GIVEN_NAME);
        completeAddress();
        pairDegrees();
    }

    void addKind(EntityKind kind) {
        boolean isOfPeople = kind == EntityKind.PERSON || kind == EntityKind.HOUSEHOLD;
        for (TypeScores field : fields) {
            ColumnName name = field.name();
            boolean isOthers = name.means(Meaning.BYSTANDER, Meaning.IMPRINT)
                    && (hasOwnName(field) || field.sample().hasFewValues());
            if (!isOfPeople || isOthers || (name.meanings().isEmpty() && isSecondName(field))) {
                for (FieldType type : PERSON_NAMES) {
                    field.add(type, VETO);
                }
            }
            if (kind == EntityKind.PUBLICATION && field.sample().share(Trait.FULL_NAME) > 0.5) {
                field.add(FieldType.NAME_LIST, name.means(Meaning.IMPRINT, Meaning.TITLE) ? 0 : TypeScores.ENOUGH);
            }
            if (kind == EntityKind.PRODUCT && field.sample().share(Trait.NUMBER) < 0.5) {
                field.add(FieldType.PRODUCT_CODE, 2 * field.sample().share(Trait.CODE));
            }
            if (kind == EntityKind.PERSON && spreadsAsBirths(field) && !has(Set.of(FieldType.BIRTH_DATE))) {
                field.add(FieldType.BIRTH_DATE, 2);
            }
            boolean isJobTitle = isOfPeople
                    && name.meansOnly(Meaning.TITLE)
                    && field.sample().share(Trait.PROSE) < 0.3;
            if (isJobTitle
                    || (!name.means(Meaning.NAME, Meaning.TITLE, Meaning.PRODUCT, Meaning.PUBLICATION)
                            && !mayBeTheTitle(field, kind))) {
                field.add(FieldType.TITLE, VETO);
            }
        }
        nameTheEntity(kind);
    }

    /** A code is the entity's if it comes back, as an entity does; one that never does is the row's own. */
    private void weighKey(TypeScores field) {
        FieldSample sample = field.sample();
        ColumnName name = field.name();
        FieldType leader = field.leader();
        boolean isRandom = sample.share(Trait.RANDOM_CODE) > 0.5;
        boolean isOpen = leader == FieldType.PLAIN || (leader == FieldType.IDENTIFIER && field.of(leader) < 4);
        if (sample.isEmpty() || name.means(Meaning.LOAD) || !(isOpen || isRandom)) {
            return;
        }
        if (name.means(Meaning.KEY) && name.means(Meaning.TRANSACTION)) {
            field.add(FieldType.NOISE, sample.share(Trait.HAS_DIGIT) * 4);
            return;
        }
        boolean isCode = sample.share(Trait.CODE) > 0.7
                && (name.means(Meaning.KEY) || sample.share(Trait.NUMBER) < 0.5 || sample.share(Trait.DIALLABLE) > 0.5);
        if ((isCode || sample.countsRows()) && !sample.repeats()) {
            field.add(FieldType.NOISE, 2 + 3 * sample.filled());
        } else if (isCode && !sample.hasFewValues()) {
            field.add(FieldType.IDENTIFIER, isRandom ? 4 : 1.2);
        }
    }

    /** An author is one of a work's facts, unless a list of authors stands beside it: then the rows are about the one. */
    private void weighAuthors(TypeScores field) {
        if (field.name().means(Meaning.AUTHORS)) {
            boolean isSingledOut =
                    field.sample().share(Trait.NAME_LIST) < 0.25 && hasNeighbour(field, Set.of(FieldType.NAME_LIST));
            field.add(FieldType.FULL_NAME, isSingledOut ? 4 : VETO);
        }
    }

    /** Beside one part of a name, the likeliest field is the other: {@code Nom} beside {@code Prénom}. */
    private void completeName(FieldType present, FieldType missing) {
        TypeScores likeliest = null;
        double most = 0.5;
        for (TypeScores field : fields) {
            boolean isCalledName = field.name().means(Meaning.NAME, Meaning.HOUSEHOLD)
                    && field.name().meanings().size() <= 2;
            boolean isFree =
                    field.name().meanings().isEmpty() && field.of(field.leader()) < 4 && field.leader() != present;
            double weight = field.of(missing)
                    + field.sample().share(Trait.ONE_WORD)
                            * (isCalledName ? 5 : field.sample().variety());
            if ((isFree || (isCalledName && !field.name().means(Meaning.ORGANISATION, Meaning.BYSTANDER)))
                    && weight > most
                    && hasNeighbour(field, Set.of(present))
                    && !hasNeighbour(field, Set.of(missing))) {
                likeliest = field;
                most = weight;
            }
        }
        if (likeliest != null) {
            likeliest.add(missing, 4 * likeliest.sample().share(Trait.ONE_WORD));
        }
    }

    /** An address has a town, which is likeliest to be a nameless field of a word or two that often repeat. */
    private void completeAddress() {
        fields.stream()
                .filter(field -> field.name().meanings().isEmpty() && field.leader() == FieldType.PLAIN)
                .filter(field ->
                        hasNeighbour(field, Set.of(FieldType.ADDRESS)) && !hasNeighbour(field, Set.of(FieldType.PLACE)))
                .max(Comparator.comparingDouble(field -> field.of(FieldType.PLACE)))
                .ifPresent(field -> field.add(
                        FieldType.PLACE,
                        2 * field.sample().share(Trait.ONE_WORD)
                                - field.sample().variety() / 2));
    }

    /** Two nameless fields of fine degrees are a position. */
    private void pairDegrees() {
        List<TypeScores> degrees = fields.stream()
                .filter(field -> field.leader() == FieldType.PLAIN && field.of(FieldType.LONGITUDE) > 1)
                .toList();
        if (degrees.size() == 2) {
            int latitude = asLatitude(degrees.get(0)) >= asLatitude(degrees.get(1)) ? 0 : 1;
            degrees.get(latitude).add(FieldType.LATITUDE, 2);
            degrees.get(1 - latitude).add(FieldType.LONGITUDE, 2);
        }
    }

    /** How near the values lie to the latitudes at which most towns are. */
    private static double asLatitude(TypeScores field) {
        return -Math.abs(field.sample().quantile(0.1) - 40)
                - Math.abs(field.sample().quantile(0.9) - 40);
    }

    /** Gives the kind's type of name to the fields that are just called "name", or else to the likeliest. */
    private void nameTheEntity(EntityKind kind) {
        FieldType type =
                switch (kind) {
                    case PERSON, HOUSEHOLD -> FieldType.FULL_NAME;
                    case ORGANISATION -> FieldType.ORGANISATION;
                    case PLACE -> FieldType.PLACE;
                    case PRODUCT, PUBLICATION -> FieldType.TITLE;
                    case OTHER -> FieldType.PLAIN;
                };
        for (TypeScores field : fields) {
            ColumnName name = field.name();
            boolean isUnclaimed = !hasNeighbour(field, type == FieldType.FULL_NAME ? PERSON_NAMES : Set.of(type));
            if ((name.meansOnly(Meaning.NAME) || (kind == EntityKind.HOUSEHOLD && name.meansOnly(Meaning.HOUSEHOLD)))
                    && !PERSON_NAMES.contains(field.leader())) {
                field.add(type, isUnclaimed ? 5 : 2);
            } else if (isUnclaimed && name.means(Meaning.NAME, Meaning.TITLE, Meaning.PERSON)) {
                field.add(type, field.sample().hasFewValues() ? 0 : 2.5);
            } else if (isUnclaimed
                    && name.means(Meaning.DESCRIPTION)
                    && field.sample().share(Trait.LONG) < 0.2) {
                field.add(type, kind == EntityKind.PRODUCT ? 5.5 : 0);
            }
        }
        if (!has(type == FieldType.FULL_NAME ? PERSON_NAMES : Set.of(type))) {
            fields.stream()
                    .filter(field -> field.name().meanings().isEmpty() && field.leader() == FieldType.PLAIN)
                    .max(Comparator.comparingDouble(field -> field.of(type) + asName(field)))
                    .ifPresent(field -> field.add(type, asName(field)));
        }
    }

    /** Names are what nearly every row has, and what differs from row to row. */
    private static double asName(TypeScores field) {
        return 4 * field.sample().filled() * field.sample().variety();
    }

    /** Any wordy value looks like a title, so only the likeliest field of a list of things or works is one. */
    private boolean mayBeTheTitle(TypeScores field, EntityKind kind) {
        for (TypeScores other : fields) {
            if (other.leader() == FieldType.TITLE
                    && other.of(FieldType.TITLE) > field.of(FieldType.TITLE)
                    && field.sample().sharesFileWith(other.sample())) {
                return false;
            }
        }
        return kind == EntityKind.PRODUCT
                || kind == EntityKind.PUBLICATION
                || kind == EntityKind.OTHER
                || has(Set.of(FieldType.NAME_LIST));
    }

    private static boolean spreadsAsBirths(TypeScores field) {
        FieldSample sample = field.sample();
        boolean saysNoMore = field.name().meanings().isEmpty();
        return saysNoMore
                && field.leader() == FieldType.DATE
                && sample.quantile(0.9) - sample.quantile(0.1) >= YEARS_OF_BIRTHS
                && sample.quantile(0.5) <= LATEST_MEDIAN_BIRTH;
    }

    /** Whether another field holds such a name, and is not called a bystander's. */
    private boolean hasOwnName(TypeScores field) {
        for (TypeScores other : fields) {
            if (areRivalNames(field, other) && !other.name().means(Meaning.BYSTANDER, Meaning.IMPRINT)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the two cannot both be parts of one name. */
    private static boolean areRivalNames(TypeScores field, TypeScores other) {
        return PERSON_NAMES.contains(other.leader())
                && (other.leader() == field.leader()
                        || TypeKinship.areWholeAndPart(field.leader(), other.leader())
                        || !PERSON_NAMES.contains(field.leader()));
    }

    /** Whether a surer or more varied field holds such a name too, as the customer's does beside the clerk's. */
    private boolean isSecondName(TypeScores field) {
        for (TypeScores other : fields) {

            boolean isBetter = other.of(other.leader()) > field.of(field.leader()) + 1
                    || (field.sample().hasFewValues()
                            && other.sample().distinctValues()
                                    > 3 * field.sample().distinctValues());
            if (areRivalNames(field, other) && isBetter && field.sample().sharesFileWith(other.sample())) {
                return true;
            }
        }
        return false;
    }

    private boolean has(Set<FieldType> types) {
        for (TypeScores field : fields) {
            if (types.contains(field.leader())) {
                return true;
            }
        }
        return false;
    }

    /** Whether another field of the same file is likely of one of the types. */
    private boolean hasNeighbour(TypeScores field, Set<FieldType> types) {
        for (TypeScores other : fields) {
            if (types.contains(other.leader()) && field.sample().sharesFileWith(other.sample())) {
                return true;
            }
        }
        return false;
    }
}
