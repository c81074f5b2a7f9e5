package likeness.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Scene;

/** The light and dark looks: AtlantaFX's Primer, with the workbench's own style sheet on top. */
final class Theme {
    private Theme() {}

    /** Styles a scene. Its root has the pseudo-class {@code :dark} while the dark theme is on. */
    static void dress(Scene scene, ObservableValue<Boolean> dark) {
        scene.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("workbench.css"))
                        .toExternalForm());
        dark.subscribe(on -> {
            Application.setUserAgentStylesheet((on ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
            scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("dark"), on);
        });
    }
}
