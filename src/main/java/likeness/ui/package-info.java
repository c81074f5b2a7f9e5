@NullMarked
package likeness.ui;

import org.jspecify.annotations.NullMarked;
