package likeness.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.chart.print.ImageSurface;

/** A figure as it is printed, kept as its texts and where they stand. */
public final class Drawing implements Surface {
    public record Text(String text, Rect box) {}

    private final Surface ruler = new ImageSurface(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), 1, false);
    private final List<Text> texts = new ArrayList<>();

    public static Drawing of(Figure figure, Rect page) {
        Drawing drawing = new Drawing();
        FigurePage.draw(figure, drawing, page);
        return drawing;
    }

    public List<Text> texts() {
        return texts.stream().filter(text -> !text.text().isEmpty()).toList();
    }

    public List<String> words() {
        return texts.stream().map(Text::text).toList();
    }

    @Override
    public void path(double[] xs, double[] ys, Pen pen) {
        assertThat(DoubleStream.concat(Arrays.stream(xs), Arrays.stream(ys)).allMatch(Double::isFinite))
                .as("finite points")
                .isTrue();
    }

    @Override
    public void polygon(double[] xs, double[] ys, Ink ink) {
        path(xs, ys, Pen.of(ink));
    }

    @Override
    public void fill(Rect rect, double radius, Ink ink) {
        outline(rect, radius, Pen.of(ink));
    }

    @Override
    public void outline(Rect rect, double radius, Pen pen) {
        line(rect.left(), rect.top(), rect.right(), rect.bottom(), pen);
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        double width = width(text, lettering);
        texts.add(new Text(
                text, Rect.around(x + (0.5 - lettering.anchor()) * width, y, width, 0.9 * lettering.size())));
    }

    @Override
    public void uprightText(String text, double x, double y, Lettering lettering) {
        texts.add(new Text(text, Rect.around(x, y, 0.9 * lettering.size(), width(text, lettering))));
    }

    @Override
    public double width(String text, Lettering lettering) {
        return ruler.width(text, lettering);
    }

    @Override
    public void within(Rect rect, Runnable drawing) {
        drawing.run();
    }
}
