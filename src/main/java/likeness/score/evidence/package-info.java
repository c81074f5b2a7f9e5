@NullMarked
package likeness.score.evidence;

import org.jspecify.annotations.NullMarked;
