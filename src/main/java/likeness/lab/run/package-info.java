/** One training run: its model, its history and its metrics. */
@NullMarked
package likeness.lab.run;

import org.jspecify.annotations.NullMarked;
