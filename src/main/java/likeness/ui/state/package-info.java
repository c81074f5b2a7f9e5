@NullMarked
package likeness.ui.state;

import org.jspecify.annotations.NullMarked;
