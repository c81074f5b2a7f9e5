/** Sweeps: training over a grid of settings and seeds, and ranking the results. */
@NullMarked
package likeness.lab.sweep;

import org.jspecify.annotations.NullMarked;
