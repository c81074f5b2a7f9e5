/** The sidebar: the open data, the settings, the threshold and the buttons that start a run. */
@NullMarked
package likeness.ui.sidebar;

import org.jspecify.annotations.NullMarked;
