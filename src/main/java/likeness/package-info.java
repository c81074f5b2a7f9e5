@NullMarked
package likeness;

import org.jspecify.annotations.NullMarked;
