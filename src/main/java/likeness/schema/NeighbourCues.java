package likeness.schema;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import likeness.store.FieldType;

/** Adds what the other fields say about each field's type, in a list of any kind. */
final class NeighbourCues {
    private static final Set<FieldType> WHEREABOUTS =
            EnumSet.of(FieldType.ADDRESS, FieldType.POSTCODE, FieldType.PLACE);
    private static final Set<FieldType> OF_PEOPLE =
            EnumSet.of(FieldType.FULL_NAME, FieldType.GIVEN_NAME, FieldType.FAMILY_NAME, FieldType.EMAIL);
    private static final Set<FieldType> NAMING = EnumSet.of(
            FieldType.FULL_NAME, FieldType.FAMILY_NAME, FieldType.ORGANISATION, FieldType.TITLE, FieldType.ADDRESS);
    private static final int HIGHEST_MEDIAN_HOUSE = 1000;

    private final List<TypeScores> fields;

    NeighbourCues(List<TypeScores> fields) {
        this.fields = fields;
    }

    void add() {
        for (TypeScores field : fields) {
            weighWhereabouts(field);
            weighKey(field);
            weighAuthors(field);
            weighRemark(field);
            weighLoad(field);
        }
        completeName(FieldType.GIVEN_NAME, FieldType.FAMILY_NAME);
        completeName(FieldType.FAMILY_NAME, FieldType.GIVEN_NAME);
        completeAddress();
        pairDegrees();
    }

