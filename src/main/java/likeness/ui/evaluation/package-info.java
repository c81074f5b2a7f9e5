@NullMarked
package likeness.ui.evaluation;

import org.jspecify.annotations.NullMarked;
