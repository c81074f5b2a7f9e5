package likeness.chart;

import java.awt.Graphics2D;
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
import likeness.chart.draw.ImageSurface;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.format.file.SafeFile;
import likeness.format.table.FileSink;
import likeness.work.Work;

/** Figures as PNG and CSV files. This needs no display and may run on any thread. */
public final class FigureFiles {
    private static final Lettering TITLE = new Lettering(Ink.TEXT, 15, true, 0);
    private static final String PNG_METADATA = "javax_imageio_png_1.0";

    private FigureFiles() {}

    /** The figure under its title, on white, whatever the window's theme. */
    public static BufferedImage image(Figure figure, PrintSize size) {
        // Otherwise Java would look for a display, which an image does not need.
        System.setProperty("java.awt.headless", "true");
        BufferedImage image = new BufferedImage(size.pixelsWide(), size.pixelsHigh(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        double fineness = figure.fineness();
        graphics.scale(size.scale() / fineness, size.scale() / fineness);
        print(figure, new ImageSurface(graphics), new Rect(0, 0, fineness * size.width(), fineness * size.height()));
        graphics.dispose();
        return image;
    }

    public static void savePng(Figure figure, PrintSize size, Path file) {
        BufferedImage image = image(figure, size);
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

    public static void saveCsv(Figure figure, Path file) {
        Numbers numbers = figure.numbers();
        new FileSink(file).write(numbers.columns(), numbers.rows(), Work.onThreads(1));
    }

    /** The names under which {@link #saveAll} saves these figures. */
    public static List<String> names(List<? extends Figure> figures) {
        return figures.stream()
                .map(figure -> figure.caption().name())
                .flatMap(name -> Stream.of(name + ".png", name + ".csv"))
                .toList();
    }

    /** Refuses a folder in which saving these figures would replace one of the inputs. */
    public static void checkFolder(List<? extends Figure> figures, Path folder, List<Path> inputs) {
        names(figures).forEach(name -> SafeFile.checkOutput(folder.resolve(name), inputs));
    }

    /** Saves each figure into the folder as a PNG and a CSV under its caption's name, and gives the PNGs. */
    public static List<Path> saveAll(List<? extends Figure> figures, PrintSize size, Path folder, Work work) {
        return work.map("Saving charts", figures.size(), index -> {
            Figure figure = figures.get(index);
            Path png = folder.resolve(figure.caption().name() + ".png");
            savePng(figure, size, png);
            saveCsv(figure, folder.resolve(figure.caption().name() + ".csv"));
            return png;
        });
    }

    static void print(Figure figure, Surface surface, Rect page) {
        surface.fill(new Rect(-1, -1, page.width() + 2, page.height() + 2), Ink.PAPER);
        Rect area = page.inset(16, 12, 16, 12);
        String title = figure.caption().title();
        double size = Math.max(10, Math.min(1, area.width() / surface.width(title, TITLE) * 0.98) * TITLE.size());
        Lettering lettering = new Lettering(Ink.TEXT, size, true, 0);
        surface.text(surface.fit(title, lettering, area.width()), area.left(), area.top() + 10, lettering);
        figure.printed().draw(surface, area.inset(0, 28, 0, 0));
    }
}
