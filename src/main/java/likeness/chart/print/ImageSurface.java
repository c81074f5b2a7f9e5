package likeness.chart.print;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;

/** Draws on an image. */
public final class ImageSurface extends PrintSurface {
    /** Loaded on first use, by when Java knows that it needs no display. */
    private static final class Fonts {
        static final Font REGULAR = load(Typeface.REGULAR);
        static final Font BOLD = load(Typeface.BOLD);

        private static Font load(Typeface typeface) {
            try (InputStream in = typeface.open()) {
                return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont((float) TextRun.EM);
            } catch (IOException | FontFormatException e) {
                throw new IllegalStateException("Cannot load the typeface of charts", e);
            }
        }
    }

    private final Graphics2D graphics;

    /** An image with this many pixels for each unit. */
    public ImageSurface(BufferedImage image, double scale, boolean grey) {
        super(grey);
        graphics = image.createGraphics();
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    @Override
    void stroke(Shape shape, Pen pen) {
        use(pen.ink());
        float[] dashes = pen.dashes();
        graphics.setStroke(new BasicStroke(
                (float) pen.width(),
                BasicStroke.CAP_BUTT,
                BasicStroke.JOIN_ROUND,
                1,
                dashes.length == 0 ? null : dashes,
                0));
        graphics.draw(shape);
    }

    @Override
    void paint(Shape shape, Ink ink) {
        use(ink);
        graphics.fill(shape);
    }

    @Override
    void write(String line, AffineTransform place, Lettering lettering) {
        Typeface typeface = Typeface.of(lettering);
        AffineTransform before = graphics.getTransform();
        graphics.transform(place);
        graphics.translate(-lettering.anchor() * width(line, lettering), 0);
        graphics.scale(lettering.size() / TextRun.EM, lettering.size() / TextRun.EM);
        graphics.setFont(lettering.bold() ? Fonts.BOLD : Fonts.REGULAR);
        use(lettering.ink());
        for (TextRun run : TextRun.of(line, typeface)) {
            if (run.isBundled()) {
                graphics.drawString(run.text(), 0, 0);
            } else {
                graphics.fill(run.shaped(typeface).getOutline(null));
            }
            graphics.translate(TextRun.EM * run.width(typeface), 0);
        }
        graphics.setTransform(before);
    }

    @Override
    public void within(Rect rect, Runnable drawing) {
        Shape before = graphics.getClip();
        graphics.clip(shape(rect, 0));
        drawing.run();
        graphics.setClip(before);
    }

    private void use(Ink ink) {
        graphics.setColor(new Color((int) Math.round(ink.opacity() * 255) << 24 | rgb(ink), true));
    }
}
