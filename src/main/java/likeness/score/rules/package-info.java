/** Decision lists, which give a pair or a row the outcome of the first rule that fits it. */
@NullMarked
package likeness.score.rules;

import org.jspecify.annotations.NullMarked;
