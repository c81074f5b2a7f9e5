/** From scored pairs to clusters. */
@NullMarked
package likeness.clustering;

import org.jspecify.annotations.NullMarked;
