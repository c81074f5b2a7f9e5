package likeness.chart.print;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.text.Normalizer;
import java.util.regex.Pattern;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** What every export shares: shapes, light or grey inks, and where text goes. It needs no display and no JavaFX. */
abstract class PrintSurface implements Surface {
    /** Control characters, halves of surrogate pairs and non-characters, which have no glyph and which XML forbids. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final boolean grey;

    PrintSurface(boolean grey) {
        this.grey = grey;
        // Otherwise Java would look for a display, which an export does not need.
        System.setProperty("java.awt.headless", "true");
    }

    abstract void stroke(Shape shape, Pen pen);

    abstract void paint(Shape shape, Ink ink);

    /** Sets a line of text, with its anchor on its baseline at the place's origin. */
    abstract void write(String line, AffineTransform place, Lettering lettering);

    /** The width of a line in ems. */
    double measure(String line, Typeface typeface) {
        return TextRun.of(line, typeface).stream()
                .mapToDouble(run -> run.width(typeface))
                .sum();
    }

    final int rgb(Ink ink) {
        return grey ? ink.grey() : ink.light();
    }

    @Override
    public final void path(double[] xs, double[] ys, Pen pen) {
        stroke(shape(xs, ys), pen);
    }

    @Override
    public final void polygon(double[] xs, double[] ys, Ink ink) {
        paint(shape(xs, ys), ink);
    }

    @Override
    public final void fill(Rect rect, double radius, Ink ink) {
        paint(shape(rect, radius), ink);
    }

    @Override
    public final void outline(Rect rect, double radius, Pen pen) {
        stroke(shape(rect, radius), pen);
    }

    @Override
    public final void text(String text, double x, double y, Lettering lettering) {
        place(text, AffineTransform.getTranslateInstance(x, y), lettering);
    }

    @Override
    public final void uprightText(String text, double x, double y, Lettering lettering) {
        place(text, new AffineTransform(0, -1, 1, 0, x, y), lettering);
    }

    @Override
    public final double width(String text, Lettering lettering) {
        return text.isEmpty() ? 0 : lettering.size() * measure(printable(text), Typeface.of(lettering));
    }

    static String printable(String text) {
        return Normalizer.normalize(UNPRINTABLE.matcher(text).replaceAll(" "), Normalizer.Form.NFC);
    }

    static Shape shape(Rect rect, double radius) {
        return radius == 0
                ? new Rectangle2D.Double(rect.left(), rect.top(), rect.width(), rect.height())
                : new RoundRectangle2D.Double(
                        rect.left(), rect.top(), rect.width(), rect.height(), 2 * radius, 2 * radius);
    }

    private void place(String text, AffineTransform middle, Lettering lettering) {
        if (!text.isEmpty()) {
            middle.translate(0, lettering.drop());
            write(printable(text), middle, lettering);
        }
    }

    private static Shape shape(double[] xs, double[] ys) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < xs.length; i++) {
            if (i == 0) {
                path.moveTo(xs[i], ys[i]);
            } else {
                path.lineTo(xs[i], ys[i]);
            }
        }
        return path;
    }
}
