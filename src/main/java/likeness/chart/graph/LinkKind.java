package likeness.chart.graph;

import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Surface;

/** What a link means. Each kind differs from the others in shape as well as in colour. */
enum LinkKind {
    LINKED("Link", 1, new Pen(Ink.BLUE, 1.6, Dash.SOLID)),
    WEAK("Weak or near miss", 1, new Pen(Ink.MUTED, 1.2, Dash.DOTTED)),
    WRONG("Wrong", 0, Pen.of(Ink.RED)),
    MISSING("Missing", 0, Pen.of(Ink.ORANGE).with(Dash.DASHED)),
    RULED_SAME("Ruled same", 2, new Pen(Ink.GREEN, 3.5, Dash.SOLID)),
    RULED_DIFFERENT("Ruled different", 2, new Pen(Ink.PURPLE, 1.6, Dash.LONG)),
    TRUE("True link", 2, new Pen(Ink.GREEN, 1.6, Dash.SOLID));

    private static final double MARK = 4.5;

    private final String title;
    private final int urgency;

    @SuppressWarnings("ImmutableEnumChecker") // A record of plain values.
    private final Pen pen;

    LinkKind(String title, int urgency, Pen pen) {
        this.title = title;
        this.urgency = urgency;
        this.pen = pen;
    }

    String title() {
        return title;
    }

    /** A sort key that puts first the links that most need a look. */
    int urgency() {
        return urgency;
    }

    Legend.Key key() {
        return new Legend.Key(title, (surface, room) -> {
            surface.line(room.left(), room.centreY(), room.right(), room.centreY(), pen);
            drawMark(surface, room.centreX(), room.centreY());
        });
    }

    /** Among many, a plain link is fine and pale, so that the others stand out. */
    void drawLine(Surface surface, Route route, boolean isDense) {
        surface.path(
                route.xs(),
                route.ys(),
                isDense && this == LINKED ? new Pen(pen.ink().faded(0.45), pen.width() / 2, pen.dash()) : pen);
    }

    /** A cross on a wrong link and a triangle on a missing one. */
    void drawMark(Surface surface, double x, double y) {
        if (this == WRONG) {
            surface.line(x - MARK, y - MARK, x + MARK, y + MARK, pen);
            surface.line(x - MARK, y + MARK, x + MARK, y - MARK, pen);
        } else if (this == MISSING) {
            surface.polygon(
                    new double[] {x - MARK - 1, x + MARK + 1, x},
                    new double[] {y + MARK, y + MARK, y - MARK - 1},
                    pen.ink());
        }
    }

    boolean hasMark() {
        return this == WRONG || this == MISSING;
    }
}
