/** The Sweep page: a plan, its runs as they finish, and the verdict. */
@NullMarked
package likeness.ui.sweep;

import org.jspecify.annotations.NullMarked;
