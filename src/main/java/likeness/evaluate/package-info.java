/** How well scores and clusters agree with the truth. */
@NullMarked
package likeness.evaluate;

import org.jspecify.annotations.NullMarked;
