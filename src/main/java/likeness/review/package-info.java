/** Active learning: which pairs to ask about, who answers, and retraining on the answers. */
@NullMarked
package likeness.review;

import org.jspecify.annotations.NullMarked;
