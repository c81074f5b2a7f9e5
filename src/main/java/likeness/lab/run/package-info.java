@NullMarked
package likeness.lab.run;

import org.jspecify.annotations.NullMarked;
