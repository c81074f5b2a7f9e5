@NullMarked
package likeness.lab.statistics;

import org.jspecify.annotations.NullMarked;
