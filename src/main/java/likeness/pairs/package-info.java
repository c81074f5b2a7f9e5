/** Pairs and groups of numbered items, on primitive arrays. */
@NullMarked
package likeness.pairs;

import org.jspecify.annotations.NullMarked;
