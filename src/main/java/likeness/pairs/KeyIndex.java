package likeness.pairs;

import java.util.Arrays;
import java.util.List;
import likeness.work.Scratch;
import likeness.work.Work;

/** The profiles under each key, in ascending order. Keys that share a slot share a list, which only adds look-alikes. */
final class KeyIndex {
    private static final String STAGE = "Indexing profiles";

    private final List<KeyMaker.Keys> keys;
    private final Counts table;
    private final int[] start;
    private final int[] members;

    KeyIndex(PreparedProfiles profiles, SearchEffort effort, Work work) {
        Scratch<KeyMaker> makers = new Scratch<>(() -> new KeyMaker(profiles, effort));
        keys = work.mapRanges(
                STAGE,
                profiles.size(),
                PreparedProfiles.BLOCK_ROWS,
                (from, to) -> makers.apply(maker -> maker.make(from, to)));
        int total = Math.toIntExact(
                keys.stream().mapToLong(block -> block.hashes().length).sum());
        table = new Counts(2L * total);
        start = table.slots();
        members = new int[total];
        for (KeyMaker.Keys block : keys) {
            work.report(STAGE, 1);
            count(block);
        }
        Arrays.parallelPrefix(start, Integer::sum);
        for (int block = keys.size() - 1; block >= 0; block--) {
            work.report(STAGE, 1);
            file(keys.get(block), block * PreparedProfiles.BLOCK_ROWS);
        }
    }

    KeyMaker.Keys keysOfBlock(int block) {
        return keys.get(block);
    }

    /** Where the key's profiles start in {@link #members()}. */
    int start(int hash) {
        return start[table.slot(hash)];
    }

    int end(int hash) {
        int next = table.slot(hash) + 1;
        return next < start.length ? start[next] : members.length;
    }

    int[] members() {
        return members;
    }

    private void count(KeyMaker.Keys block) {
        for (int hash : block.hashes()) {
            table.add(hash);
        }
    }

    private void file(KeyMaker.Keys block, int firstProfile) {
        int row = block.start().length - 2;
        for (int key = block.hashes().length - 1; key >= 0; key--) {
            while (block.start()[row] > key) {
                row--;
            }
            members[--start[table.slot(block.hashes()[key])]] = firstProfile + row;
        }
    }
}
