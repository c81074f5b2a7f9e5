/** What every page is built from: its frame, dialogs, widgets and number formats. */
@NullMarked
package likeness.ui.page;

import org.jspecify.annotations.NullMarked;
