package likeness.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import likeness.chart.draw.Ink;
import likeness.chart.plot.BarList;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class VectorFilesTest {
    private static final Print PDF = new Print(ChartFormat.PDF, PrintSize.COLUMN, false);

    private static Figure titled(String title) {
        return new BarList(
                new Caption("bars", title, ""), "Label", "Weight", List.of(new BarList.Bar("city", 0.5, Ink.BLUE)), 1);
    }

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)));
    }

    @Test
    void markupInAnSvgStaysText() throws Exception {
        String title = "</text><script>a & b</script>";
        Document svg = parse(FigurePage.svg(titled(title), PrintSize.COLUMN, false));

        NodeList texts = svg.getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(i -> texts.item(i).getTextContent()))
                .contains(title, "city", "Weight", "0.50");
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getDocumentElement().getAttribute("width")).isEqualTo("244.8pt");
    }

    @Property(tries = 40, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void anyTitleGivesAWellFormedSvg(@ForAll String title) throws Exception {
        Document svg = parse(FigurePage.svg(titled("\0\ud800" + title), PrintSize.COLUMN, false));

        assertThat(svg.getDocumentElement().getTagName()).isEqualTo("svg");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Final fit (−0.5)", "Вес полей, βάρος", "列ごとの重み", "وزن الأعمدة", "स्तंभ भार"})
    void aPdfHoldsItsTitleAsTextInEmbeddedFonts(String title, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("bars.pdf");
        FigureFiles.save(titled(title), PDF, file);

        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains(title.split(" ", -1))
                    .contains("city");
            assertThat(pdf.getPage(0).getMediaBox().getWidth() / 72 * 2.54).isCloseTo(8.6, within(0.05));
            PDResources resources = pdf.getPage(0).getResources();
            assertThat(resources.getXObjectNames()).isEmpty();
            for (COSName font : resources.getFontNames()) {
                assertThat(resources.getFont(font).isEmbedded()).isTrue();
            }
        }
    }

    @Test
    void theSameFigureGivesTheSamePdf(@TempDir Path folder) {
        FigureFiles.save(titled("Weights 重み"), PDF, folder.resolve("a.pdf"));
        FigureFiles.save(titled("Weights 重み"), PDF, folder.resolve("b.pdf"));

        assertThat(folder.resolve("a.pdf")).hasSameBinaryContentAs(folder.resolve("b.pdf"));
    }

    @Test
    void aGreyExportHasNoColour() {
        BufferedImage image = FigureFiles.image(titled("Weights"), new PrintSize(300, 240, 1), true);

        assertThat(Arrays.stream(image.getRGB(0, 0, 300, 240, null, 0, 300)).distinct())
                .hasSizeGreaterThan(2)
                .allMatch(pixel -> (pixel & 0xffffff) % 0x010101 == 0);
    }
}
