package likeness.cluster;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntConsumer;
import likeness.pairs.DisjointSets;
import likeness.pairs.Groups;
import likeness.pairs.ScoredPairs;
import likeness.work.Work;

/**
 * Agglomerative clustering by average linkage (UPGMA): joins, again and again, the two clusters with the highest mean
 * score between them. Clusters that only negligible links connect can never join, so the graph's connected components
 * are dealt out to batches, which run in parallel.
 */
final class AverageLinkage {
    private static final double NEGLIGIBLE = 0.01;

    /**
     * Where most pairs were never compared, two halves of one entity still have this many links for each profile of the
     * smaller half. If they have fewer, the missing ones count as scoring 0.
     */
    private static final double LINKS_EXPECTED = 0.5;

    private static final int COMPONENTS_PER_BATCH = 2048;

    /** A possible merge in the queue, best first. It is stale if the bundle has been offered again since. */
    private record Offer(double mean, int bundle) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            return mean == other.mean ? Integer.compare(bundle, other.bundle) : Double.compare(other.mean, mean);
        }
    }

    private final ScoredPairs links;
    private final boolean absentIsZero;
    private final MergeGuard guard;
    private final Groups profilesOfBatch;
    private final Groups linksOfBatch;

    /** The number, within its batch, of the cluster that each profile starts in. */
    private final int[] clusterOf;

    AverageLinkage(int profiles, ScoredPairs links, boolean absentIsZero, MergeGuard guard) {
        this.links = links;
        this.absentIsZero = absentIsZero;
        this.guard = guard;
        int[] componentOf = components(profiles);
        int[] batchOfLink = new int[links.size()];
        for (int link = 0; link < batchOfLink.length; link++) {
            int component = componentOf[links.left(link)];
            batchOfLink[link] = component == componentOf[links.right(link)] ? component / COMPONENTS_PER_BATCH : -1;
        }
        linksOfBatch = Groups.of(batchOfLink);
        Arrays.setAll(componentOf, profile -> componentOf[profile] / COMPONENTS_PER_BATCH);
        profilesOfBatch = Groups.of(componentOf);
        clusterOf = new int[profiles];
    }

    Merges merge(Work work) {
        Merges all = new Merges();
        work.map("Clustering", linksOfBatch.count(), batch -> new Batch(batch).merge(work))
                .forEach(all::addAll);
        return all;
    }

    private int[] components(int profiles) {
        DisjointSets components = new DisjointSets(profiles);
        for (int profile = 0; profile < profiles; profile++) {
            components.join(profile, guard.find(profile));
        }
        for (int link = 0; link < links.size(); link++) {
            if (links.score(link) >= NEGLIGIBLE) {
                components.join(links.left(link), links.right(link));
            }
        }
        return components.numbered();
    }

    private final class Batch {
        private final int[] profiles;
        private final int[] sizes;
        private final Bundles bundles;

        /**
         * The mean at which each bundle was last queued. It may have fallen since, so it is checked when its turn
         * comes.
         */
        private final double[] offered;

        private final PriorityQueue<Offer> laterOffers = new PriorityQueue<>();
        private final IntConsumer offerIfRisen = this::offerIfRisen;
        private final Merges merges = new Merges();
        private double ceiling = 1;

        Batch(int batch) {
            profiles = profilesOfBatch.members(batch);
            sizes = new int[profiles.length];
            for (int i = 0; i < profiles.length; i++) {
                int first = guard.find(profiles[i]);
                clusterOf[profiles[i]] = first == profiles[i] ? i : clusterOf[first];
                sizes[clusterOf[profiles[i]]]++;
            }
            bundles = new Bundles(profiles.length, linksOfBatch.size(batch));
            for (int link : linksOfBatch.members(batch)) {
                addLink(link);
            }
            offered = new double[bundles.size()];
            Arrays.setAll(offered, this::mean);
        }

        /** Most offers are known at the start, and sorting those is far faster than a heap. Later ones use the heap. */
        Merges merge(Work work) {
            double[] firstOffers = offered.clone();
            for (int bundle : ScoredPairs.highestFirst(firstOffers)) {
                if (firstOffers[bundle] < NEGLIGIBLE || work.isCancelled()) {
                    break;
                }
                takeLaterOffers(firstOffers[bundle]);
                take(bundle, firstOffers[bundle]);
            }
            work.report("Clustering", 1);
            takeLaterOffers(0);
            return merges;
        }

        private void addLink(int link) {
            int first = clusterOf[links.left(link)];
            int second = clusterOf[links.right(link)];
            if (first != second) {
                bundles.addLink(first, second, links.score(link));
            }
        }

        private void takeLaterOffers(double above) {
            while (!laterOffers.isEmpty() && laterOffers.element().mean() > above) {
                Offer best = laterOffers.remove();
                take(best.bundle(), best.mean());
            }
        }

        private void take(int bundle, double mean) {
            if (bundles.count(bundle) == 0 || offered[bundle] != mean) {
                return;
            }
            int kept = bundles.busier(bundle);
            int gone = bundles.first(bundle) + bundles.second(bundle) - kept;
            if (mean(bundle) < mean) {
                offer(bundle);
            } else if (guard.tryMerge(profiles[kept], profiles[gone])) {
                // Keeps the dendrogram monotonic: no merge scores higher than those that it builds on.
                ceiling = Math.min(ceiling, mean);
                merges.add(profiles[kept], profiles[gone], ceiling);
                sizes[kept] += sizes[gone];
                bundles.merge(gone, kept, offered, offerIfRisen);
            }
        }

        private void offerIfRisen(int bundle) {
            if (mean(bundle) > offered[bundle]) {
                offer(bundle);
            }
        }

        private void offer(int bundle) {
            offered[bundle] = mean(bundle);
            if (offered[bundle] >= NEGLIGIBLE) {
                laterOffers.add(new Offer(offered[bundle], bundle));
            }
        }

        private double mean(int bundle) {
            int first = sizes[bundles.first(bundle)];
            int second = sizes[bundles.second(bundle)];
            return bundles.sum(bundle)
                    / (absentIsZero
                            ? (double) first * second
                            : Math.max(bundles.count(bundle), LINKS_EXPECTED * Math.min(first, second)));
        }
    }
}
