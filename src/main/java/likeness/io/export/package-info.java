@NullMarked
package likeness.io.export;

import org.jspecify.annotations.NullMarked;
