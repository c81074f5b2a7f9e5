/** The paper's model, which scores a pair by the cosine similarity of its weighted fields. */
@NullMarked
package likeness.score.cosine;

import org.jspecify.annotations.NullMarked;
