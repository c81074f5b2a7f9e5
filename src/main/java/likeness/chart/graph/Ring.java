package likeness.chart.graph;

import likeness.chart.draw.Rect;

/**
 * Where a tile's profiles stand. A few take two rows, with their names above and below; more take the sides of an
 * ellipse, with their names outside. So no name lies on a link or on another name.
 */
record Ring(Rect room, int count) {
    static final double LINE = 13;

    private static final int MOST_IN_ROWS = 4;
    private static final double WIDEST_NAME = 190;

    double x(int place) {
        if (inRows()) {
            boolean isCentred = count == 1 || (count == 3 && place == 2);
            return room.centreX() + (isCentred ? 0 : (place == 0 || place == 3 ? -1 : 1) * room.width() / 4);
        }
        double up = (y(place) - room.centreY()) / (room.height() / 2);
        return room.centreX()
                + (isOnLeft(place) ? -1 : 1) * (room.width() / 2 - nameWidth() - 9) * Math.sqrt(1 - 0.5 * up * up);
    }

    double y(int place) {
        if (inRows()) {
            double margin = Math.min(2 * LINE + 8, room.height() / 3);
            return count <= 2 ? room.centreY() + 8 : place < 2 ? room.top() + margin : room.bottom() - margin;
        }
        int onLeft = (count + 1) / 2;
        double down = isOnLeft(place) ? (place + 0.5) / onLeft : (count - place - 0.5) / (count - onLeft);
        return room.top() + down * room.height();
    }

    /** A link along one side bows inwards, the more the longer it is, so that even a short one can be seen and picked. */
    Route route(int from, int to) {
        if (inRows() || isOnLeft(from) != isOnLeft(to)) {
            return Route.straight(x(from), y(from), x(to), y(to));
        }
        double bow = Math.min(
                0.45 * (room.width() / 2 - nameWidth()),
                Math.min(16, 2 * spacing()) + 0.25 * Math.abs(y(to) - y(from)));
        return Route.bowed(x(from), y(from), x(to), y(to), isOnLeft(from) ? bow : -bow);
    }

    /** The room for a profile's name and id. */
    Rect label(int place) {
        if (inRows()) {
            double height = Math.min(2 * LINE, room.height() / 3 - 6);
            return Rect.around(
                    x(place), y(place) + (place < 2 ? -1 : 1) * (7 + height / 2), room.width() / 2 - 6, height);
        }
        double height = Math.min(2 * LINE, spacing());
        return isOnLeft(place)
                ? Rect.between(room.left(), y(place) - height / 2, x(place) - 8, y(place) + height / 2)
                : Rect.between(x(place) + 8, y(place) - height / 2, room.right(), y(place) + height / 2);
    }

    /** Where in its room a name is anchored, from 0 at the left to 1. */
    double anchor(int place) {
        return inRows() ? 0.5 : isOnLeft(place) ? 1 : 0;
    }

    boolean hasNames() {
        return spacing() >= LINE - 1;
    }

    double radius() {
        return Math.max(1.5, Math.min(5, spacing() / 2.6));
    }

    private double spacing() {
        return room.height() / Math.ceil(count / 2.0);
    }

    private double nameWidth() {
        return hasNames() ? Math.min(WIDEST_NAME, 0.27 * room.width()) : 0;
    }

    private boolean inRows() {
        return count <= MOST_IN_ROWS;
    }

    private boolean isOnLeft(int place) {
        return place < (count + 1) / 2;
    }
}
