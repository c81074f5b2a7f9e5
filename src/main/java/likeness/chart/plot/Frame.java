package likeness.chart.plot;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import likeness.chart.FigureEdits;
import likeness.chart.Probe;
import likeness.chart.Zoomable;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** A plot's drawn axes: the rectangle inside them, and where each value falls in it. */
public record Frame(Rect area, Ruler x, Ruler y) implements Zoomable {
    private static final double LINE = 13;
    private static final double TICK = 3;
    private static final Lettering LABEL = Lettering.PLAIN.centred();
    private static final Lettering VALUE = Lettering.SMALL.in(Ink.TEXT);

    /** Draws the grid, the ticks and the axes' labels so that all of them stay inside the room. */
    public static Frame draw(Surface surface, Rect room, Ruler across, Ruler up) {
        List<String> under = surface.wrap(across.axis().label(), LABEL, room.width(), 2);
        double roughColumn =
                0.7 * room.width() / Math.max(1, across.axis().categories().size());
        int lines = across.axis().categories().stream()
                .mapToInt(name -> linesOf(surface, name, roughColumn).size())
                .max()
                .orElse(1);
        double below = 7 + lines * LINE + (under.isEmpty() ? 0 : 3 + under.size() * LABEL.leading());
        Ruler y = up.between(room.bottom() - below, room.top() + 8);
        List<Ruler.Tick> rows = y.ticks(30, ticks -> LINE);
        double widest = Math.min(room.width() * 0.42, widest(surface, rows));
        List<String> upright = surface.wrap(up.axis().label(), LABEL, room.height(), 2);
        double beside = widest + 7 + (upright.isEmpty() ? 0 : 5 + upright.size() * LABEL.leading());
        double overhang = across.axis().isNamed()
                ? 2
                : Math.max(8, widest(surface, columns(surface, across.between(beside, room.width()))) / 2);
        Ruler x = across.between(room.left() + beside, room.right() - overhang);
        Frame frame = new Frame(Rect.between(x.start(), y.start(), x.end(), y.end()), x, y);
        frame.drawRows(surface, rows, widest);
        frame.drawColumns(surface, lines);
        for (int line = 0; line < under.size(); line++) {
            double middle =
                    centred(frame.area.centreX(), surface.width(under.get(line), LABEL), room.left(), room.right());
            surface.text(under.get(line), middle, room.bottom() - (under.size() - line - 0.5) * LABEL.leading(), LABEL);
        }
        for (int line = 0; line < upright.size(); line++) {
            double middle =
                    centred(frame.area.centreY(), surface.width(upright.get(line), LABEL), room.top(), room.bottom());
            surface.uprightText(upright.get(line), room.left() + (line + 0.5) * LABEL.leading(), middle, LABEL);
        }
        return frame;
    }

    /** Draws what has these values, cut off at the axes if any lies outside them, as after a zoom. */
    public void clipping(Surface surface, DoubleStream across, DoubleStream up, Runnable drawing) {
        if (across.allMatch(x::shows) && up.allMatch(y::shows)) {
            drawing.run();
        } else {
            surface.within(area.inset(-1, -1, -1, -1), drawing);
        }
    }

    /** The first answer that any of the probes has, in a figure that can be zoomed unless both its axes are named. */
    public Probe probe(List<Probe> probes) {
        Probe axes = new Probe() {
            @Override
            public Optional<Zoomable> zoomable() {
                return x.axis().isNamed() && y.axis().isNamed() ? Optional.empty() : Optional.of(Frame.this);
            }
        };
        return Probe.firstOf(Stream.concat(probes.stream(), Stream.of(axes)).toList());
    }

    @Override
    public FigureEdits showing(Rect part, FigureEdits edits) {
        return edits.withAxes(
                x.showing(part.left(), part.right(), edits.across()), y.showing(part.bottom(), part.top(), edits.up()));
    }

    private void drawRows(Surface surface, List<Ruler.Tick> ticks, double room) {
        boolean mayWrap = y.axis().isNamed() && area.height() / Math.max(1, ticks.size()) >= 2 * LINE - 2;
        double last = Double.POSITIVE_INFINITY;
        for (Ruler.Tick tick : ticks) {
            double at = y.at(tick.value());
            if (Math.abs(last - at) >= LINE) {
                if (!y.axis().isNamed()) {
                    surface.line(area.left(), at, area.right(), at, Pen.thin(Ink.GRID));
                    surface.line(area.left() - TICK, at, area.left(), at, Pen.thin(Ink.MUTED));
                }
                List<String> lines = mayWrap ? surface.wrap(tick.text(), VALUE, room, 2) : List.of();
                if (lines.size() < 2) {
                    lines = List.of(surface.fitEnds(tick.text(), VALUE, room));
                }
                for (int line = 0; line < lines.size(); line++) {
                    double middle = at + (line - (lines.size() - 1) / 2.0) * VALUE.size();
                    surface.text(lines.get(line), area.left() - 6, middle, VALUE.rightAligned());
                }
                last = at;
            }
        }
    }

    private void drawColumns(Surface surface, int mostLines) {
        boolean isNamed = x.axis().isNamed();
        List<Ruler.Tick> ticks = columns(surface, x);
        int stride = isNamed ? (int) Math.ceil(28 * ticks.size() / area.width()) : 1;
        for (int i = 0; i < ticks.size(); i += stride) {
            double at = x.at(ticks.get(i).value());
            List<String> lines = List.of(ticks.get(i).text());
            if (isNamed) {
                double room = stride * area.width() / ticks.size() - 4;
                lines = mostLines == 1
                        ? List.of(surface.fit(lines.get(0), VALUE, room))
                        : linesOf(surface, lines.get(0), room);
            } else {
                surface.line(at, area.top(), at, area.bottom(), Pen.thin(Ink.GRID));
                surface.line(at, area.bottom(), at, area.bottom() + TICK, Pen.thin(Ink.MUTED));
            }
            for (int line = 0; line < Math.min(mostLines, lines.size()); line++) {
                surface.text(lines.get(line), at, area.bottom() + 11 + line * LINE, VALUE.centred());
            }
        }
        surface.line(area.left(), area.bottom(), area.right(), area.bottom(), Pen.thin(Ink.MUTED));
        surface.line(area.left(), area.top(), area.left(), area.bottom(), Pen.thin(Ink.MUTED));
    }

    private static List<Ruler.Tick> columns(Surface surface, Ruler across) {
        ToDoubleFunction<List<Ruler.Tick>> needed = ticks -> widest(surface, ticks) + 8;
        return across.ticks(Math.max(44, needed.applyAsDouble(across.ticks(70, needed)) + 14), needed);
    }

    /** A category's name under the axis: on its own lines if it has some, and otherwise wrapped. */
    private static List<String> linesOf(Surface surface, String name, double room) {
        return name.contains("\n")
                ? name.lines().map(line -> surface.fit(line, VALUE, room)).toList()
                : surface.wrap(name, VALUE, room, 2);
    }

    /** The nearest place to the middle at which text of this length stays between the ends. */
    private static double centred(double middle, double length, double from, double to) {
        return Math.max(from + length / 2, Math.min(to - length / 2, middle));
    }

    private static double widest(Surface surface, List<Ruler.Tick> ticks) {
        return ticks.stream()
                .mapToDouble(tick -> surface.width(tick.text().replace('\n', ' '), VALUE))
                .max()
                .orElse(0);
    }
}
