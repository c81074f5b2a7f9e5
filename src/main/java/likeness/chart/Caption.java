package likeness.chart;

import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/**
 * The words that go with a figure.
 *
 * @param name the stem of its files' names
 * @param subtitle a line under the title, such as the settings behind the figure; may be empty
 * @param help a sentence or two on what it shows and how to read it
 */
public record Caption(String name, String title, String subtitle, String help) {
    public Caption(String name, String title, String help) {
        this(name, title, "", help);
    }

    /** Writes the subtitle at the top of the area, and gives the area that remains. */
    public Rect drawSubtitle(Surface surface, Rect area) {
        return surface.paragraph(subtitle, new Lettering(Ink.MUTED, 10, false, 0), area, 3);
    }

    public Caption withSubtitle(String line) {
        return new Caption(name, title, line, help);
    }
}
