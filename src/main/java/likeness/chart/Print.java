package likeness.chart;

/**
 * How figures are exported.
 *
 * @param grey whether each colour becomes the grey of its lightness
 */
public record Print(ChartFormat format, PrintSize size, boolean grey) {
    public static final Print DEFAULT = new Print(ChartFormat.PNG, PrintSize.DEFAULT, false);

    public String fileName(Figure figure) {
        return figure.caption().name() + format.extension();
    }
}
