package koban;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] SHARED = {
        "koban.geometry",
        "koban.fields..",
        "koban.content..",
        "koban.map..",
        "koban.store..",
        "koban.format..",
        "koban.rules..",
        "koban.analysis..",
        "koban.live.."
    };

    private static JavaClasses product;

    @BeforeAll
    static void importTheProduct() {
        // The rules need only the names of library classes, and reading those takes most of the time.
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
                .importPackages("koban");
    }

    @AfterAll
    static void freeTheHeap() {
        product = null;
    }

    @Test
    void dependenciesRunFromEditorToPlayerToShared() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("shared")
                .definedBy(SHARED)
                .layer("player")
                .definedBy(
                        "koban.board..",
                        "koban.cli",
                        "koban.cli.play",
                        "koban.prose",
                        "koban.player..",
                        "koban.stream..")
                .layer("editor")
                .definedBy("koban.editor..", "koban.cli.design")
                .whereLayer("editor")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("player")
                .mayOnlyBeAccessedByLayers("editor")
                .check(product);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("koban.(**)").should().beFreeOfCycles().check(product);
    }

    @Test
    void sharedKnowsNoWindows() {
        noClasses()
                .that()
                .resideInAnyPackage(SHARED)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "javax.imageio..")
                .check(product);
    }

    @Test
    void theRulesHaveNoClockAndNoFiles() {
        noClasses()
                .that()
                .resideInAPackage("koban.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.time..", "java.nio.file..", "java.util.random..")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(product);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(product.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(product.stream().map(JavaClass::getPackage).distinct())
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }
}
