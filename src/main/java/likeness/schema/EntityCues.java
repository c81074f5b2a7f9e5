package likeness.schema;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import likeness.store.EntityKind;
import likeness.store.FieldType;

/** Adds what the kind of the list says about each field's type: above all, which field names the entity. */
final class EntityCues {
    private static final Set<FieldType> PERSON_NAMES =
            EnumSet.of(FieldType.FULL_NAME, FieldType.GIVEN_NAME, FieldType.MIDDLE_NAME, FieldType.FAMILY_NAME);

    /** The middle four fifths of people's births span more years than those of orders or visits do. */
    private static final int YEARS_OF_BIRTHS = 18;

    private static final int LATEST_MEDIAN_BIRTH = 2005;

    private final List<TypeScores> fields;

    EntityCues(List<TypeScores> fields) {
        this.fields = fields;
    }

    void add(EntityKind kind) {
        boolean isOfPeople = kind == EntityKind.PERSON || kind == EntityKind.HOUSEHOLD;
        for (TypeScores field : fields) {
            ColumnName name = field.name();
            boolean isOthers =
                    name.means(Meaning.BYSTANDER, Meaning.IMPRINT) && (hasOwnName(field) || isOneOfFew(field));
            if (!isOfPeople
                    || isOthers
                    || name.means(Meaning.LOAD)
                    || (name.meanings().isEmpty() && isSecondName(field))) {
                for (FieldType type : PERSON_NAMES) {
                    field.add(type, TypeScores.VETO);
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
            if (kind == EntityKind.OTHER && timesAnEvent(field) && !has(Set.of(FieldType.TITLE))) {
                field.add(FieldType.TIMESTAMP, TypeScores.VETO);
            }
            boolean isJobTitle = isOfPeople
                    && name.meansOnly(Meaning.TITLE)
                    && field.sample().share(Trait.PROSE) < 0.3;
            if (isJobTitle
                    || (!name.means(Meaning.NAME, Meaning.TITLE, Meaning.PRODUCT, Meaning.PUBLICATION)
                            && !mayBeTheTitle(field, kind))) {
                field.add(FieldType.TITLE, TypeScores.VETO);
            }
        }
        nameTheEntity(kind);
    }

    /** Gives the kind's type of name to the fields that are just called "name", or else to the likeliest. */
    private void nameTheEntity(EntityKind kind) {
        FieldType type =
                switch (kind) {
                    case PERSON, HOUSEHOLD -> FieldType.FULL_NAME;
                    case ORGANISATION -> FieldType.ORGANISATION;
                    case PLACE -> FieldType.PLACE;
                    case PRODUCT, PUBLICATION, OTHER -> FieldType.TITLE;
                };
        for (TypeScores field : fields) {
            ColumnName name = field.name();
            boolean isUnclaimed = !field.isBeside(type == FieldType.FULL_NAME ? PERSON_NAMES : Set.of(type), fields);
            if ((name.meansOnly(Meaning.NAME) || (kind == EntityKind.HOUSEHOLD && name.meansOnly(Meaning.HOUSEHOLD)))
                    && !PERSON_NAMES.contains(field.leader())) {
                field.add(type, isUnclaimed ? 5 : 2);
            } else if (isUnclaimed
                    && name.means(Meaning.NAME, type == FieldType.FULL_NAME ? Meaning.PERSON : Meaning.TITLE)) {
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

    /** In a table of readings the time is what a row is about. Unlike the moment of its entry, it comes back. */
    private static boolean timesAnEvent(TypeScores field) {
        return field.leader() == FieldType.TIMESTAMP && field.sample().variety() < 0.98;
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

    /** Whether the field's few names keep coming back, as those of agents or clerks do. */
    private boolean isOneOfFew(TypeScores field) {
        return field.sample().hasFewValues()
                && !field.name().means(Meaning.GIVEN_NAME, Meaning.FAMILY_NAME)
                && !hasOwnEmail(field);
    }

    /** Whether the list has about one email address for each of the field's names, so that they are the same few people. */
    private boolean hasOwnEmail(TypeScores field) {
        return fields.stream()
                .anyMatch(other -> other.leader() == FieldType.EMAIL
                        && other.sample().distinctValues()
                                <= 1.5 * field.sample().distinctValues());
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
}
