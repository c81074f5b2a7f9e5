@NullMarked
package likeness.score.rules;

import org.jspecify.annotations.NullMarked;
