package io.tadpole.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the jar says about itself. */
class PackagingTest {
  private static final Path JAR = ChildJvm.locationOf(Nd4j.class);

  private static ModuleDescriptor module;
  private static List<String> exported;
  private static JavaClasses classes;

  @BeforeAll
  static void readTheJar() throws IOException {
    assumeTrue(Files.isRegularFile(JAR), "these tests need the jar: run them with ./dev test");
    module = ModuleFinder.of(JAR).find("io.tadpole").orElseThrow().descriptor();
    exported = module.exports().stream().map(ModuleDescriptor.Exports::source).toList();
    try (JarFile jar = new JarFile(JAR.toFile())) {
      classes = new ClassFileImporter().importJar(jar);
    }
  }

  @Test
  void theModuleExportsEveryPackageButTheInternalOnes() {
    assertThat(exported)
        .containsExactlyInAnyOrderElementsOf(
            module.packages().stream().filter(name -> !name.contains(".internal")).toList());
  }

  @Test
  void noPublicSignatureNamesAnInternalType() {
    List<JavaMember> api =
        classes.stream()
            .filter(
                type ->
                    exported.contains(type.getPackageName())
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(type -> type.getMembers().stream())
            .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
            .toList();
    assertThat(api)
        .isNotEmpty()
        .allSatisfy(
            member ->
                assertThat(member.getAllInvolvedRawTypes())
                    .extracting(JavaClass::getPackageName)
                    .doesNotContain("io.tadpole.internal"));
  }

  @Test
  void everyExportedPackageDeclaresItsNullness() {
    assertThat(exported)
        .allMatch(
            name -> classes.getPackage(name).isAnnotatedWith("org.jspecify.annotations.NullMarked"),
            "@NullMarked");
  }

  @Test
  void theJarCarriesItsLicenceAndThoseOfTheCrates() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(JAR)) {
      assertThat(Files.readString(jar.getPath("META-INF/LICENSE"))).contains("Apache License");
      assertThat(Files.readString(jar.getPath("META-INF/tadpole/THIRD-PARTY-NOTICES.txt")))
          .contains("\nrayon ", "\nfaer ", "\nzstd-sys ", "Permission is hereby granted")
          .doesNotContain("\nproptest ");
    }
  }
}
