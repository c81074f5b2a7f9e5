@NullMarked
package likeness.ui.training;

import org.jspecify.annotations.NullMarked;
