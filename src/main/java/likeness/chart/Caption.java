package likeness.chart;

/**
 * The words that go with a figure.
 *
 * @param name the stem of its files' names
 * @param help a sentence or two on what it shows and how to read it
 */
public record Caption(String name, String title, String help) {}
