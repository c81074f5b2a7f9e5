package likeness.format.table;

import java.util.List;
import java.util.regex.Pattern;
import likeness.work.InputException;

/** Text that holds records but no delimited table, and would pass for a column or two of nonsense. */
final class OtherForms {
    private static final int LINES_SEEN = 40;
    private static final String AS_CSV = ". Export it as CSV";

    private record Form(Pattern sign, String what) {
        Form(String sign, String what) {
            this(Pattern.compile(sign), what);
        }
    }

    /** Each is known by its first lines. */
    private static final List<Form> FORMS = List.of(
            new Form("(?m)^TY  - \\w+\\s*^[A-Z]\\w  -", "a RIS bibliography" + AS_CSV),
            new Form("(?mi)^\\h*@[a-z]+\\h*\\{[^,\\n]*,\\s*[-\\w]+\\h*=", "a BibTeX bibliography" + AS_CSV),
            new Form("\\Aversion https://git-lfs", "only Git LFS's pointer to the data. Fetch that with git lfs pull"),
            new Form("\\APMID- \\d", "a MEDLINE bibliography" + AS_CSV),
            new Form("\\A%0 \\w", "an EndNote bibliography" + AS_CSV),
            new Form("(?i)\\ABEGIN:VCARD", "a file of vCards" + AS_CSV),
            new Form("(?mi)^dn::? .*\\s*^objectclass: ", "an LDIF directory" + AS_CSV),
            new Form(
                    "(?i)\\A<(!doctype html|html|table|meta)\\b",
                    "a web page. Open it in a spreadsheet, and save it as .xlsx or CSV"),
            new Form("\\A<(\\?xml|[\\w:]+( [^<>]*)?>\\s*<)", "XML. Export the data as CSV, .xlsx or JSON"),
            new Form("(?m)^(CREATE TABLE|INSERT INTO) ", "an SQL script. Load it into a database first"));

    private static final Pattern GAP = Pattern.compile("\\S  +\\S");
    private static final Pattern SEPARATOR = Pattern.compile("[\\t;|,]");

    private OtherForms() {}

    /** Refuses such text by the name of its form. */
    static void check(String file, String head) {
        List<String> lines =
                head.lines().filter(line -> !line.isBlank()).limit(LINES_SEEN).toList();
        String start = String.join("\n", lines).strip();
        for (Form form : FORMS) {
            if (form.sign().matcher(start).find()) {
                throw new InputException(file + " is " + form.what() + ".");
            }
        }
        if (isAlignedBySpaces(lines)) {
            throw new InputException(
                    file + " has its columns aligned by spaces, with no separator. "
                            + "Open it in a spreadsheet as fixed-width text, and save it as CSV. If it is one column, name tab as its separator.");
        }
    }

    private static boolean isAlignedBySpaces(List<String> lines) {
        List<String> gapped = lines.stream().filter(GAP.asPredicate()).toList();
        return gapped.size() > 1
                && gapped.size() >= 0.7 * lines.size()
                && !SEPARATOR.matcher(gapped.get(0)).find()
                && lines.stream().noneMatch(line -> line.contains("\t"));
    }
}
