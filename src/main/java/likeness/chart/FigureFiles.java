package likeness.chart;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import likeness.chart.print.ImageSurface;
import likeness.chart.print.PdfSurface;
import likeness.format.file.SafeFile;
import likeness.work.Work;

/** Figures as PNG, SVG, PDF and CSV files. This needs no display and may run on any thread. */
public final class FigureFiles {
    private static final String PNG_METADATA = "javax_imageio_png_1.0";

    private FigureFiles() {}

    /** The figure under its title, on white, whatever the window's theme. */
    public static BufferedImage image(Figure figure, PrintSize size, boolean grey) {
        BufferedImage image = new BufferedImage(size.pixelsWide(), size.pixelsHigh(), BufferedImage.TYPE_INT_RGB);
        FigurePage.draw(figure, new ImageSurface(image, size.scale(), grey), size.page());
        return image;
    }

    public static void save(Figure figure, Print print, Path file) {
        PrintSize size = print.size();
        switch (print.format()) {
            case PNG -> savePng(image(figure, size, print.grey()), file);
            case SVG -> SafeFile.write(file, FigurePage.svg(figure, size, print.grey()));
            case PDF ->
                SafeFile.write(
                        file,
                        out -> PdfSurface.write(
                                size.page(),
                                size.pointsPerUnit(),
                                print.grey(),
                                figure.caption().title(),
                                surface -> FigurePage.draw(figure, surface, size.page()),
                                out));
        }
    }

    private static void savePng(BufferedImage image, Path file) {
        SafeFile.write(file, out -> {
            ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
            metadata.mergeTree(PNG_METADATA, printDensity());
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.write(new IIOImage(image, null, metadata));
            }
        });
    }

    /** Records the density in the PNG. Without it, word processors take the image for a large one of 72 dpi. */
    private static IIOMetadataNode printDensity() {
        String perMetre = Long.toString(Math.round(100 * PrintSize.PIXELS_PER_CM));
        IIOMetadataNode density = new IIOMetadataNode("pHYs");
        density.setAttribute("pixelsPerUnitXAxis", perMetre);
        density.setAttribute("pixelsPerUnitYAxis", perMetre);
        density.setAttribute("unitSpecifier", "meter");
        IIOMetadataNode root = new IIOMetadataNode(PNG_METADATA);
        root.appendChild(density);
        return root;
    }

    /** The names under which {@link #saveAll} saves these figures. */
    public static List<String> names(List<? extends Figure> figures, Print print) {
        return figures.stream()
                .flatMap(figure ->
                        Stream.of(print.fileName(figure), figure.caption().name() + ".csv"))
                .toList();
    }

    /** Refuses a folder in which saving these figures would replace one of the inputs. */
    public static void checkFolder(List<? extends Figure> figures, Print print, Path folder, List<Path> inputs) {
        names(figures, print).forEach(name -> SafeFile.checkOutput(folder.resolve(name), inputs));
    }

    /** Saves each figure into the folder as a picture and a CSV under its caption's name, and gives the pictures. */
    public static List<Path> saveAll(List<? extends Figure> figures, Print print, Path folder, Work work) {
        return work.map("Saving charts", figures.size(), index -> {
            Figure figure = figures.get(index);
            Path picture = folder.resolve(print.fileName(figure));
            save(figure, print, picture);
            figure.numbers().save(folder.resolve(figure.caption().name() + ".csv"));
            return picture;
        });
    }
}
