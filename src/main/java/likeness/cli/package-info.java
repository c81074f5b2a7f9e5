/** The commands: each parses its flags, calls the engine and prints. */
@NullMarked
package likeness.cli;

import org.jspecify.annotations.NullMarked;
