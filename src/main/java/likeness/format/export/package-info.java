/** The tables that Likeness hands back: clusters, merged rows, pairs and training history. */
@NullMarked
package likeness.format.export;

import org.jspecify.annotations.NullMarked;
