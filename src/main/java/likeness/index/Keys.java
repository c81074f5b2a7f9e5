package likeness.index;

import it.unimi.dsi.fastutil.HashCommon;
import likeness.store.Dataset;

/**
 * The blocking keys of consecutive profiles, which are called rows here.
 *
 * @param start where each row's keys start; last, where they all end
 * @param weights from 0 to 255, before rarity is taken into account
 */
record Keys(int[] start, int[] hashes, byte[] weights) {
    int rows() {
        return start.length - 1;
    }

    int weight(int key) {
        return weights[key] & 0xFF;
    }

    /** A factor that makes up for the row's having many keys to share. */
    float lengthNorm(int row) {
        int total = 1;
        for (int key = start[row]; key < start[row + 1]; key++) {
            total += weight(key);
        }
        return (float) (1 / Math.sqrt(total));
    }

    /** Makes each key its block's own, so that look-alikes in other blocks neither are found nor crowd out the search. */
    void keepToBlocks(Dataset dataset, int firstProfile) {
        for (int row = 0; row < rows(); row++) {
            int salt = HashCommon.murmurHash3(dataset.blockOf(firstProfile + row));
            for (int key = start[row]; key < start[row + 1]; key++) {
                hashes[key] ^= salt;
            }
        }
    }
}
