@NullMarked
package likeness.learn.rules;

import org.jspecify.annotations.NullMarked;
