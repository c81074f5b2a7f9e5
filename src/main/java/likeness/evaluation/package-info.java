/** How well scores and clusters agree with the truth. */
@NullMarked
package likeness.evaluation;

import org.jspecify.annotations.NullMarked;
