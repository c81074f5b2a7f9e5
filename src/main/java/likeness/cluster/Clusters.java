package likeness.cluster;

import likeness.pairs.Groups;

/**
 * Every profile in exactly one cluster, numbered from 0. A profile with no match is a cluster of its own.
 *
 * @param clusterOf never changed
 */
public record Clusters(int[] clusterOf, Groups members) {
    public static Clusters of(int[] clusterOf) {
        return new Clusters(clusterOf, Groups.of(clusterOf));
    }

    public int count() {
        return members.count();
    }

    public int of(int profile) {
        return clusterOf[profile];
    }

    public boolean together(int a, int b) {
        return clusterOf[a] == clusterOf[b];
    }
}
