@NullMarked
package likeness.lab.sweep;

import org.jspecify.annotations.NullMarked;
