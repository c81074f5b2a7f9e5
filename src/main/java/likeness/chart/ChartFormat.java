package likeness.chart;

import likeness.text.EnumNames;

/** The kinds of file that a figure is saved as. In SVG and PDF, lines are vectors and text is text. */
public enum ChartFormat {
    PNG,
    SVG,
    PDF;

    /** The end of a file's name, with its dot. */
    public String extension() {
        return "." + EnumNames.of(this);
    }
}
