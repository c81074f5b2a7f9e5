package likeness.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;

/** The light and dark looks: AtlantaFX's Primer, with the workbench's own style sheet on top. */
final class Theme {
    private final BooleanProperty dark = new SimpleBooleanProperty();

    Theme(boolean startsDark) {
        dark.set(startsDark);
        dark.subscribe(on -> Application.setUserAgentStylesheet(
                (on ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
    }

    BooleanProperty dark() {
        return dark;
    }

    /** Styles a scene. Its root has the pseudo-class {@code :dark} while the dark theme is on. */
    void dress(Scene scene) {
        scene.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("workbench.css"))
                        .toExternalForm());
        dark.subscribe(on -> scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("dark"), on));
    }
}
