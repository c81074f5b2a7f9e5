package likeness.chart.print;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.Locale;
import java.util.stream.Collectors;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;

/** Writes SVG in which text stays text. It has no id, style sheet or script, so a web page may hold any number inline. */
public final class SvgSurface extends PrintSurface {
    private final StringBuilder body = new StringBuilder();

    public SvgSurface(boolean grey) {
        super(grey);
    }

    /** The {@code svg} element of all that was drawn on a page, which prints at this many points for each unit. */
    public String element(Rect page, double pointsPerUnit, String title) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\""
                + attribute("width", Segment.number(page.width() * pointsPerUnit) + "pt")
                + attribute("height", Segment.number(page.height() * pointsPerUnit) + "pt")
                + viewBox(page)
                + " font-family=\"Arial, Helvetica, 'Liberation Sans', sans-serif\" stroke-linejoin=\"round\">\n<title>"
                + escape(printable(title)) + "</title>\n" + body + "</svg>\n";
    }

    @Override
    void stroke(Shape shape, Pen pen) {
        float[] dashes = pen.dashes();
        body.append("<path fill=\"none\"")
                .append(colour("stroke", pen.ink()))
                .append(attribute("stroke-width", pen.width()))
                .append(dashes.length == 0 ? "" : attribute("stroke-dasharray", Segment.numbers(dashes)))
                .append(attribute("d", outline(shape)))
                .append("/>\n");
    }

    @Override
    void paint(Shape shape, Ink ink) {
        body.append("<path")
                .append(colour("fill", ink))
                .append(attribute("d", outline(shape)))
                .append("/>\n");
    }

    @Override
    void write(String line, AffineTransform place, Lettering lettering) {
        String x = Segment.number(place.getTranslateX());
        String y = Segment.number(place.getTranslateY());
        body.append("<text")
                .append(attribute("x", x))
                .append(attribute("y", y))
                .append(place.getShearY() == 0 ? "" : attribute("transform", "rotate(-90 " + x + " " + y + ")"))
                .append(
                        lettering.anchor() == 0
                                ? ""
                                : attribute("text-anchor", lettering.anchor() == 1 ? "end" : "middle"))
                .append(attribute("font-size", lettering.size()))
                .append(lettering.bold() ? attribute("font-weight", "bold") : "")
                .append(colour("fill", lettering.ink()))
                .append('>')
                .append(escape(line))
                .append("</text>\n");
    }

    /** The viewer's fonts will set other scripts, so this machine's are not asked. */
    @Override
    double measure(String line, Typeface typeface) {
        return typeface.width(line);
    }

    /** An inner {@code svg} element clips what it holds. */
    @Override
    public void within(Rect rect, Runnable drawing) {
        body.append("<svg")
                .append(attribute("x", rect.left()))
                .append(attribute("y", rect.top()))
                .append(attribute("width", rect.width()))
                .append(attribute("height", rect.height()))
                .append(viewBox(rect))
                .append(">\n");
        drawing.run();
        body.append("</svg>\n");
    }

    private String colour(String property, Ink ink) {
        return attribute(property, String.format(Locale.ROOT, "#%06x", rgb(ink)))
                + (ink.opacity() < 1 ? attribute(property + "-opacity", ink.opacity()) : "");
    }

    private static String outline(Shape shape) {
        return Segment.of(shape).stream()
                .map(segment -> segment.kind().inSvg + Segment.numbers(segment.coordinates()))
                .collect(Collectors.joining());
    }

    private static String viewBox(Rect rect) {
        return attribute(
                "viewBox",
                Segment.numbers((float) rect.left(), (float) rect.top(), (float) rect.width(), (float) rect.height()));
    }

    private static String attribute(String name, double value) {
        return attribute(name, Segment.number(value));
    }

    /** No attribute holds users' text. */
    private static String attribute(String name, String value) {
        return " " + name + "=\"" + value + "\"";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
