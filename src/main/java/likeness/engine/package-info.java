/** The whole jobs that the window, the commands and the library share. Start at {@link likeness.engine.Engine}. */
@NullMarked
package likeness.engine;

import org.jspecify.annotations.NullMarked;
