/** Keys, and the search for the pairs that are worth comparing. */
@NullMarked
package likeness.index;

import org.jspecify.annotations.NullMarked;
