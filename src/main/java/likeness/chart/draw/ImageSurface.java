package likeness.chart.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** Draws on an image in light colours. It needs no display and no JavaFX, and may be used on any thread. */
public final class ImageSurface implements Surface {
    private final Graphics2D graphics;

    public ImageSurface(Graphics2D graphics) {
        this.graphics = graphics;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    @Override
    public void path(double[] xs, double[] ys, Pen pen) {
        use(pen);
        graphics.draw(shape(xs, ys));
    }

    @Override
    public void polygon(double[] xs, double[] ys, Ink ink) {
        use(ink);
        graphics.fill(shape(xs, ys));
    }

    @Override
    public void fill(Rect rect, double radius, Ink ink) {
        use(ink);
        graphics.fill(shape(rect, radius));
    }

    @Override
    public void outline(Rect rect, double radius, Pen pen) {
        use(pen);
        graphics.draw(shape(rect, radius));
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        use(lettering.ink());
        graphics.setFont(font(lettering));
        graphics.drawString(
                text, (float) (x - lettering.anchor() * width(text, lettering)), (float) (y + 0.36 * lettering.size()));
    }

    @Override
    public void uprightText(String text, double x, double y, Lettering lettering) {
        AffineTransform before = graphics.getTransform();
        graphics.rotate(-Math.PI / 2, x, y);
        text(text, x, y, lettering);
        graphics.setTransform(before);
    }

    @Override
    public double width(String text, Lettering lettering) {
        return font(lettering)
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
    }

    @Override
    public void within(Rect rect, Runnable drawing) {
        Shape before = graphics.getClip();
        graphics.clip(shape(rect, 0).getBounds2D());
        drawing.run();
        graphics.setClip(before);
    }

    private void use(Ink ink) {
        graphics.setColor(new Color((int) Math.round(ink.opacity() * 255) << 24 | ink.light(), true));
    }

    private void use(Pen pen) {
        use(pen.ink());
        double[] pattern = pen.dash().pattern(pen.width());
        float[] dashes = pattern.length == 0 ? null : new float[] {(float) pattern[0], (float) pattern[1]};
        graphics.setStroke(
                new BasicStroke((float) pen.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    }

    /** The logical font, since only that one borrows other scripts' letters from the system's other fonts. */
    private static Font font(Lettering lettering) {
        return new Font(Font.SANS_SERIF, lettering.bold() ? Font.BOLD : Font.PLAIN, 1)
                .deriveFont((float) lettering.size());
    }

    private static Shape shape(Rect rect, double radius) {
        return new RoundRectangle2D.Double(
                rect.left(), rect.top(), rect.width(), rect.height(), 2 * radius, 2 * radius);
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
