@NullMarked
package likeness.learn.evidence;

import org.jspecify.annotations.NullMarked;
