package likeness.format.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.text.Wording;

/**
 * A table of a database, or the result of a query there.
 *
 * @param text the table's name, or the query
 */
public record DatabaseTable(DatabaseAddress address, boolean isQuery, String text) {
    private static final Pattern REFERENCE = Pattern.compile("(?s)(.*?)#(table|query)=(.*)");
    private static final Pattern FIRST_TABLE = Pattern.compile("(?i)\\bfrom\\s+(?:\"?\\w+\"?\\.)?\"?([\\p{L}\\w]+)");

    public static DatabaseTable named(DatabaseAddress address, String name) {
        return new DatabaseTable(address, false, name);
    }

    public static DatabaseTable queried(DatabaseAddress address, String query) {
        return new DatabaseTable(address, true, query);
    }

    /** The inverse of {@link #reference}. */
    static DatabaseTable parse(String reference) {
        Matcher parts = REFERENCE.matcher(reference);
        return parts.matches()
                ? new DatabaseTable(
                        new DatabaseAddress(parts.group(1)), parts.group(2).equals("query"), parts.group(3))
                : named(new DatabaseAddress(reference), "");
    }

    String reference() {
        return address.url() + (isQuery ? "#query=" : "#table=") + text;
    }

    public Origin origin() {
        return new Origin(reference());
    }

    public DatabaseTable at(DatabaseAddress other) {
        return new DatabaseTable(other, isQuery, text);
    }

    /** What exports call it as a source. A query goes by the first table that it reads. */
    public String name() {
        Matcher table = FIRST_TABLE.matcher(text);
        return !isQuery ? text : table.find() ? table.group(1) : "query";
    }

    /** With all of a query, for the user to judge. No run of blank lines can push a part of it out of sight. */
    public String inFull() {
        return address
                + (isQuery ? "\nQuery: " : "\nTable: ")
                + text.strip().replaceAll("\\s*[\\n\\r]\\s*", "\n").replaceAll("[\\h\\p{C}&&[^\\n]]+", " ");
    }

    /** "the table "people" of jdbc:...". */
    public String describe() {
        return (isQuery ? "the query " : "the table ") + Wording.quote(text) + " of " + address;
    }
}
