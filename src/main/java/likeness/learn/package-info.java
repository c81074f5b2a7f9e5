/** Fits each kind of model with the genetic algorithm, and picks its threshold and how it links. */
@NullMarked
package likeness.learn;

import org.jspecify.annotations.NullMarked;
