/** Experiments: runs, sweeps and their statistics. */
@NullMarked
package likeness.lab;

import org.jspecify.annotations.NullMarked;
