/** Learns a decision list with the genetic algorithm, for pairs of profiles or the rows of any table. */
@NullMarked
package likeness.learn.rules;

import org.jspecify.annotations.NullMarked;
