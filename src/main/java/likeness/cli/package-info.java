@NullMarked
package likeness.cli;

import org.jspecify.annotations.NullMarked;
