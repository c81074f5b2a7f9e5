@NullMarked
package likeness.io;

import org.jspecify.annotations.NullMarked;
