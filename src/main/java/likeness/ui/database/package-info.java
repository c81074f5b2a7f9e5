/** The dialogs that open a database's table, write one in the place of a file, and let a project connect. */
@NullMarked
package likeness.ui.database;

import org.jspecify.annotations.NullMarked;
