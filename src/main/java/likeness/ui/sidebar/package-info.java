@NullMarked
package likeness.ui.sidebar;

import org.jspecify.annotations.NullMarked;
