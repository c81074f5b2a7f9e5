/** Lists of pairs of profiles, and the search for the pairs worth comparing. */
@NullMarked
package likeness.pairs;

import org.jspecify.annotations.NullMarked;
