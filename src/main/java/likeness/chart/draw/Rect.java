package likeness.chart.draw;

/** An upright rectangle; y grows downwards. */
public record Rect(double left, double top, double width, double height) {
    public static Rect between(double x1, double y1, double x2, double y2) {
        return new Rect(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1));
    }

    public static Rect around(double x, double y, double width, double height) {
        return new Rect(x - width / 2, y - height / 2, width, height);
    }

    public double right() {
        return left + width;
    }

    public double bottom() {
        return top + height;
    }

    public double centreX() {
        return left + width / 2;
    }

    public double centreY() {
        return top + height / 2;
    }

    public Rect inset(double atLeft, double atTop, double atRight, double atBottom) {
        return new Rect(
                left + atLeft,
                top + atTop,
                Math.max(1, width - atLeft - atRight),
                Math.max(1, height - atTop - atBottom));
    }

    public boolean contains(double x, double y) {
        return x >= left && x <= right() && y >= top && y <= bottom();
    }

    public boolean overlaps(Rect other) {
        return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
    }
}
