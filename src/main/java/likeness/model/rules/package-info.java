@NullMarked
package likeness.model.rules;

import org.jspecify.annotations.NullMarked;
