package likeness.chart.plot;

import java.util.List;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** A plot's drawn axes: the rectangle inside them, and where each value falls in it. */
public record Frame(Rect area, Ruler x, Ruler y) {
    private static final double LINE = 13;

    /** Draws the grid, the ticks and the axes' labels so that all of them stay inside the room. */
    public static Frame draw(Surface surface, Rect room, Ruler across, Ruler up) {
        boolean isNamed = across.axis().kind() == Axis.Kind.CATEGORIES;
        int lines = isNamed
                ? across.axis().categories().stream()
                        .mapToInt(name -> name.split("\n", -1).length)
                        .max()
                        .orElse(1)
                : 1;
        double below = 7 + lines * LINE + (across.axis().label().isEmpty() ? 0 : 18);
        Ruler y = up.between(room.bottom() - below, room.top() + 8);
        List<Ruler.Tick> rows = y.ticks(38);
        double widest = Math.min(room.width() * 0.4, widest(surface, rows));
        double beside = widest + 8 + (up.axis().label().isEmpty() ? 0 : 20);
        double overhang = isNamed
                ? 2
                : Math.max(10, widest(surface, across.between(0, room.width()).ticks(70)) / 2);
        Ruler x = across.between(room.left() + beside, room.right() - overhang);
        Frame frame = new Frame(Rect.between(x.start(), y.start(), x.end(), y.end()), x, y);
        frame.drawRows(surface, rows, widest);
        frame.drawColumns(surface);
        Lettering label = Lettering.PLAIN.centred();
        surface.text(
                surface.fit(x.axis().label(), label, frame.area.width()),
                frame.area.centreX(),
                room.bottom() - 8,
                label);
        surface.uprightText(
                surface.fit(y.axis().label(), label, frame.area.height() + 16),
                room.left() + 7,
                frame.area.centreY(),
                label);
        return frame;
    }

    private void drawRows(Surface surface, List<Ruler.Tick> ticks, double room) {
        double last = Double.POSITIVE_INFINITY;
        for (Ruler.Tick tick : ticks) {
            double at = y.at(tick.value());
            if (Math.abs(last - at) >= LINE) {
                if (y.axis().kind() != Axis.Kind.CATEGORIES) {
                    surface.line(area.left(), at, area.right(), at, Pen.thin(Ink.GRID));
                }
                surface.text(
                        surface.fitEnds(tick.text(), Lettering.SMALL, room),
                        area.left() - 6,
                        at,
                        Lettering.SMALL.rightAligned());
                last = at;
            }
        }
    }

    private void drawColumns(Surface surface) {
        boolean isNamed = x.axis().kind() == Axis.Kind.CATEGORIES;
        List<Ruler.Tick> ticks = x.ticks(Math.max(50, widest(surface, x.ticks(70)) + 24));
        int stride = isNamed ? (int) Math.ceil(28 * ticks.size() / area.width()) : 1;
        for (int i = 0; i < ticks.size(); i += stride) {
            double at = x.at(ticks.get(i).value());
            if (!isNamed) {
                surface.line(at, area.top(), at, area.bottom(), Pen.thin(Ink.GRID));
            }
            String[] lines = ticks.get(i).text().split("\n", -1);
            for (int line = 0; line < lines.length; line++) {
                String text = isNamed
                        ? surface.fit(lines[line], Lettering.SMALL, stride * area.width() / ticks.size() - 4)
                        : lines[line];
                surface.text(text, at, area.bottom() + 11 + line * LINE, Lettering.SMALL.centred());
            }
        }
        surface.line(area.left(), area.bottom(), area.right(), area.bottom(), Pen.thin(Ink.MUTED));
        surface.line(area.left(), area.top(), area.left(), area.bottom(), Pen.thin(Ink.MUTED));
    }

    private static double widest(Surface surface, List<Ruler.Tick> ticks) {
        return ticks.stream()
                .mapToDouble(tick -> surface.width(tick.text().replace('\n', ' '), Lettering.SMALL))
                .max()
                .orElse(0);
    }
}
