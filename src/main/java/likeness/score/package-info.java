/** What a model of any kind does: score pairs in batches, and explain a score. */
@NullMarked
package likeness.score;

import org.jspecify.annotations.NullMarked;
