package likeness.chart.print;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.util.Matrix;

/**
 * A Type 3 font of words as the system's fonts shape them. A word's first glyph draws all of it and the rest are blank, but
 * each maps back to its character. So any script is embedded, and can be selected and searched. PDFBox alone can neither join Arabic letters nor embed the
 * commonest East Asian fonts.
 */
final class WordFont extends PDType3Font {
    /** The longest list that one section of a character map may hold. */
    private static final int MOST_GLYPHS = 100;

    /** The character at this place in a word, counted from the left. */
    record Glyph(TextRun word, Typeface typeface, int place) {
        static List<Glyph> of(TextRun word, Typeface typeface) {
            return IntStream.range(0, length(word))
                    .mapToObj(place -> new Glyph(word, typeface, place))
                    .toList();
        }

        /** Readers take a page's characters from left to right, and turn Arabic and Hebrew round themselves. */
        private String character() {
            int[] characters = word.text().codePoints().toArray();
            return Character.toString(characters[word.isRightToLeft() ? characters.length - 1 - place : place]);
        }

        private Shape outline() {
            return place == 0
                    ? word.shaped(typeface).getOutline(AffineTransform.getScaleInstance(1, -1))
                    : new Path2D.Float();
        }

        private float width() {
            return (float) (TextRun.EM * word.width(typeface) / length(word));
        }

        private static int length(TextRun word) {
            return word.text().codePointCount(0, word.text().length());
        }
    }

    private final List<Glyph> glyphs = new ArrayList<>();

    WordFont(String name) throws IOException {
        super(emptyFont(name));
    }

    boolean isFull() {
        return glyphs.size() == MOST_GLYPHS;
    }

    /** Gives the text that shows the glyph in this font. */
    String add(Glyph glyph) {
        if (!glyphs.contains(glyph)) {
            glyphs.add(glyph);
        }
        return Character.toString(glyphs.indexOf(glyph));
    }

    @Override
    protected byte[] encode(int code) {
        return new byte[] {(byte) code};
    }

    /** Writes the glyphs, once all are known. */
    void finish(PDDocument document) throws IOException {
        COSDictionary drawings = new COSDictionary();
        COSArray names = new COSArray(List.of(COSInteger.ZERO));
        COSArray widths = new COSArray();
        Rectangle all = new Rectangle();
        for (Glyph glyph : glyphs) {
            COSName name = COSName.getPDFName("part" + widths.size());
            Shape outline = glyph.outline();
            float width = glyph.width();
            drawings.setItem(name, stream(document, drawing(outline, width)));
            names.add(name);
            widths.add(new COSFloat(width));
            all.add(outline.getBounds());
        }
        COSDictionary font = getCOSObject();
        font.setItem(COSName.CHAR_PROCS, drawings);
        font.getCOSDictionary(COSName.ENCODING).setItem(COSName.DIFFERENCES, names);
        font.setInt(COSName.FIRST_CHAR, 0);
        font.setInt(COSName.LAST_CHAR, glyphs.size() - 1);
        font.setItem(COSName.WIDTHS, widths);
        font.setItem(COSName.FONT_BBOX, new PDRectangle(all.x, all.y, all.width, all.height));
        font.setItem(COSName.TO_UNICODE, stream(document, characterMap()));
    }

    private static COSDictionary emptyFont(String name) {
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        font.setName(COSName.NAME, name);
        font.setItem(
                COSName.FONT_MATRIX,
                Matrix.getScaleInstance(1f / TextRun.EM, 1f / TextRun.EM).toCOSArray());
        font.setItem(COSName.ENCODING, new COSDictionary());
        return font;
    }

    /** {@code d1} gives the width and bounds of a glyph that takes the colour of its text, and {@code f} fills it. */
    private static String drawing(Shape outline, float width) {
        Rectangle box = outline.getBounds();
        String path = Segment.of(outline).stream()
                .map(segment -> Segment.numbers(segment.coordinates()) + " " + segment.kind().inPdf + "\n")
                .collect(Collectors.joining());
        return Segment.numbers(width, 0, box.x, box.y, box.x + box.width, box.y + box.height) + " d1\n"
                + (path.isEmpty() ? "" : path + "f\n");
    }

    private String characterMap() {
        HexFormat hex = HexFormat.of();
        StringBuilder entries = new StringBuilder();
        for (int code = 0; code < glyphs.size(); code++) {
            byte[] bytes = glyphs.get(code).character().getBytes(StandardCharsets.UTF_16BE);
            entries.append('<')
                    .append(hex.toHexDigits((byte) code))
                    .append("> <")
                    .append(hex.formatHex(bytes))
                    .append(">\n");
        }
        return """
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
                /CMapName /Adobe-Identity-UCS def /CMapType 2 def
                1 begincodespacerange <00> <ff> endcodespacerange
                %s beginbfchar
                %sendbfchar
                endcmap CMapName currentdict /CMap defineresource pop end end
                """.formatted(glyphs.size(), entries);
    }

    private static COSStream stream(PDDocument document, String text) throws IOException {
        COSStream stream = document.getDocument().createCOSStream();
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(text.getBytes(StandardCharsets.US_ASCII));
        }
        return stream;
    }
}
