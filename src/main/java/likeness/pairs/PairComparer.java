package likeness.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;
import likeness.profile.Pair;

/**
 * Compares two profiles label by label: {@link #moveTo} a pair, then step with {@link #nextLabel()} through the labels
 * that either has. It is quickest when pairs with the same left profile come together. One comparer serves one thread.
 */
public final class PairComparer {
    /** Of a label with more values than this on one side, the rest count through their words and trigrams alone. */
    private static final int MOST_VALUES = 12;

    private static final int AHEAD = 32;
    private static final float SIMILAR_SPELLING = 0.75f;
    private static final float SIMILAR_TRIGRAMS = 0.6f;

    private final PreparedProfiles profiles;
    private final OverlapMeter meter;
    private final Spelling spelling = new Spelling();
    private final ValueCursor left = new ValueCursor();
    private final ValueCursor right = new ValueCursor();
    private final ValueCursor leftValue = new ValueCursor();
    private final ValueCursor rightValue = new ValueCursor();
    private final ValueCursor other = new ValueCursor();
    private int leftProfile = -1;
    private int label;
    private boolean onBothSides;

    @SuppressWarnings("UnusedVariable") // Keeps the reads from being optimised away.
    private int readAhead;

    public PairComparer(PreparedProfiles profiles) {
        this.profiles = profiles;
        this.meter = new OverlapMeter(profiles);
    }

    /**
     * Moves to one of a list of {@link Pair}s that is walked in order. Now and then it reads a little of the next few
     * profiles, in loops whose reads do not wait for each other, which brings them into the cache.
     */
    public void moveTo(long[] pairs, int index) {
        if (index % AHEAD == 0) {
            int end = Math.min(pairs.length, index + AHEAD);
            for (int i = index; i < end; i++) {
                readAhead += profiles.blockOf(Pair.right(pairs[i]))
                        .starts()[2 * (Pair.right(pairs[i]) % PreparedProfiles.BLOCK_ROWS)];
            }
            for (int i = index; i < end; i++) {
                readAhead += profiles.blockOf(Pair.right(pairs[i]))
                        .touch(Pair.right(pairs[i]) % PreparedProfiles.BLOCK_ROWS);
            }
        }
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
    }

    /** Moves to a pair as it would be with some of its labels only. */
    public void moveTo(long pair, IntPredicate hasLabel) {
        left.moveTo(profiles, Pair.left(pair));
        right.moveTo(profiles, Pair.right(pair));
        left.moveTo(left.only(hasLabel));
        right.moveTo(right.only(hasLabel));
        leftProfile = -1;
        meter.setLeft(left);
        meter.setRight(right);
    }

    /** Moves to the next label that either profile has, if there is one, and to its best pairing of values. */
    public boolean nextLabel() {
        label = Math.min(left.label(), right.label());
        if (label == Integer.MAX_VALUE) {
            return false;
        }
        onBothSides = left.label() == right.label();
        if (!onBothSides) {
            (left.isAt(label) ? left : right).skipLabel();
            return true;
        }
        leftValue.moveTo(left);
        rightValue.moveTo(right);
        left.next();
        right.next();
        if (left.isAt(label) || right.isAt(label)) {
            pairBest();
        }
        if (!isEqual()) {
            spelling.compare(leftValue, rightValue);
        }
        return true;
    }

    public int label() {
        return label;
    }

    /** Whether both profiles have the label. What follows, but for {@link #whole()}, holds only if they do. */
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
        return leftValue.hash() == rightValue.hash();
    }

    public boolean hasPlaceholder() {
        return leftValue.isPlaceholder() || rightValue.isPlaceholder();
    }

    /** Holds only if the values are not equal. */
    public Spelling spelling() {
        return spelling;
    }

    public Overlaps overlaps() {
        return meter.under(label);
    }

    /** What the two share under any labels, which shows swapped and misplaced fields. */
    public Overlaps whole() {
        return meter.whole();
    }

    /** The hashes of the frequent words that only one of the two profiles has. */
    public IntArrayList loneWords() {
        return meter.loneWords();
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
        for (int i = 0; i < MOST_VALUES && left.isAt(label); i++, left.next()) {
            other.moveTo(firstRight);
            for (int j = 0; j < MOST_VALUES && other.isAt(label); j++, other.next()) {
                float merit = merit(left, other, best);
                if (merit > best) {
                    best = merit;
                    leftValue.moveTo(left);
                    rightValue.moveTo(other);
                }
            }
        }
        if (left.isAt(label)) {
            left.skipLabel();
        }
        if (right.isAt(label)) {
            right.skipLabel();
        }
    }

    /** Equal values come first, the rarest of them best; then the closest in spelling. */
    private float merit(ValueCursor a, ValueCursor b, float toBeat) {
        if (a.isPlaceholder() || b.isPlaceholder()) {
            return -0.5f;
        }
        if (a.hash() == b.hash()) {
            return 1f + a.rarity();
        }
        if (toBeat > 1) {
            return 0;
        }
        spelling.compare(a, b);
        return spelling.editSimilarity();
    }
}
