package likeness.format.data;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.pairs.Pair;
import likeness.schema.ColumnName;
import likeness.schema.Meaning;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.store.Profile;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/**
 * A field whose values are equal for the matching pairs and for no others, as an entity's number is.
 *
 * @param isAnswer whether it also looks like such a number; a clean phone number or e-mail address may be as exact
 */
record Leakage(String field, boolean isAnswer) {
    private static final double NEARLY_ALL = 0.98;
    private static final int FEWEST_MATCHES = 3;
    private static final int MATCHES_BEYOND_CHANCE = 20;
    private static final int MATCHES_TRIED = 500;
    private static final Pattern ANSWER_NAME =
            Pattern.compile(".*(entity|cluster|class|group|truth|true|gold|master|canonical|dup|match).*");

    private static final Pattern CODE = Pattern.compile("[\\p{L}_#:-]*\\d[\\w.:-]*");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** How two values are compared: whole, or by their first number, as in rec-12-org and rec-12-dup-0. */
    private enum Key {
        VALUE,
        FIRST_NUMBER;

        String of(String value) {
            if (this == VALUE) {
                return value;
            }
            java.util.regex.Matcher number = NUMBER.matcher(value);
            return CODE.matcher(value).matches() && number.find() ? number.group() : "";
        }
    }

    static List<Leakage> in(LabelledData data, Work work) {
        if (data.truth().matches() == data.truth().known()) {
            // With no different pair, nothing shows that a value is equal for matches alone.
            return List.of();
        }
        long[] tried = someMatches(data.truth());
        List<Profile[]> pairs = Arrays.stream(tried)
                .mapToObj(pair -> new Profile[] {
                    data.dataset().profile(Pair.left(pair)), data.dataset().profile(Pair.right(pair))
                })
                .toList();
        List<String> exact = data.dataset().fields().stream()
                .filter(field -> tried.length >= FEWEST_MATCHES
                        && Arrays.stream(Key.values())
                                .anyMatch(
                                        key -> holdsFor(pairs, field, key) && holdsForNoOthers(data, field, key, work)))
                .toList();
        // Where several fields are exact, the data is simply clean.
        boolean standsOut = exact.size() == 1 && tried.length >= MATCHES_BEYOND_CHANCE;
        List<Leakage> found = new ArrayList<>();
        for (String field : exact) {
            String name = Columns.key(field);
            boolean isOwn = Roles.isPersonal(field)
                    || ColumnName.of(field)
                            .means(
                                    Meaning.PHONE,
                                    Meaning.FAX,
                                    Meaning.POSTCODE,
                                    Meaning.DATE,
                                    Meaning.BIRTH,
                                    Meaning.PUBLICATION_NUMBER,
                                    Meaning.PRODUCT_CODE);
            boolean holdsCodes = pairs.stream()
                    .flatMap(pair -> pair[0].values(field).stream())
                    .allMatch(CODE.asMatchPredicate());
            boolean isAnswer = ANSWER_NAME.matcher(name).matches()
                    || (holdsCodes && !isOwn && (standsOut || Roles.isIdLike(field)));
            if (isAnswer || standsOut) {
                found.add(new Leakage(field, isAnswer));
            }
        }
        return found;
    }

    /** The warning for a field that is still compared. */
    String caution() {
        return "The column " + Wording.quote(field) + " is equal for the matching pairs and for no others. "
                + "If it was made from the truth, ignore it, or the figures will be too good.";
    }

    /** The warning for a field that is now ignored. */
    String removal() {
        return "The column " + Wording.quote(field) + " gives the answer away, so it is ignored. "
                + "Name it as a fact if new data will have it too.";
    }

    private static long[] someMatches(Truth truth) {
        long[] matches = truth instanceof Entities entities
                ? IntStream.range(0, entities.members().count())
                        .boxed()
                        .flatMapToLong(entity -> IntStream.range(
                                        1, entities.members().size(entity))
                                .mapToLong(i -> Pair.of(
                                        entities.members().member(entity, i - 1),
                                        entities.members().member(entity, i))))
                        .toArray()
                : Arrays.stream(((LabelledPairs) truth).pairs())
                        .filter(pair -> truth.answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME)
                        .toArray();
        return IntStream.iterate(0, at -> at < matches.length, at -> at + 1 + matches.length / MATCHES_TRIED)
                .mapToLong(at -> matches[at])
                .toArray();
    }

    private static boolean holdsFor(List<Profile[]> matches, String field, Key key) {
        long equal = matches.stream()
                .map(pair -> List.of(
                        key.of(String.join(" ", pair[0].values(field)).strip()),
                        key.of(String.join(" ", pair[1].values(field)).strip())))
                .filter(keys -> !keys.get(0).isEmpty() && keys.get(0).equals(keys.get(1)))
                .count();
        return equal >= NEARLY_ALL * matches.size();
    }

    /** Whether nearly all labelled pairs that have the same key are matches. */
    private static boolean holdsForNoOthers(LabelledData data, String field, Key key, Work work) {
        Dataset dataset = data.dataset();
        int index = dataset.fieldIndex(field);
        Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
        int[] keyOf = new int[dataset.size()];
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        for (int profile = 0; profile < keyOf.length && !work.isCancelled(); profile++) {
            keyOf[profile] = Entities.NONE;
            for (cursor.moveTo(profile); cursor.next(); ) {
                String text = cursor.field() == index ? key.of(cursor.written().strip()) : "";
                if (!text.isEmpty()) {
                    keyOf[profile] = numbers.computeIfAbsent(text, unused -> numbers.size());
                }
            }
        }
        Truth truth = data.truth();
        long different = 0;
        if (truth instanceof LabelledPairs listed) {
            Entities byKey = new Entities(keyOf);
            different = Arrays.stream(listed.pairs())
                    .filter(pair -> byKey.answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME
                            && truth.answer(Pair.left(pair), Pair.right(pair)) == Answer.DIFFERENT)
                    .count();
            // A few listed pairs all differ in a common value by chance, so the value has to be rare too.
            different += Math.max(0, byKey.matches() - Math.max(truth.known(), dataset.size()) * MATCHES_BEYOND_CHANCE);
        } else if (truth instanceof Entities entities) {
            Int2IntOpenHashMap withKey = new Int2IntOpenHashMap();
            Long2IntOpenHashMap withBoth = new Long2IntOpenHashMap();
            for (int profile = 0; profile < keyOf.length; profile++) {
                if (keyOf[profile] != Entities.NONE && entities.entityOf(profile) != Entities.NONE) {
                    long both = (long) keyOf[profile] << Integer.SIZE | entities.entityOf(profile);
                    different += withKey.addTo(keyOf[profile], 1) - withBoth.addTo(both, 1);
                }
            }
        }
        return different <= (1 - NEARLY_ALL) * truth.matches();
    }
}
