@NullMarked
package likeness.training.evidence;

import org.jspecify.annotations.NullMarked;
