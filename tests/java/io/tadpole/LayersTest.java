package io.tadpole;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameContaining;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.tadpole.autodiff.LossReduce;
import io.tadpole.autodiff.SDVariable;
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
        .definedBy(
            "io.tadpole.sparse",
            "io.tadpole.complex",
            "io.tadpole.autodiff",
            "io.tadpole.numpy",
            "io.tadpole.weightinit")
        .layer("facade")
        .definedBy("io.tadpole")
        .layer("settings")
        .definedBy("io.tadpole.nn")
        .layer("call")
        .definedBy("io.tadpole.internal.call")
        .layer("memory")
        .definedBy("io.tadpole.internal.memory")
        .layer("load")
        .definedBy("io.tadpole.internal.load")
        .layer("errors")
        .definedBy("io.tadpole.internal")
        .whereLayer("facade")
        .mayOnlyAccessLayers("call", "settings", "memory", "load", "errors")
        .whereLayer("call")
        .mayOnlyAccessLayers("settings", "memory", "load", "errors")
        .whereLayer("settings")
        .mayOnlyAccessLayers("errors")
        .whereLayer("memory")
        .mayOnlyAccessLayers("load", "errors")
        .whereLayer("load")
        .mayNotAccessAnyLayer()
        .whereLayer("errors")
        .mayNotAccessAnyLayer()
        .ignoreDependency(
            resideInAPackage("io.tadpole.internal.call"),
            belongToAnyOf(INDArray.class, INDArray[].class, DataType.class))
        // ND4J's eager methods share these classes with its graphs.
        .ignoreDependency(alwaysTrue(), belongToAnyOf(LossReduce.class))
        .ignoreDependency(
            resideInAPackage("io.tadpole.nn").and(nameContaining("Weights")),
            belongToAnyOf(INDArray.class, SDVariable.class))
        .check(CORE);
  }

  @Test
  void callsNameArraysAndTypesButDoNotUseThem() {
    noClasses()
        .that()
        .resideInAPackage("io.tadpole.internal.call")
        .should()
        .accessTargetWhere(
            targetOwner(resideInAPackage("io.tadpole")).and(not(target(name("values")))))
        .check(CORE);
  }

  @Test
  void oneClassDeclaresTheNatives() {
    noMethods()
        .that()
        .haveModifier(JavaModifier.NATIVE)
        .should()
        .notBeDeclaredIn("io.tadpole.internal.load.Natives")
        .check(CORE);
  }
}
