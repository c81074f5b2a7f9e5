package likeness.ui.pair;

import java.util.Arrays;
import java.util.List;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import likeness.compare.Differences;
import likeness.ui.page.Widgets;

/** Wrapping text with highlights behind it. The text stays in one piece, so scripts that join their letters still do. */
public final class MarkedText extends TextFlow {
    private final Path highlights = Widgets.styled(new Path(), "highlight");
    private final List<Differences.Span> marked;

    public MarkedText(String text, List<Differences.Span> marked) {
        this.marked = marked;
        highlights.setManaged(false);
        getChildren().addAll(highlights, Widgets.styled(new Text(text), "value"));
        setAccessibleText(text);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        highlights
                .getElements()
                .setAll(marked.stream()
                        .flatMap(span -> Arrays.stream(rangeShape(span.start(), span.end())))
                        .toList());
    }
}
