/** A model applied to profiles: scores, clusters and confidence. */
@NullMarked
package likeness.match;

import org.jspecify.annotations.NullMarked;
