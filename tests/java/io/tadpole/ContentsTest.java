package io.tadpole;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The package's Javadoc is its table of contents. */
class ContentsTest {
  @Test
  void listsEveryPublicClassAndNoneThatIsGone() throws IOException {
    Path page =
        Path.of(
            System.getProperty("tadpole.root"), "java/src/main/java/io/tadpole/package-info.java");
    List<String> listed =
        Pattern.compile("\\{@(?:link|code)[\\s*]+(\\w+)}")
            .matcher(Files.readString(page))
            .results()
            .map(found -> found.group(1))
            .toList();
    List<JavaClass> classes =
        new ClassFileImporter()
                .importUrl(Nd4j.class.getProtectionDomain().getCodeSource().getLocation())
                .getPackage("io.tadpole")
                .getClasses()
                .stream()
                .filter(type -> type.isTopLevelClass() && !type.isArray())
                .toList();
    assertThat(listed)
        .containsAll(
            classes.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::getSimpleName)
                .toList())
        .isSubsetOf(classes.stream().map(JavaClass::getSimpleName).toList());
  }
}
