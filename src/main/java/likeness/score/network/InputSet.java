package likeness.score.network;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** What a {@link Network} is given: a set of members, each with its own sparse inputs. A buffer, filled again and again. */
public final class InputSet {
    int[] inputs = new int[0];
    float[] values = new float[0];

    /** For each member: its number, and then where its inputs end. */
    private int[] members = new int[0];

    private int memberCount;
    private int size;

    /** Empties the set, and makes room for this many inputs. */
    public void clear(int capacity) {
        inputs = IntArrays.grow(inputs, capacity);
        values = FloatArrays.grow(values, capacity);
        memberCount = 0;
        size = 0;
    }

    public void add(int input, float value) {
        inputs[size] = input;
        values[size++] = value;
    }

    /** Gives the inputs added since the last member to this one. */
    public void endMember(int member) {
        members = IntArrays.grow(members, 2 * memberCount + 2);
        members[2 * memberCount] = member;
        members[2 * memberCount++ + 1] = size;
    }

    public int members() {
        return memberCount;
    }

    public int member(int index) {
        return members[2 * index];
    }

    /** The value of one input of the member at the index, or 0. */
    public float value(int index, int input) {
        for (int i = start(index); i < end(index); i++) {
            if (inputs[i] == input) {
                return values[i];
            }
        }
        return 0;
    }

    public InputSet copy() {
        InputSet copy = new InputSet();
        copy.inputs = Arrays.copyOf(inputs, size);
        copy.values = Arrays.copyOf(values, size);
        copy.members = Arrays.copyOf(members, 2 * memberCount);
        copy.memberCount = memberCount;
        copy.size = size;
        return copy;
    }

    int start(int index) {
        return index == 0 ? 0 : end(index - 1);
    }

    int end(int index) {
        return members[2 * index + 1];
    }
}
