package likeness.clustering;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import likeness.pairs.ScoredPairs;
import likeness.profile.DisjointSets;
import likeness.profile.Groups;
import likeness.work.Work;

/**
 * Joins, again and again, the two clusters with the highest mean score between them. Parts of the graph that only
 * negligible links connect can never join, so each is worked on alone.
 */
final class AverageLinkage {
    private static final double NEGLIGIBLE = 0.01;

    /** Two halves of one entity have at least this many links for each profile of the smaller. Fewer count as zeros. */
    private static final double LINKS_EXPECTED = 0.5;

    private static final int PARTS_PER_TASK = 8192;

    /** The pairs between two clusters, which are named by their index in the part. */
    private static final class Bundle {
        private int first;
        private int second;
        private double sum;
        private int count;

        /** The mean at which the bundle waits its turn. It is checked again then. */
        private double offered;
    }

    private record Offer(double mean, int order, Bundle bundle) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            return mean == other.mean ? Integer.compare(order, other.order) : Double.compare(other.mean, mean);
        }
    }

    private final ScoredPairs links;
    private final boolean absentIsZero;
    private final MergeGuard guard;
    private final Groups profilesOfPart;
    private final Groups linksOfPart;
    private final int[] indexInPart;

    AverageLinkage(int profiles, ScoredPairs links, boolean absentIsZero, MergeGuard guard) {
        this.links = links;
        this.absentIsZero = absentIsZero;
        this.guard = guard;
        DisjointSets parts = new DisjointSets(profiles);
        for (int profile = 0; profile < profiles; profile++) {
            parts.join(profile, guard.find(profile));
        }
        for (int link = 0; link < links.size(); link++) {
            if (links.score(link) >= NEGLIGIBLE) {
                parts.join(links.left(link), links.right(link));
            }
        }
        int[] partOf = parts.numbered();
        int[] partOfLink = new int[links.size()];
        for (int link = 0; link < partOfLink.length; link++) {
            int part = partOf[links.left(link)];
            partOfLink[link] = part == partOf[links.right(link)] ? part : -1;
        }
        profilesOfPart = Groups.of(partOf);
        linksOfPart = Groups.of(partOfLink);
        indexInPart = new int[profiles];
    }

    Merges merge(Work work) {
        Merges all = new Merges();
        work.mapRanges("Clustering", linksOfPart.count(), PARTS_PER_TASK, (from, to) -> {
                    Merges merges = new Merges();
                    for (int part = from; part < to; part++) {
                        if (linksOfPart.size(part) > 0) {
                            new Part(part).mergeInto(merges, work);
                        }
                    }
                    return merges;
                })
                .forEach(all::addAll);
        return all;
    }

    private final class Part {
        private final int[] profiles;
        private final int[] sizes;
        private final List<Int2ObjectMap<Bundle>> neighbours = new ArrayList<>();
        private final PriorityQueue<Offer> offers = new PriorityQueue<>();
        private final Deque<Offer> firstOffers;
        private int offered;

        Part(int part) {
            profiles = profilesOfPart.members(part);
            sizes = new int[profiles.length];
            for (int i = 0; i < profiles.length; i++) {
                indexInPart[profiles[i]] = i;
                sizes[indexInPart[guard.find(profiles[i])]]++;
                neighbours.add(new Int2ObjectOpenHashMap<>(2));
            }
            List<Bundle> bundles = new ArrayList<>();
            for (int i = 0; i < linksOfPart.size(part); i++) {
                int link = linksOfPart.member(part, i);
                int first = indexInPart[guard.find(links.left(link))];
                int second = indexInPart[guard.find(links.right(link))];
                if (first != second) {
                    Bundle bundle = between(first, second);
                    bundle.sum += links.score(link);
                    if (bundle.count++ == 0) {
                        bundles.add(bundle);
                    }
                }
            }
            // Most offers are made here, and a sorted list gives them up far faster than a heap.
            firstOffers = new ArrayDeque<>(bundles.stream()
                    .map(this::offerOf)
                    .filter(offer -> offer.mean() >= NEGLIGIBLE)
                    .sorted()
                    .toList());
        }

        void mergeInto(Merges merges, Work work) {
            double ceiling = 1;
            while (!(offers.isEmpty() && firstOffers.isEmpty()) && !work.isCancelled()) {
                Offer best = takeBest();
                Bundle bundle = best.bundle();
                if (bundle.count == 0 || bundle.offered != best.mean()) {
                    continue;
                }
                if (mean(bundle) < best.mean()) {
                    offer(bundle);
                } else if (guard.tryMerge(profiles[bundle.first], profiles[bundle.second])) {
                    // Rounding must not lift a merge above those that it builds on.
                    ceiling = Math.min(ceiling, best.mean());
                    merges.add(profiles[bundle.first], profiles[bundle.second], ceiling);
                    absorb(bundle);
                }
            }
            work.report("Clustering", 1);
        }

        private void absorb(Bundle joined) {
            boolean firstIsBusier = neighbours.get(joined.first).size()
                    >= neighbours.get(joined.second).size();
            int kept = firstIsBusier ? joined.first : joined.second;
            int gone = firstIsBusier ? joined.second : joined.first;
            sizes[kept] += sizes[gone];
            for (Bundle old : neighbours.get(gone).values()) {
                int other = old.first == gone ? old.second : old.first;
                neighbours.get(other).remove(gone);
                if (other == kept) {
                    old.count = 0;
                } else {
                    handOver(old, kept, other);
                }
            }
            neighbours.get(gone).clear();
        }

        /** Of two bundles to the same cluster, the one that waits further ahead takes in the other. */
        private void handOver(Bundle old, int kept, int other) {
            Bundle own = neighbours.get(kept).get(other);
            Bundle heir = own == null || old.offered > own.offered ? old : own;
            if (own != null) {
                Bundle spent = heir == old ? own : old;
                heir.sum += spent.sum;
                heir.count += spent.count;
                spent.count = 0;
            }
            if (heir == old) {
                connect(heir, kept, other);
            }
            if (mean(heir) > heir.offered) {
                offer(heir);
            }
        }

        private Offer takeBest() {
            boolean isFirstBest = offers.isEmpty()
                    || (!firstOffers.isEmpty() && firstOffers.element().compareTo(offers.element()) < 0);
            return isFirstBest ? firstOffers.remove() : offers.remove();
        }

        private Bundle between(int first, int second) {
            Bundle bundle = neighbours.get(first).get(second);
            return bundle == null ? connect(new Bundle(), first, second) : bundle;
        }

        private Bundle connect(Bundle bundle, int first, int second) {
            bundle.first = first;
            bundle.second = second;
            neighbours.get(first).put(second, bundle);
            neighbours.get(second).put(first, bundle);
            return bundle;
        }

        private void offer(Bundle bundle) {
            Offer offer = offerOf(bundle);
            if (offer.mean() >= NEGLIGIBLE) {
                offers.add(offer);
            }
        }

        private Offer offerOf(Bundle bundle) {
            bundle.offered = mean(bundle);
            return new Offer(bundle.offered, offered++, bundle);
        }

        private double mean(Bundle bundle) {
            int first = sizes[bundle.first];
            int second = sizes[bundle.second];
            return bundle.sum
                    / (absentIsZero
                            ? (double) first * second
                            : Math.max(bundle.count, LINKS_EXPECTED * Math.min(first, second)));
        }
    }
}
