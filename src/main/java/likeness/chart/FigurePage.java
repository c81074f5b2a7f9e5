package likeness.chart;

import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.chart.print.SvgSurface;

/** A figure under its title, as it is printed. Unlike {@link FigureFiles}, this needs no optional library. */
public final class FigurePage {
    private static final double LARGEST_TITLE = 14;
    private static final double SMALLEST_TITLE = 12;

    private FigurePage() {}

    /** The figure as one {@code svg} element, which is a whole file and may also stand inline in a web page. */
    public static String svg(Figure figure, PrintSize size, boolean grey) {
        SvgSurface surface = new SvgSurface(grey);
        draw(figure, surface, size.page());
        return surface.element(
                size.page(), size.pointsPerUnit(), figure.caption().title());
    }

    static void draw(Figure figure, Surface surface, Rect page) {
        surface.fill(page.inset(-1, -1, -1, -1), Ink.PAPER);
        double margin = page.width() / 80;
        Rect area = page.inset(margin, margin, margin, margin);
        Caption caption = figure.caption();
        boolean isShort = surface.width(caption.title(), title(LARGEST_TITLE)) <= area.width();
        area = surface.paragraph(caption.title(), title(isShort ? LARGEST_TITLE : SMALLEST_TITLE), area, 2);
        figure.printed().draw(surface, caption.drawSubtitle(surface, area));
    }

    private static Lettering title(double size) {
        return new Lettering(Ink.TEXT, size, true, 0);
    }
}
