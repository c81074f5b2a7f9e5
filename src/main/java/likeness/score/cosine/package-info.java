@NullMarked
package likeness.score.cosine;

import org.jspecify.annotations.NullMarked;
