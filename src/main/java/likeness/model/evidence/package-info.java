@NullMarked
package likeness.model.evidence;

import org.jspecify.annotations.NullMarked;
