package io.tadpole.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  @Test
  void theCommandLineUsesNoInternalClass() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.tadpole.internal..")
        .check(new ClassFileImporter().importPackagesOf(Main.class));
  }
}
