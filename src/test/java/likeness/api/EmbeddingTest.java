package likeness.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a host program may count on. */
class EmbeddingTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("likeness");

    @Test
    void onlyTheApiPackageIsMarkedPublic() {
        assertThat(PRODUCT.stream()
                        .filter(type -> type.isAnnotatedWith(PublicApi.class))
                        .map(JavaClass::getPackageName))
                .containsExactly("likeness.api");
    }

    @Test
    void noInternalTypeShowsInAPublicSignature() {
        Stream<JavaClass> shown = PRODUCT.getPackage("likeness.api").getClasses().stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> Stream.concat(
                        Stream.concat(type.getAllRawSuperclasses().stream(), type.getAllRawInterfaces().stream()),
                        type.getMembers().stream()
                                .filter(EmbeddingTest::isVisible)
                                .flatMap(member -> member.getAllInvolvedRawTypes().stream())));

        assertThat(shown.map(type -> type.getBaseComponentType().getPackageName()))
                .contains("likeness.api")
                .allMatch(name -> name.equals("likeness.api") || name.startsWith("java."));
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideInAPackage("likeness.api")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage(
                        "javafx..",
                        "picocli..",
                        "org.controlsfx..",
                        "atlantafx..",
                        "org.kordamp..",
                        "org.apache.pdfbox.pdmodel..")
                .check(PRODUCT);
    }

    @Test
    void nothingUsesTheCommonPool() {
        forbid("java\\.util\\.concurrent\\.(ForkJoin\\w+|CompletableFuture|Recursive\\w+)\\..*|.*\\.parallel\\w*");
    }

    @Test
    void nothingPrintsExitsOrLeavesNamesForTheExit() {
        forbid(
                "java\\.lang\\.(System\\.(out|err|console|exit)|Runtime\\.(exit|halt))|.*\\.(printStackTrace|deleteOnExit)");
    }

    @Test
    void aJobRunsOnThreadsOfItsOwnWhichThenEnd() throws InterruptedException {
        Set<Thread> used = ConcurrentHashMap.newKeySet();

        new Linker()
                .withThreads(3)
                .withProgress((stage, fraction) -> used.add(Thread.currentThread()))
                .match(LinkerTest.CRM, LinkerTest.SHOP);

        used.remove(Thread.currentThread());
        assertThat(used)
                .isNotEmpty()
                .allMatch(thread -> thread.isDaemon() && thread.getName().equals("likeness-worker"));
        for (Thread thread : used) {
            thread.join(TimeUnit.MINUTES.toMillis(1));
            assertThat(thread.isAlive()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reading", "Finding candidates"})
    void anInterruptCancelsAJobAndTheLinkerGoesOnWorking(String atStage) {
        Thread caller = Thread.currentThread();
        Linker linker = new Linker().withProgress((stage, fraction) -> {
            if (stage.equals(atStage)) {
                caller.interrupt();
            }
        });

        try {
            assertThatThrownBy(() -> linker.match(LinkerTest.CRM)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(linker.withProgress((stage, fraction) -> {})
                        .match(LinkerTest.PEOPLE)
                        .clusters())
                .hasSize(3);
    }

    private static boolean isVisible(JavaMember member) {
        return member.getModifiers().contains(JavaModifier.PUBLIC)
                || member.getModifiers().contains(JavaModifier.PROTECTED);
    }

    /** Forbids the members whose full names match, in every class but the application's own. */
    private static void forbid(String members) {
        noClasses()
                .that()
                .resideOutsideOfPackages("likeness", "likeness.cli..", "likeness.ui..", "likeness.chart..")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        members,
                        (JavaAccess<?> access) ->
                                (access.getTargetOwner().getName() + "." + access.getName()).matches(members)))
                .check(PRODUCT);
    }
}
