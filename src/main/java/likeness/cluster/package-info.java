/** From scored pairs to clusters. */
@NullMarked
package likeness.cluster;

import org.jspecify.annotations.NullMarked;
