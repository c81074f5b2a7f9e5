package likeness;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use those after it, and no others. */
    private static final List<String> LAYERS = List.of(
            "cli",
            "ui",
            "chart",
            "project",
            "lab",
            "format",
            "review",
            "match",
            "learn",
            "ga",
            "evaluate",
            "cluster",
            "score",
            "index",
            "compare",
            "schema",
            "truth",
            "store",
            "pairs",
            "text",
            "work");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("likeness");

    @Test
    void importsPointOneWay() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            forbid(LAYERS.subList(layer, layer + 1), packages(LAYERS.subList(0, layer)));
        }
    }

    @Test
    void nothingBelowTheChartsKnowsJavaFx() {
        forbid(LAYERS.subList(LAYERS.indexOf("project"), LAYERS.size()), "javafx..");
    }

    @Test
    void theGeneticAlgorithmKnowsNothingOfProfiles() {
        forbid(List.of("ga"), packages(LAYERS.subList(LAYERS.indexOf("evaluate"), LAYERS.indexOf("work"))));
    }

    private static void forbid(List<String> layers, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(layers))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .allowEmptyShould(true)
                .check(PRODUCT);
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "likeness." + layer + "..").toArray(String[]::new);
    }
}
