package likeness.chart.print;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** Draws one page of a PDF, in vectors and with every font embedded. The same drawing gives the same bytes. */
public final class PdfSurface extends PrintSurface {
    private interface Step {
        void run() throws IOException;
    }

    private final PDDocument document;
    private final PDPageContentStream content;
    private final Map<Typeface, PDFont> fonts = new LinkedHashMap<>();
    private final List<WordFont> wordFonts = new ArrayList<>();
    private final Map<Double, PDExtendedGraphicsState> opacities = new HashMap<>();

    private PdfSurface(PDDocument document, PDPageContentStream content, boolean grey) {
        super(grey);
        this.document = document;
        this.content = content;
    }

    /** Writes the drawing of a page, which prints at this many points for each unit. */
    public static void write(
            Rect page, double pointsPerUnit, boolean grey, String title, Consumer<Surface> drawing, OutputStream out)
            throws IOException {
        float scale = (float) pointsPerUnit;
        try (PDDocument document = new PDDocument()) {
            PDPage sheet = new PDPage(new PDRectangle((float) page.width() * scale, (float) page.height() * scale));
            document.addPage(sheet);
            try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
                // In a PDF, y grows upwards.
                content.transform(
                        new Matrix(scale, 0, 0, -scale, 0, sheet.getMediaBox().getHeight()));
                content.setLineJoinStyle(BasicStroke.JOIN_ROUND);
                PdfSurface surface = new PdfSurface(document, content, grey);
                drawing.accept(surface);
                for (WordFont font : surface.wordFonts) {
                    font.finish(document);
                }
            }
            document.getDocumentInformation().setTitle(printable(title));
            document.getDocumentInformation().setCreator("Likeness");
            // The id would otherwise follow the clock.
            document.setDocumentId(0L);
            // Object streams would need PDF 1.5, which some publishers refuse. The page and fonts are still compressed.
            document.save(out, CompressParameters.NO_COMPRESSION);
        }
    }

    @Override
    void stroke(Shape shape, Pen pen) {
        inInk(pen.ink(), () -> {
            content.setLineWidth((float) pen.width());
            content.setLineDashPattern(pen.dashes(), 0);
            trace(shape);
            content.stroke();
        });
    }

    @Override
    void paint(Shape shape, Ink ink) {
        inInk(ink, () -> {
            trace(shape);
            content.fill();
        });
    }

    @Override
    void write(String line, AffineTransform place, Lettering lettering) {
        Typeface typeface = Typeface.of(lettering);
        place.translate(-lettering.anchor() * width(line, lettering), 0);
        place.scale(1, -1);
        inInk(lettering.ink(), () -> {
            content.beginText();
            content.setTextMatrix(new Matrix(place));
            for (TextRun run : TextRun.of(line, typeface)) {
                if (run.isBundled()) {
                    content.setFont(embedded(typeface), (float) lettering.size());
                    content.showText(run.text());
                } else {
                    for (WordFont.Glyph glyph : WordFont.Glyph.of(run, typeface)) {
                        WordFont font = wordFontWithRoom();
                        content.setFont(font, (float) lettering.size());
                        content.showText(font.add(glyph));
                    }
                }
            }
            content.endText();
        });
    }

    @Override
    public void within(Rect rect, Runnable drawing) {
        apart(() -> {
            trace(shape(rect, 0));
            content.clip();
            drawing.run();
        });
    }

    private PDFont embedded(Typeface typeface) throws IOException {
        PDFont font = fonts.get(typeface);
        if (font == null) {
            TrueTypeFont parsed = typeface.parse();
            document.registerTrueTypeFontForClosing(parsed);
            // A ligature would hide its letters from a search.
            parsed.setEnableGsub(false);
            font = PDType0Font.load(document, parsed, true);
            fonts.put(typeface, font);
        }
        return font;
    }

    private WordFont wordFontWithRoom() throws IOException {
        if (wordFonts.isEmpty() || wordFonts.get(wordFonts.size() - 1).isFull()) {
            wordFonts.add(new WordFont("Words" + (wordFonts.size() + 1)));
        }
        return wordFonts.get(wordFonts.size() - 1);
    }

    private void trace(Shape shape) throws IOException {
        for (Segment segment : Segment.of(shape)) {
            float[] at = segment.coordinates();
            switch (segment.kind()) {
                case MOVE -> content.moveTo(at[0], at[1]);
                case LINE -> content.lineTo(at[0], at[1]);
                case CUBIC -> content.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                case CLOSE -> content.closePath();
            }
        }
    }

    private void inInk(Ink ink, Step step) {
        apart(() -> {
            Color colour = new Color(rgb(ink));
            content.setStrokingColor(colour);
            content.setNonStrokingColor(colour);
            if (ink.opacity() < 1) {
                content.setGraphicsStateParameters(opacities.computeIfAbsent(ink.opacity(), PdfSurface::opacity));
            }
            step.run();
        });
    }

    /** Takes the step, and then undoes what it did to the graphics state. */
    private void apart(Step step) {
        try {
            content.saveGraphicsState();
            step.run();
            content.restoreGraphicsState();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PDExtendedGraphicsState opacity(double opacity) {
        PDExtendedGraphicsState state = new PDExtendedGraphicsState();
        state.setStrokingAlphaConstant((float) opacity);
        state.setNonStrokingAlphaConstant((float) opacity);
        return state;
    }
}
