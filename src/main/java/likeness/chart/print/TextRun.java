package likeness.chart.print;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.io.ByteArrayOutputStream;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A stretch of a line that is set in one font and one direction.
 *
 * @param isBundled whether the {@link Typeface} sets it; otherwise it is one word for the system's fonts to shape
 */
record TextRun(String text, boolean isBundled, boolean isRightToLeft) {
    /** The size at which words are shaped, in the units of a PDF font. */
    static final int EM = 1000;

    /** The line's runs as they stand from left to right. */
    static List<TextRun> of(String line, Typeface typeface) {
        Bidi bidi = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        List<TextRun> runs = new ArrayList<>();
        ByteArrayOutputStream levels = new ByteArrayOutputStream();
        for (int part = 0; part < bidi.getRunCount(); part++) {
            int level = bidi.getRunLevel(part);
            for (TextRun run :
                    split(line.substring(bidi.getRunStart(part), bidi.getRunLimit(part)), typeface, level % 2 == 1)) {
                runs.add(run);
                levels.write(level);
            }
        }
        TextRun[] ordered = runs.toArray(TextRun[]::new);
        Bidi.reorderVisually(levels.toByteArray(), 0, ordered, 0, ordered.length);
        return List.of(ordered);
    }

    /** The width in ems. */
    double width(Typeface typeface) {
        return isBundled ? typeface.width(text) : shaped(typeface).getAdvance() / EM;
    }

    /** The word in the system's fonts. Only a logical font borrows letters from all of them. */
    TextLayout shaped(Typeface typeface) {
        Font font = new Font(Font.SANS_SERIF, typeface == Typeface.BOLD ? Font.BOLD : Font.PLAIN, EM);
        return new TextLayout(
                text,
                Map.of(TextAttribute.FONT, font, TextAttribute.RUN_DIRECTION, isRightToLeft),
                new FontRenderContext(null, true, true));
    }

    private static List<TextRun> split(String text, Typeface typeface, boolean isRightToLeft) {
        List<TextRun> runs = new ArrayList<>();
        BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
        words.setText(text);
        StringBuilder bundled = new StringBuilder();
        for (int from = 0, to = words.next(); to != BreakIterator.DONE; from = to, to = words.next()) {
            String word = text.substring(from, to);
            if (!isRightToLeft && word.codePoints().allMatch(typeface::has)) {
                bundled.append(word);
            } else {
                runs.add(new TextRun(bundled.toString(), true, false));
                bundled.setLength(0);
                runs.add(new TextRun(word, false, isRightToLeft));
            }
        }
        runs.add(new TextRun(bundled.toString(), true, false));
        return runs.stream().filter(run -> !run.text.isEmpty()).toList();
    }
}
