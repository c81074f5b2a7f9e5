package likeness.format.workbook;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;

/** A cursor over the rows of a sheet. */
public final class SheetRows implements Closeable {
    private static final int MOST_COLUMNS = 16_384;

    private final WorkbookFile workbook;
    private final XmlPart xml;
    private final Map<Integer, List<MergedRange>> startingAt;

    /** The merged ranges that reach the current row, with their values. */
    private final Map<MergedRange, String> spanning = new HashMap<>();

    private final List<MergedRange> mergedDown = new ArrayList<>();
    private final List<String> cells = new ArrayList<>();
    private int line;
    private int firstUnsavedFormula;

    SheetRows(WorkbookFile workbook, XmlPart xml, List<MergedRange> merged) {
        this.workbook = workbook;
        this.xml = xml;
        this.startingAt = merged.stream().collect(Collectors.groupingBy(MergedRange::firstLine));
    }

    public boolean next() throws XMLStreamException {
        while (xml.next()) {
            if (xml.is("row")) {
                line = xml.number("r", line + 1);
                readCells();
                fillMerged();
                return true;
            }
            if (xml.is("mergeCell")) {
                Optional.of(MergedRange.of(xml.attribute("ref")))
                        .filter(range -> range.lastLine() > range.firstLine())
                        .ifPresent(mergedDown::add);
            }
        }
        return false;
    }

    /** From 1. Empty rows may be left out. */
    public int line() {
        return line;
    }

    /** Valid until the next move. */
    public List<String> cells() {
        return cells;
    }

    /** The ranges that span several rows. A sheet lists them after its last row. */
    public List<MergedRange> mergedDown() {
        return mergedDown;
    }

    /** The first line so far with a formula that no spreadsheet has calculated. */
    public OptionalInt firstUnsavedFormula() {
        return firstUnsavedFormula == 0 ? OptionalInt.empty() : OptionalInt.of(firstUnsavedFormula);
    }

    private void readCells() throws XMLStreamException {
        cells.clear();
        int column = -1;
        while (xml.nextWithin("row")) {
            if (xml.is("c")) {
                String reference = xml.attribute("r");
                column = reference.isEmpty() ? column + 1 : MergedRange.columnOf(reference);
                put(column, readCell());
            }
        }
    }

    private String readCell() throws XMLStreamException {
        String type = xml.attribute("t");
        int style = xml.number("s", 0);
        String text = "";
        boolean hasFormula = false;
        while (xml.nextWithin("c")) {
            if (xml.is("v")) {
                String value = xml.text();
                text = value.isBlank() ? "" : shown(type, value, style);
            } else if (xml.is("is")) {
                text = xml.richText();
            } else {
                hasFormula |= xml.is("f");
            }
        }
        if (hasFormula && text.isEmpty() && !type.equals("str") && !type.equals("e") && firstUnsavedFormula == 0) {
            firstUnsavedFormula = line;
        }
        return text;
    }

    private String shown(String type, String value, int style) {
        return switch (type) {
            case "s" -> workbook.string(Integer.parseInt(value.strip()));
            case "str", "inlineStr" -> XmlPart.unescaped(value);
            case "b" -> String.valueOf(value.equals("1") || value.equals("true"));
            case "e" -> "";
            case "d" ->
                value.replaceFirst("(\\.\\d+)?Z?$", "")
                        .replaceFirst("T00:00(:00)?$", "")
                        .replace('T', ' ')
                        .strip();
            default -> workbook.shown(value.strip(), style);
        };
    }

    private void fillMerged() {
        if (startingAt.isEmpty()) {
            return;
        }
        spanning.keySet().removeIf(range -> range.lastLine() < line);
        // A row with nothing of its own is only the lower half of a tall one.
        if (!cells.isEmpty()) {
            spanning.forEach((range, value) -> put(range.column(), value));
        }
        for (MergedRange range : startingAt.getOrDefault(line, List.of())) {
            if (range.column() < cells.size()) {
                spanning.put(range, cells.get(range.column()));
            }
        }
    }

    private void put(int column, String text) {
        if (!text.isEmpty()) {
            Objects.checkIndex(column, MOST_COLUMNS);
            while (cells.size() <= column) {
                cells.add("");
            }
            cells.set(column, text);
        }
    }

    @Override
    public void close() throws IOException {
        xml.close();
    }
}
