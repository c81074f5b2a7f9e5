package likeness.chart.view;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** Draws on a JavaFX canvas, in light or dark colours. */
final class CanvasSurface implements Surface {
    private static final int MOST_WIDTHS_KEPT = 20_000;

    private record Measured(String text, Lettering lettering) {}

    private final GraphicsContext graphics;
    private final Text ruler = new Text();
    private final Map<Lettering, Font> fonts = new HashMap<>();
    private final Map<Measured, Double> widths = new HashMap<>();
    private boolean dark;
    private String family = "";

    CanvasSurface(GraphicsContext graphics) {
        this.graphics = graphics;
    }

    /** Empties the canvas for a new drawing. */
    public void clear(boolean darkPaper, String fontFamily) {
        dark = darkPaper;
        if (!fontFamily.equals(family)) {
            family = fontFamily;
            fonts.clear();
            widths.clear();
        }
        graphics.clearRect(
                0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight());
        graphics.setLineJoin(StrokeLineJoin.BEVEL);
        graphics.setLineCap(StrokeLineCap.BUTT);
    }

    @Override
    public void path(double[] xs, double[] ys, Pen pen) {
        use(pen);
        boolean isRule = xs.length == 2 && (xs[0] == xs[1] || ys[0] == ys[1]) && pen.width() == 1;
        if (isRule) {
            graphics.strokeLine(crisp(xs[0]), crisp(ys[0]), crisp(xs[1]), crisp(ys[1]));
        } else {
            graphics.strokePolyline(xs, ys, xs.length);
        }
    }

    @Override
    public void polygon(double[] xs, double[] ys, Ink ink) {
        graphics.setFill(colour(ink));
        graphics.fillPolygon(xs, ys, xs.length);
    }

    @Override
    public void fill(Rect rect, double radius, Ink ink) {
        graphics.setFill(colour(ink));
        if (radius == 0) {
            graphics.fillRect(rect.left(), rect.top(), rect.width(), rect.height());
        } else {
            graphics.fillRoundRect(rect.left(), rect.top(), rect.width(), rect.height(), 2 * radius, 2 * radius);
        }
    }

    @Override
    public void outline(Rect rect, double radius, Pen pen) {
        use(pen);
        graphics.strokeRoundRect(rect.left(), rect.top(), rect.width(), rect.height(), 2 * radius, 2 * radius);
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        graphics.setFill(colour(lettering.ink()));
        graphics.setFont(font(lettering));
        double shift = lettering.anchor() == 0 ? 0 : lettering.anchor() * width(text, lettering);
        graphics.fillText(text, Math.rint(x - shift), Math.rint(y + lettering.drop()));
    }

    @Override
    public void uprightText(String text, double x, double y, Lettering lettering) {
        graphics.save();
        graphics.translate(Math.rint(x), Math.rint(y));
        graphics.rotate(-90);
        text(text, 0, 0, lettering);
        graphics.restore();
    }

    @Override
    public double width(String text, Lettering lettering) {
        if (widths.size() > MOST_WIDTHS_KEPT) {
            widths.clear();
        }
        return widths.computeIfAbsent(new Measured(text, lettering), unused -> {
            ruler.setFont(font(lettering));
            ruler.setText(text);
            return ruler.getLayoutBounds().getWidth();
        });
    }

    @Override
    public void within(Rect rect, Runnable drawing) {
        graphics.save();
        graphics.beginPath();
        // A clip on whole pixels is the only kind that software rendering applies cheaply.
        graphics.rect(
                Math.floor(rect.left()), Math.floor(rect.top()), Math.ceil(rect.width()), Math.ceil(rect.height()));
        graphics.clip();
        drawing.run();
        graphics.restore();
    }

    private void use(Pen pen) {
        graphics.setStroke(colour(pen.ink()));
        graphics.setLineWidth(pen.width());
        graphics.setLineDashes(pen.dash().pattern(pen.width()));
    }

    private Color colour(Ink ink) {
        int rgb = dark ? ink.dark() : ink.light();
        return Color.rgb(rgb >> 16, rgb >> 8 & 255, rgb & 255, ink.opacity());
    }

    private Font font(Lettering lettering) {
        return fonts.computeIfAbsent(
                lettering,
                unused -> Font.font(family, lettering.bold() ? FontWeight.BOLD : FontWeight.NORMAL, lettering.size()));
    }

    private static double crisp(double position) {
        return Math.floor(position) + 0.5;
    }
}
