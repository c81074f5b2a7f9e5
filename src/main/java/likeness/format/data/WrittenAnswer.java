package likeness.format.data;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import likeness.text.Folding;
import likeness.truth.Answer;

/** Reads an answer as a person writes it: {@code Yes}, {@code n}, a tick, {@code nein}, or {@code no - twins}. */
final class WrittenAnswer {
    private static final Set<String> YES = Set.of(
            "✓",
            "✔",
            "☑",
            "✅",
            "👍",
            "yep",
            "yeah",
            "ok",
            "merge",
            "dup",
            "dupe",
            "sameperson",
            "thesame",
            "ja",
            "j",
            "oui",
            "si",
            "sim",
            "是");
    private static final Set<String> NO = Set.of(
            "✗",
            "✘",
            "❌",
            "👎",
            "nope",
            "diff",
            "notsame",
            "notthesame",
            "notamatch",
            "notaduplicate",
            "differentpeople",
            "differentperson",
            "keepapart",
            "nein",
            "non",
            "nee",
            "nej",
            "nao",
            "否");

    private static final Set<String> UNSURE = Set.of(
            "maybe",
            "perhaps",
            "possibly",
            "probably",
            "probablynot",
            "notsure",
            "uncertain",
            "unclear",
            "noidea",
            "don'tknow",
            "dontknow",
            "idk",
            "can'ttell",
            "canttell",
            "skip",
            "tbd",
            "check");

    /** A remark follows the answer after a mark. After a mere space it may turn the sense, as in "no idea". */
    private static final Pattern REMARK = Pattern.compile("\\s*[,;:(!–—]|\\s-|-\\s|\\.(\\s|$)");

    /** Such as "yes?", or the dash with which people pass over a line. */
    private static final Pattern IN_DOUBT = Pattern.compile("[^,;:(]*\\?.*|-+|0?[.,]50*", Pattern.DOTALL);

    private WrittenAnswer() {}

    /** Empty if the cell cannot be understood. */
    static Optional<Answer> read(String cell) {
        String text = cell.strip().replace('’', '\'').replace("\ufe0f", "").replaceFirst("^'", "");
        if (IN_DOUBT.matcher(text).matches()) {
            return Optional.of(Answer.UNKNOWN);
        }
        String first = REMARK.split(text, 2)[0].strip();
        return word(text)
                .or(() -> first.isEmpty() || Character.isDigit(first.charAt(0)) ? Optional.empty() : word(first));
    }

    /** An x is a tick to some people and a cross to others. */
    static boolean isX(String cell) {
        return cell.strip().equalsIgnoreCase("x");
    }

    private static Optional<Answer> word(String text) {
        String key = Folding.nameKey(text);
        if (YES.contains(key) || NO.contains(key)) {
            return Optional.of(YES.contains(key) ? Answer.SAME : Answer.DIFFERENT);
        }
        return UNSURE.contains(key) ? Optional.of(Answer.UNKNOWN) : Verdicts.parse(text);
    }
}
