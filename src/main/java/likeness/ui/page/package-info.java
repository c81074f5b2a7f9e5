@NullMarked
package likeness.ui.page;

import org.jspecify.annotations.NullMarked;
