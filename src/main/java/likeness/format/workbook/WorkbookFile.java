package likeness.format.workbook;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import likeness.work.InputException;
import org.apache.commons.io.FilenameUtils;

/** What the sheets of a workbook share: their list, their strings and their number formats. */
public final class WorkbookFile {
    /** A sheet, which the zip file holds under the name {@code part}. */
    public record Sheet(String name, boolean isVisible, String part) {}

    /** A link from one file of the zip to another, whose {@code type} is the last word of its address. */
    private record Link(String id, String type, String part) {}

    /** The files by which other zipped formats are known, and what to say of each. */
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "content.xml", "an OpenDocument file. Save it as .xlsx or CSV",
            "xl/workbook.bin", "a binary workbook (.xlsb). Save it as .xlsx or CSV",
            "index/document.iwa", "a Numbers document. Export it as .xlsx or CSV",
            "word/document.xml", "a Word document. Copy its table to a spreadsheet");

    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<String> strings = new ArrayList<>();
    private final List<CellFormat> formats = new ArrayList<>();
    private boolean countsFrom1904;

    /** Reads all but the sheets' rows. Messages call the file by the name. */
    public WorkbookFile(ZipFile zip, String name) throws IOException, XMLStreamException {
        this.zip = zip;
        zip.stream().forEach(entry -> entries.put(entry.getName().replace('\\', '/'), entry));
        OTHER_FORMATS.forEach((part, what) -> {
            if (entries.containsKey(part)) {
                throw new InputException(name + " is " + what + ".");
            }
        });
        String workbook = links("").stream()
                .filter(link -> link.type().equals("officeDocument"))
                .map(Link::part)
                .findFirst()
                .orElseThrow(() -> new InputException(name + " is a zip file, but no workbook. Unpack it first."));
        List<Link> links = links(workbook);
        readSheets(workbook, links);
        for (Link link : links) {
            if (link.type().equals("sharedStrings") && entries.containsKey(link.part())) {
                readStrings(link.part());
            } else if (link.type().equals("styles") && entries.containsKey(link.part())) {
                readFormats(link.part());
            }
        }
    }

    /** Those that hold cells, in order. */
    public List<Sheet> sheets() {
        return sheets;
    }

    /** The caller closes them. Each of the merged ranges gives its value to all its rows. */
    public SheetRows rows(Sheet sheet, List<MergedRange> merged) throws IOException, XMLStreamException {
        return new SheetRows(this, open(sheet.part()), merged);
    }

    String string(int index) {
        return strings.get(index);
    }

    String shown(String number, int style) {
        return (style < formats.size() ? formats.get(style) : CellFormat.GENERAL)
                .show(new BigDecimal(number), countsFrom1904);
    }

    private void readSheets(String workbook, List<Link> links) throws IOException, XMLStreamException {
        Map<String, Link> byId =
                links.stream().collect(Collectors.toMap(Link::id, link -> link, (first, again) -> first));
        try (XmlPart xml = open(workbook)) {
            while (xml.next()) {
                Link link = byId.get(xml.attribute("id"));
                if (xml.is("workbookPr")) {
                    countsFrom1904 |= List.of("1", "true").contains(xml.attribute("date1904"));
                } else if (xml.is("sheet") && link != null && link.type().equals("worksheet")) {
                    sheets.add(new Sheet(
                            xml.attribute("name"),
                            List.of("", "visible").contains(xml.attribute("state")),
                            link.part()));
                }
            }
        }
    }

    private void readStrings(String part) throws IOException, XMLStreamException {
        try (XmlPart xml = open(part)) {
            while (xml.next()) {
                if (xml.is("si")) {
                    strings.add(xml.richText());
                }
            }
        }
    }

    private void readFormats(String part) throws IOException, XMLStreamException {
        Map<Integer, CellFormat> byId = new HashMap<>();
        try (XmlPart xml = open(part)) {
            while (xml.next()) {
                if (xml.is("numFmts")) {
                    while (xml.nextWithin("numFmts")) {
                        byId.put(xml.number("numFmtId", 0), CellFormat.of(xml.attribute("formatCode")));
                    }
                } else if (xml.is("cellXfs")) {
                    while (xml.nextWithin("cellXfs")) {
                        if (xml.is("xf")) {
                            formats.add(byId.computeIfAbsent(xml.number("numFmtId", 0), CellFormat::builtIn));
                        }
                    }
                }
            }
        }
    }

    /** The links of a part or, given an empty name, of the zip file itself. */
    private List<Link> links(String part) throws IOException, XMLStreamException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        String list = folder + "_rels/" + part.substring(folder.length()) + ".rels";
        if (!entries.containsKey(list)) {
            return List.of();
        }
        List<Link> links = new ArrayList<>();
        try (XmlPart xml = open(list)) {
            while (xml.next()) {
                String type = xml.attribute("Type");
                String target = xml.attribute("Target");
                String path = target.startsWith("/") ? target.substring(1) : folder + target;
                links.add(new Link(
                        xml.attribute("Id"),
                        type.substring(type.lastIndexOf('/') + 1),
                        Objects.requireNonNullElse(FilenameUtils.normalize(path, true), path)));
            }
        }
        return links;
    }

    private XmlPart open(String part) throws IOException, XMLStreamException {
        ZipEntry entry = entries.get(part);
        if (entry == null) {
            throw new NoSuchFileException(part);
        }
        return new XmlPart(zip.getInputStream(entry));
    }
}
