/** What the pages share, as JavaFX properties, and the background jobs that call the engine. */
@NullMarked
package likeness.ui.state;

import org.jspecify.annotations.NullMarked;
