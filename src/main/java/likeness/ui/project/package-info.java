/** The project that is open: starting, saving, reopening and recovering it. It needs no window. */
@NullMarked
package likeness.ui.project;

import org.jspecify.annotations.NullMarked;
