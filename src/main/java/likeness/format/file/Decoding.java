package likeness.format.file;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.text.Wording;
import likeness.work.InputException;
import org.mozilla.universalchardet.UniversalDetector;

/** A file with the encoding in which its bytes are read as text. */
public record Decoding(Origin origin, Charset charset) {
    private static final int EXAMPLES = 3;
    private static final Pattern WORD_BEYOND_ASCII = Pattern.compile("\\w{0,20}\\P{ASCII}[\\w\\P{ASCII}]{0,20}");

    /** No text holds this character, so it can mark the bytes that are none. */
    private static final String UNREADABLE = "\uffff";

    /** In the named encoding or, given an empty name, in the one that the bytes show. */
    public static Decoding of(Origin origin, String encoding) throws IOException {
        try (InputStream in = origin.bytes()) {
            String name = encoding.isEmpty() ? UniversalDetector.detectCharset(in) : encoding;
            return new Decoding(
                    origin, name != null && Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8);
        }
    }

    /** The characters. Bytes that are none end the reading with an exception, which {@link #refusal} explains. */
    public BufferedReader reader() throws IOException {
        return new BufferedReader(new InputStreamReader(origin.bytes(), charset.newDecoder()));
    }

    /** Names an encoding that is not Unicode, with words by which the user can tell whether it is the right one. */
    public Optional<String> doubt() throws IOException {
        if (charset.name().contains("UTF") || charset.equals(StandardCharsets.US_ASCII)) {
            return Optional.empty();
        }
        List<String> examples = new ArrayList<>();
        try (LineNumberReader lines = lines()) {
            for (String line = lines.readLine(); line != null && examples.size() < EXAMPLES; line = lines.readLine()) {
                if (line.chars().anyMatch(c -> c > Byte.MAX_VALUE)) {
                    Matcher word = WORD_BEYOND_ASCII.matcher(line);
                    examples.add(
                            Wording.quote(word.find() ? word.group() : line) + " on line " + lines.getLineNumber());
                }
            }
        }
        return Optional.of(origin.name() + " is not Unicode, and is read as " + charset.name() + ", which gives "
                + String.join(", ", examples)
                + ". If a letter is wrong, name the encoding, or save the file as UTF-8.");
    }

    /** Says where the first bytes are that the encoding does not have. */
    public InputException refusal() throws IOException {
        try (LineNumberReader lines = lines()) {
            String line = lines.readLine();
            while (line != null && !line.contains(UNREADABLE)) {
                line = lines.readLine();
            }
            String text = Objects.requireNonNullElse(line, "");
            String shown =
                    text.substring(Math.max(0, text.indexOf(UNREADABLE) - 40)).replace(UNREADABLE, "?");
            return new InputException(Wording.place(origin.name(), lines.getLineNumber()) + " has bytes that are not "
                    + charset.name() + ": " + Wording.quote(shown)
                    + ". Correct that line, save the file as UTF-8, or name its encoding.");
        }
    }

    private LineNumberReader lines() throws IOException {
        return new LineNumberReader(new InputStreamReader(
                origin.bytes(),
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(UNREADABLE)));
    }
}
