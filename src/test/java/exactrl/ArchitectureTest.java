package exactrl;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import exactrl.linalg.LinearProgram;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which packages of the product may use which. */
class ArchitectureTest {
  /** From the bottom up. A subpackage is in the layer of its parent. */
  private static final List<String> LAYERS =
      List.of(
          "integer",
          "enclosure numeral",
          "logarithm",
          "field",
          "linalg symbolic",
          "meanfield mdp imed",
          "certificate",
          "analysis",
          "catalog",
          "cases expression tape",
          "climb",
          "audit bound claim define fpcore conform learn",
          "io",
          "report",
          "check",
          "lean",
          "cli testkit");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importUrl(Limits.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void noPackagesFormACycle() {
    slices().matching("(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void everyPackageHasALayer() {
    classes()
        .that()
        .resideInAPackage("exactrl.*..")
        .should()
        .resideInAnyPackage(packages(LAYERS))
        .check(PRODUCT);
  }

  @Test
  void noLayerUsesAHigherOne() {
    for (int i = 0; i < LAYERS.size(); i++) {
      noClasses()
          .that(
              resideInAnyPackage(packages(LAYERS.subList(0, i))).or(resideInAnyPackage("exactrl")))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
          .check(PRODUCT);
    }
  }

  /** A checker that shared code with a search could share its mistakes. */
  @Test
  void certificateCheckersCannotReachASearch() {
    noClasses()
        .that()
        .resideInAPackage("exactrl.certificate..")
        .should()
        .transitivelyDependOnClassesThat(
            resideInAnyPackage(
                    "exactrl.analysis..", "exactrl.claim..", "org.ejml..", "com.microsoft.z3..")
                .or(type(LinearProgram.class)))
        .check(PRODUCT);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream()
        .flatMap(layer -> Arrays.stream(layer.split(" ")))
        .map(name -> "exactrl." + name + "..")
        .toArray(String[]::new);
  }
}
