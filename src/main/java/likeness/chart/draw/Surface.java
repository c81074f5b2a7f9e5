package likeness.chart.draw;

import java.util.ArrayList;
import java.util.List;

/** What a figure draws on: the screen or an export. A unit is a pixel at normal scale. */
public interface Surface {
    /** A line through the points. */
    void path(double[] xs, double[] ys, Pen pen);

    void polygon(double[] xs, double[] ys, Ink ink);

    /** A filled rectangle with rounded corners; a square with half its side as the radius is a disc. */
    void fill(Rect rect, double radius, Ink ink);

    void outline(Rect rect, double radius, Pen pen);

    void text(String text, double x, double y, Lettering lettering);

    /** Text that reads upwards. */
    void uprightText(String text, double x, double y, Lettering lettering);

    double width(String text, Lettering lettering);

    /** Draws clipped to the rectangle. */
    void within(Rect rect, Runnable drawing);

    default void line(double x1, double y1, double x2, double y2, Pen pen) {
        path(new double[] {x1, x2}, new double[] {y1, y2}, pen);
    }

    default void fill(Rect rect, Ink ink) {
        fill(rect, 0, ink);
    }

    default void disc(double x, double y, double radius, Ink ink) {
        fill(Rect.around(x, y, 2 * radius, 2 * radius), radius, ink);
    }

    /** The text on one line, cut short with an ellipsis if it is wider than the room. */
    default String fit(String text, Lettering lettering, double room) {
        String line = Numerals.shorten(text, (int) Math.max(2, 3 * room / lettering.size() + 8));
        for (double width = width(line, lettering); width > room && line.length() > 1; width = width(line, lettering)) {
            int length = line.codePointCount(0, line.length());
            line = Numerals.shorten(line, Math.max(1, Math.min(length - 1, (int) (length * room / width) + 1)));
        }
        return line;
    }

    /** The text broken at spaces into at most this many lines, the last cut short if need be. */
    default List<String> wrap(String text, Lettering lettering, double room, int mostLines) {
        List<String> lines = new ArrayList<>();
        String rest = text.strip();
        while (lines.size() < mostLines - 1 && width(rest, lettering) > room) {
            int end = rest.lastIndexOf(' ', fit(rest, lettering, room).length() - 1);
            // A phrase in brackets stays together.
            int bracket = rest.lastIndexOf(" (", end);
            if (bracket > 0 && rest.indexOf(')', bracket) > end) {
                end = bracket;
            }
            if (end <= 0) {
                break;
            }
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        if (!rest.isEmpty()) {
            lines.add(fit(rest, lettering, room));
        }
        return lines;
    }

    /** Writes wrapped text at the top of the area, and gives the area that remains. */
    default Rect paragraph(String text, Lettering lettering, Rect area, int mostLines) {
        List<String> lines = wrap(text, lettering, area.width(), mostLines);
        for (int line = 0; line < lines.size(); line++) {
            text(lines.get(line), area.left(), area.top() + (line + 0.5) * lettering.leading(), lettering);
        }
        return area.inset(0, lines.isEmpty() ? 0 : lines.size() * lettering.leading() + 3, 0, 0);
    }

    /** As {@link #fit}, but cut in the middle, since long names of columns often differ only at their ends. */
    default String fitEnds(String text, Lettering lettering, double room) {
        String start = fit(text, lettering, room);
        int half = (start.codePointCount(0, start.length()) - 1) / 2;
        return half == 0 || !start.endsWith("…") || start.equals(text)
                ? start
                : fit(
                        Numerals.shorten(text, half) + text.substring(text.offsetByCodePoints(text.length(), -half)),
                        lettering,
                        room);
    }
}
