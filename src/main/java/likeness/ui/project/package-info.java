/** The open project: opening files, and starting, saving and recovering it. */
@NullMarked
package likeness.ui.project;

import org.jspecify.annotations.NullMarked;
