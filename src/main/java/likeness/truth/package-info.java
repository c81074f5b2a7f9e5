/** What is known about which profiles match. */
@NullMarked
package likeness.truth;

import org.jspecify.annotations.NullMarked;
