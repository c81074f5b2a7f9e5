/** Matching from end to end: {@link likeness.match.Pipeline} takes a dataset to its scores and clusters. */
@NullMarked
package likeness.match;

import org.jspecify.annotations.NullMarked;
