package likeness.chart.print;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import likeness.chart.draw.Lettering;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * Liberation Sans, which has the Latin, Greek and Cyrillic letters at the widths of Arial and Helvetica. It is in the jar,
 * so an export is laid out alike on every machine.
 */
final class Typeface {
    static final Typeface REGULAR = new Typeface("LiberationSans-Regular.ttf");
    static final Typeface BOLD = new Typeface("LiberationSans-Bold.ttf");

    private final String resource;
    private final Int2DoubleMap advances = new Int2DoubleOpenHashMap();

    private Typeface(String resource) {
        this.resource = resource;
        try (TrueTypeFont font = parse()) {
            CmapLookup glyphs = font.getUnicodeCmapLookup();
            for (int character = ' '; character <= Character.MAX_VALUE; character++) {
                int glyph = glyphs.getGlyphId(character);
                if (glyph != 0) {
                    advances.put(character, (double) font.getAdvanceWidth(glyph) / font.getUnitsPerEm());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Typeface of(Lettering lettering) {
        return lettering.bold() ? BOLD : REGULAR;
    }

    boolean has(int character) {
        return advances.containsKey(character);
    }

    /** The width in ems. That of a character which the typeface lacks is a guess. */
    double width(String text) {
        return text.codePoints()
                .mapToDouble(character -> has(character) ? advances.get(character) : guess(character))
                .sum();
    }

    /** From Hangul on, Unicode holds mostly square characters, and before it alphabets. */
    private static double guess(int character) {
        return Character.getType(character) == Character.NON_SPACING_MARK ? 0 : character < 0x1100 ? 0.62 : 1;
    }

    InputStream open() {
        return Objects.requireNonNull(Typeface.class.getResourceAsStream(resource));
    }

    TrueTypeFont parse() throws IOException {
        return new TTFParser().parse(RandomAccessReadBuffer.createBufferFromStream(open()));
    }
}
