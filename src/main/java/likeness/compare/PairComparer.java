package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Locale;
import java.util.function.IntPredicate;
import likeness.compare.types.Finding;
import likeness.pairs.Pair;
import likeness.store.FieldType;

/**
 * Compares two profiles field by field: {@link #moveTo} a pair, then step with {@link #nextField()} through the fields
 * that either has. It is quickest when pairs with the same left profile come together. One comparer serves one thread.
 */
public final class PairComparer {
    /** Only this many of a field's values are paired; the rest count through their words and trigrams alone. */
    private static final int MOST_VALUES = 12;

    private static final float SIMILAR_SPELLING = 0.75f;
    private static final float SIMILAR_TRIGRAMS = 0.6f;

    private final EncodedProfiles profiles;
    private final OverlapMeter meter;
    private final FindingMeter findings;
    private final StringSimilarity spelling = new StringSimilarity();
    private final ValueCursor left = new ValueCursor();
    private final ValueCursor right = new ValueCursor();
    private final ValueCursor leftValue = new ValueCursor();
    private final ValueCursor rightValue = new ValueCursor();
    private final ValueCursor other = new ValueCursor();
    private int leftProfile = -1;
    private int field;
    private boolean onBothSides;
    private boolean isEqual;

    @SuppressWarnings("UnusedVariable") // Keeps the reads from being optimised away.
    private int readAhead;

    public PairComparer(EncodedProfiles profiles) {
        this.profiles = profiles;
        this.meter = new OverlapMeter(profiles);
        this.findings = new FindingMeter(profiles.schema());
    }

    /** Moves to one of a list of {@link Pair}s that is walked in order. */
    public void moveTo(long[] pairs, int index) {
        readAhead += profiles.prefetch(pairs, index);
        moveTo(Pair.left(pairs[index]), Pair.right(pairs[index]));
    }

    public void moveTo(int a, int b) {
        left.moveTo(profiles, a);
        right.moveTo(profiles, b);
        if (a != leftProfile) {
            leftProfile = a;
            meter.setLeft(left);
        }
        meter.setRight(right);
        findings.setProfiles(left, right);
    }

    /** Moves to a profile from outside the list, on the left, and one of the list. */
    public void moveTo(EncodedQuery query, int profile) {
        left.moveTo(query);
        right.moveTo(profiles, profile);
        leftProfile = -1;
        meter.setLeft(left);
        meter.setRight(right);
        findings.setProfiles(left, right);
    }

    /** Moves to a pair as it would be with some of its fields only. */
    public void moveTo(long pair, IntPredicate hasField) {
        left.moveTo(profiles, Pair.left(pair));
        right.moveTo(profiles, Pair.right(pair));
        left.moveTo(left.only(hasField));
        right.moveTo(right.only(hasField));
        leftProfile = -1;
        meter.setLeft(left);
        meter.setRight(right);
        findings.setProfiles(left, right);
    }

    /** Moves to the next field that either profile has, if there is one, and to its best pairing of values. */
    public boolean nextField() {
        field = Math.min(left.field(), right.field());
        if (field == Integer.MAX_VALUE) {
            return false;
        }
        onBothSides = left.field() == right.field();
        if (!onBothSides) {
            (left.isAt(field) ? left : right).skipField();
            return true;
        }
        leftValue.moveTo(left);
        rightValue.moveTo(right);
        left.next();
        right.next();
        if (left.isAt(field) || right.isAt(field)) {
            pairBest();
        }
        isEqual = leftValue.isEqualTo(rightValue);
        if (!isEqual) {
            spelling.compare(leftValue, rightValue);
        }
        return true;
    }

    public int field() {
        return field;
    }

    /** Whether both profiles have the field. The methods that describe the field hold only if they do. */
    public boolean onBothSides() {
        return onBothSides;
    }

    public ValueCursor leftValue() {
        return leftValue;
    }

    public ValueCursor rightValue() {
        return rightValue;
    }

    public boolean isEqual() {
        return isEqual;
    }

    public boolean hasPlaceholder() {
        return leftValue.isPlaceholder() || rightValue.isPlaceholder();
    }

    /** Holds only if the values are not equal. */
    public StringSimilarity spelling() {
        return spelling;
    }

    public Overlaps overlaps() {
        return meter.under(field);
    }

    /** What the two share under any fields, which shows swapped and misplaced fields. */
    public Overlaps whole() {
        return meter.whole();
    }

    /** The hashes of the frequent words that only one of the two profiles has. */
    public IntArrayList loneWords() {
        return meter.loneWords();
    }

    /**
     * What the field's type finds between the two values, as a set of {@link Finding#bit()}s. There is nothing for
     * equal values, a plain field, a placeholder or a missing side. Each call works it out anew.
     */
    public long findings() {
        return hasFindings() ? findings.between(leftValue, rightValue) : 0;
    }

    /** The {@link #findings()} in words or, if there are none, the {@link #agreement()}. */
    public String describe() {
        String found = hasFindings() ? findings.describe(leftValue, rightValue) : "";
        return found.isEmpty() ? agreement().name().toLowerCase(Locale.ROOT) : found;
    }

    private boolean hasFindings() {
        return onBothSides && !isEqual && !hasPlaceholder() && profiles.schema().encodedType(field) != FieldType.PLAIN;
    }

    public Agreement agreement() {
        if (!onBothSides || hasPlaceholder()) {
            return Agreement.MISSING;
        }
        if (isEqual()) {
            return Agreement.SAME;
        }
        boolean isSimilar = spelling.editSimilarity() >= SIMILAR_SPELLING
                || overlaps().trigrams().cosine() >= SIMILAR_TRIGRAMS
                || overlaps().words().containment() == 1
                || (spelling.isPrefix() && !leftValue.isNumber());
        return isSimilar ? Agreement.SIMILAR : Agreement.DIFFERENT;
    }

    private void pairBest() {
        ValueCursor firstRight = new ValueCursor();
        firstRight.moveTo(rightValue);
        left.moveTo(leftValue);
        float best = -1;
        for (int i = 0; i < MOST_VALUES && left.isAt(field); i++, left.next()) {
            other.moveTo(firstRight);
            for (int j = 0; j < MOST_VALUES && other.isAt(field); j++, other.next()) {
                float merit = merit(left, other, best);
                if (merit > best) {
                    best = merit;
                    leftValue.moveTo(left);
                    rightValue.moveTo(other);
                }
            }
        }
        if (left.isAt(field)) {
            left.skipField();
        }
        if (right.isAt(field)) {
            right.skipField();
        }
    }

    /** Equal values come first, the rarest of them best; then the closest in spelling. */
    private float merit(ValueCursor a, ValueCursor b, float toBeat) {
        if (a.isPlaceholder() || b.isPlaceholder()) {
            return -0.5f;
        }
        if (a.isEqualTo(b)) {
            return 1f + a.idf();
        }
        if (toBeat > 1) {
            return 0;
        }
        spelling.compare(a, b);
        return spelling.editSimilarity();
    }
}
