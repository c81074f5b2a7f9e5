/** The window: its menus, tabs and status line, around the pages. */
@NullMarked
package likeness.ui;

import org.jspecify.annotations.NullMarked;