    /** The parts of an address come together: beside a street, five digits are a postcode and "number" is the house's. */
    private void weighWhereabouts(TypeScores field) {
        if (field.isBeside(WHEREABOUTS, fields)) {
            field.add(FieldType.PLACE, field.name().meanings().isEmpty() ? 0.5 : 1);
            field.add(FieldType.POSTCODE, field.isBeside(Set.of(FieldType.POSTCODE), fields) ? 0 : 1.2);
        }
        if (field.name().means(Meaning.STREET) && field.sample().share(Trait.HAS_DIGIT) < 0.2) {
            field.add(FieldType.PLACE, 2 * field.sample().share(Trait.PLACE));
        }
        if (field.name().meansOnly(Meaning.KEY)
                && field.sample().quantile(0.5) < HIGHEST_MEDIAN_HOUSE
                && !field.sample().countsRows()
                && field.isBeside(Set.of(FieldType.ADDRESS), fields)) {
            field.add(FieldType.ADDRESS, TypeScores.ENOUGH);
        }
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
            field.add(
                    isOfTheDocument(field) ? FieldType.IDENTIFIER : FieldType.NOISE, sample.share(Trait.HAS_DIGIT) * 4);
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

    /** Where a few invoice numbers come twice and nothing else tells the rows apart, the list is of the invoices. */
    private boolean isOfTheDocument(TypeScores field) {
        FieldSample sample = field.sample();
        return sample.isInOneFile()
                && sample.variety() > 0.7
                && !field.isBeside(OF_PEOPLE, fields)
                && fields.stream()
                        .noneMatch(other -> namesEntity(other)
                                && other.sample().variety() > (field.isBeside(WHEREABOUTS, fields) ? 0.3 : 0.7))
                && sample.repeats();
    }

    /** A session, a batch or a file that is named in words, and differently in most rows, is what the rows are. */
    private void weighLoad(TypeScores field) {
        if (!field.name().meansOnly(Meaning.LOAD)) {
            return;
        }
        FieldSample sample = field.sample();
        boolean isInWords = sample.share(Trait.CODE)
                        + sample.share(Trait.NUMBER)
                        + sample.share(Trait.DATE)
                        + sample.share(Trait.FILE_NAME)
                < 0.3;
        boolean isOnlyName = fields.stream()
                .noneMatch(other -> other != field
                        && (OF_PEOPLE.contains(other.leader()) || namesEntity(other))
                        && other.sample().variety() >= sample.variety());
        if (isInWords
                && sample.share(Trait.FULL_NAME) < 0.5
                && sample.share(Trait.LONG) < 0.2
                && sample.variety() > 0.7
                && isOnlyName) {
            field.add(FieldType.NOISE, TypeScores.VETO);
        }
    }

    /** Free text under a header that says nothing is a remark, if another field already names the entity. */
    private void weighRemark(TypeScores field) {
        FieldSample sample = field.sample();
        boolean isFreeText = field.name().meanings().isEmpty()
                && (field.leader() == FieldType.PLAIN || field.leader() == FieldType.TITLE)
                && sample.share(Trait.WORDY) > 0.8
                && sample.share(Trait.PHRASE) > 0.3
                && !sample.hasFewValues();
        if (isFreeText && fields.stream().anyMatch(other -> outranks(other, sample))) {
            field.add(FieldType.NOISE, 6);
        }
    }

    /** A name is written with capitals where a jotting is not, or is headed as a name where the text never recurs. */
    private static boolean outranks(TypeScores name, FieldSample text) {
        boolean isBetterWritten =
                text.share(Trait.LOWER_CASE) > 0.9 && name.sample().share(Trait.LOWER_CASE) < 0.5;
        boolean isBetterHeaded = !name.name().meanings().isEmpty()
                && name.sample().variety() > 0.3
                && name.sample().variety() < text.variety()
                && text.variety() > 0.97;
        return namesEntity(name) && name.sample().sharesFileWith(text) && (isBetterWritten || isBetterHeaded);
    }

    private static boolean namesEntity(TypeScores field) {
        return (NAMING.contains(field.leader()) || field.name().meansOnly(Meaning.NAME))
                && !field.name().means(Meaning.AUTHORS, Meaning.VENUE, Meaning.IMPRINT, Meaning.BRAND);
    }

    /** An author is one of a work's facts, unless a list of authors stands beside it: then the rows are about the one. */
    private void weighAuthors(TypeScores field) {
        if (field.name().means(Meaning.AUTHORS)) {
            boolean isSingledOut =
                    field.sample().share(Trait.NAME_LIST) < 0.25 && field.isBeside(Set.of(FieldType.NAME_LIST), fields);
            field.add(FieldType.FULL_NAME, isSingledOut ? 4 : TypeScores.VETO);
        }
    }

    /** Beside one part of a name, the likeliest field is the other: {@code Nom} beside {@code Prénom}. */
    private void completeName(FieldType present, FieldType missing) {
        fields.stream()
                .filter(field -> asNamePart(field, missing) > 0.5 && field.leader() != present)
                .filter(field -> field.isBeside(Set.of(present), fields) && !field.isBeside(Set.of(missing), fields))
                .max(Comparator.comparingDouble(field -> asNamePart(field, missing)))
                .ifPresent(field -> field.add(missing, 4 * field.sample().share(Trait.ONE_WORD)));
    }

    private static double asNamePart(TypeScores field, FieldType part) {
        ColumnName name = field.name();
        double oneWord = field.sample().share(Trait.ONE_WORD);
        if (name.means(Meaning.NAME, Meaning.HOUSEHOLD)
                && name.meanings().size() <= 2
                && !name.means(Meaning.ORGANISATION, Meaning.BYSTANDER)) {
            return field.of(part) + 5 * oneWord;
        }
        boolean isFree = name.meanings().isEmpty() && field.of(field.leader()) < 4;
        return isFree ? field.of(part) + field.sample().variety() * oneWord : 0;
    }

    /** An address has a town, which is likeliest to be a nameless field of a word or two that often repeat. */
    private void completeAddress() {
        fields.stream()
                .filter(field -> field.name().meanings().isEmpty() && field.leader() == FieldType.PLAIN)
                .filter(field -> field.isBeside(Set.of(FieldType.ADDRESS), fields)
                        && !field.isBeside(Set.of(FieldType.PLACE), fields))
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
}
