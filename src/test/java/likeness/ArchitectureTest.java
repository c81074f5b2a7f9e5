package likeness;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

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
            "api",
            "engine",
            "report",
            "chart",
            "project",
            "lab",
            "format",
            "review",
            "history",
            "lookup",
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
            "work",
            "spi");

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
    void everyPackageBelongsToALayer() {
        classes()
                .that()
                .resideOutsideOfPackage("likeness")
                .should()
                .resideInAnyPackage(packages(LAYERS))
                .check(PRODUCT);
    }

    /** {@code (**)} makes each subpackage a slice of its own, apart from its parent. */
    @Test
    void noPackagesFormACycle() {
        slices().matching("likeness.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheWindowAndItsViewOfChartsKnowJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(LAYERS.indexOf("api"), LAYERS.size())))
                .and()
                .resideOutsideOfPackage("likeness.chart.view")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "likeness.chart.view")
                .check(PRODUCT);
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
