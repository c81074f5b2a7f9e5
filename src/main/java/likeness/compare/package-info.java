/** Profiles encoded for comparing, and the measures of how alike two values are. */
@NullMarked
package likeness.compare;

import org.jspecify.annotations.NullMarked;
