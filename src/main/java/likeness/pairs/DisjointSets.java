package likeness.pairs;

/** Union-find with path halving: sets of numbered items that only ever join. A set is named by its lowest item. */
public final class DisjointSets {
    private final int[] parent;

    public DisjointSets(int size) {
        parent = new int[size];
        for (int item = 0; item < size; item++) {
            parent[item] = item;
        }
    }

    public int find(int item) {
        int at = item;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** Joins the two items' sets, and tells whether they were apart. */
    public boolean join(int a, int b) {
        int first = find(a);
        int second = find(b);
        parent[Math.max(first, second)] = Math.min(first, second);
        return first != second;
    }

    /** Each item's set, numbered from 0 in the order of the sets' lowest items. */
    public int[] numbered() {
        int[] numbers = new int[parent.length];
        int count = 0;
        for (int item = 0; item < parent.length; item++) {
            int root = find(item);
            numbers[item] = root == item ? count++ : numbers[root];
        }
        return numbers;
    }
}
