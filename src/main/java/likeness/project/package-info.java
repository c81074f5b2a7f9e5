/** The project file: which data is open, the settings, the runs and each page's state. */
@NullMarked
package likeness.project;

import org.jspecify.annotations.NullMarked;
