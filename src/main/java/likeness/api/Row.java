package likeness.api;

/**
 * One row of the tables that were matched.
 *
 * @param table the position of its table among those that were given, from 0
 * @param index its position in that table, from 0; a file's header, titles and blank lines do not count
 * @param id its value in the id column or, if the table has none, its number from 1
 */
public record Row(int table, int index, String id) {}
