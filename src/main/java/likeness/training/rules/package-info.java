@NullMarked
package likeness.training.rules;

import org.jspecify.annotations.NullMarked;
