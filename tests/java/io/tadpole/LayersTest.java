package io.tadpole;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(Nd4j.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesDependOnlyOnThoseBelow() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("extensions")
        .definedBy("io.tadpole.sparse", "io.tadpole.complex", "io.tadpole.autodiff")
        .layer("facade")
        .definedBy("io.tadpole")
        .layer("internal")
        .definedBy("io.tadpole.internal")
        .withOptionalLayers(true)
        .whereLayer("facade")
        .mayOnlyAccessLayers("internal")
        .whereLayer("internal")
        .mayNotAccessAnyLayer()
        .check(CORE);
  }

  @Test
  void oneClassDeclaresTheNatives() {
    noMethods()
        .that()
        .haveModifier(JavaModifier.NATIVE)
        .should()
        .notBeDeclaredIn("io.tadpole.internal.Natives")
        .check(CORE);
  }
}
