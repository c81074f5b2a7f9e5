package likeness.chart.draw;

import java.util.List;
import likeness.learn.SelectionMethod;

/** A colour with a shade for light paper and one for dark. Series use Okabe and Ito's colour-blind-safe palette. */
public record Ink(int light, int dark, double opacity) {
    public static final Ink PAPER = new Ink(0xffffff, 0x0d1117, 1);
    public static final Ink TEXT = new Ink(0x1f2328, 0xdfe6ed, 1);
    public static final Ink MUTED = new Ink(0x59636e, 0x9aa4af, 1);
    public static final Ink GRID = new Ink(0xe6e9ed, 0x252b33, 1);
    public static final Ink BLUE = new Ink(0x0072b2, 0x56b4e9, 1);
    public static final Ink ORANGE = new Ink(0xe69f00, 0xf0b429, 1);
    public static final Ink GREEN = new Ink(0x009e73, 0x1fc496, 1);
    public static final Ink RED = new Ink(0xd55e00, 0xf47a33, 1);
    public static final Ink PURPLE = new Ink(0xcc79a7, 0xdd94bd, 1);
    public static final Ink SKY = new Ink(0x56b4e9, 0x3b86d1, 1);

    private static final List<Ink> SERIES = List.of(BLUE, ORANGE, GREEN, PURPLE, RED, SKY, MUTED);

    /** The colour of a series that stands for no selection method. The colours repeat after seven. */
    public static Ink series(int index) {
        return SERIES.get(Math.floorMod(index, SERIES.size()));
    }

    public static Ink of(SelectionMethod method) {
        return series(method.ordinal());
    }

    /** The light shade as a printer with black ink alone shows it, by the luma of ITU-R BT.601. */
    public int grey() {
        return 0x010101 * (int) Math.round(0.299 * (light >> 16) + 0.587 * (light >> 8 & 255) + 0.114 * (light & 255));
    }

    public Ink faded(double share) {
        return new Ink(light, dark, opacity * share);
    }

    /** The colour that lies this share of the way to another. */
    public Ink towards(Ink other, double share) {
        return new Ink(mix(light, other.light, share), mix(dark, other.dark, share), opacity);
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) << shift;
        }
        return mixed;
    }
}
