package likeness.chart.draw;

import java.util.List;

/** The names of what a figure shows, in rows above it. */
public record Legend(List<Key> keys) {
    private static final double ROW = 15;
    private static final double SWATCH = 26;
    private static final double GAP = 12;
    private static final Lettering NAME = Lettering.SMALL.in(Ink.TEXT);

    /** Draws a sample of a mark in a small rectangle. */
    public interface Swatch {
        void draw(Surface surface, Rect room);
    }

    /** One name with its sample. */
    public record Key(String name, Swatch swatch) {
        public static Key line(String name, Pen pen) {
            return new Key(
                    name,
                    (surface, room) -> surface.line(room.left(), room.centreY(), room.right(), room.centreY(), pen));
        }

        public static Key block(String name, Ink ink) {
            return new Key(
                    name,
                    (surface, room) -> surface.fill(Rect.around(room.centreX() + 3, room.centreY(), 14, 10), 2, ink));
        }
    }

    /** Draws the keys in at most half of the area, counting those left out, and gives the area that remains. */
    public Rect draw(Surface surface, Rect area) {
        if (keys.isEmpty()) {
            return area;
        }
        int rows = Math.max(1, (int) (area.height() / 2 / ROW));
        double x = area.left();
        int row = 0;
        for (int i = 0; i < keys.size(); i++) {
            String name = surface.fit(keys.get(i).name(), NAME, area.width() - SWATCH - 6);
            double width = SWATCH + 6 + surface.width(name, NAME);
            if (x > area.left() && x + width > area.right() && row < rows - 1) {
                x = area.left();
                row++;
            }
            double y = area.top() + ROW * (row + 0.5);
            double reserve = row == rows - 1 && i < keys.size() - 1 ? 64 : 0;
            if (x > area.left() && x + width + reserve > area.right()) {
                surface.text("+" + (keys.size() - i) + " more", x, y, Lettering.SMALL);
                break;
            }
            keys.get(i).swatch().draw(surface, new Rect(x, y - 7, SWATCH, 14));
            surface.text(name, x + SWATCH + 6, y, NAME);
            x += width + GAP;
        }
        return area.inset(0, ROW * (row + 1) + 4, 0, 0);
    }
}
