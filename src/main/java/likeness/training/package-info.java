/** Fits each kind of model with the genetic algorithm, and picks its threshold and how it links. */
@NullMarked
package likeness.training;

import org.jspecify.annotations.NullMarked;
