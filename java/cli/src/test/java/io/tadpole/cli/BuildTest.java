package io.tadpole.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTest {
  private static final String USES_COMPAT =
      """
      -import org.nd4j.common.util.ArrayUtil;
      +import io.tadpole.compat.ArrayUtil;
      class A { ArrayUtil u; }
      """;

  @TempDir Path root;

  private Project project() {
    return new Project(root, "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void pomsKeepTheirCommentsAndLayout(String lineEnd) throws IOException {
    String report =
        new Project(root, lineEnd)
            .with(
                "app/src/A.java",
                "import org.apache.commons.io.IOUtils;\n" + USES_COMPAT + "class B { IOUtils i; }")
            .with(
                "pom.xml",
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <project xmlns="http://maven.apache.org/POM/4.0.0" note='a > b'>
                  <name>Caf\u00e9 <![CDATA[<dependency>]]></name><description/>
                  <properties><backend>nd4j-native-platform</backend></properties>
                  <dependencyManagement><dependencies>
                -    <dependency><groupId>org.nd4j</groupId><artifactId>nd4j-api</artifactId></dependency>
                  </dependencies></dependencyManagement>
                </project>
                """)
            .with(
                "app/pom.xml",
                """
                <project>
                \t<properties><maven.compiler.target>1.8</maven.compiler.target></properties>
                \t<dependencies>
                \t\t<!-- <dependency><groupId>org.nd4j</groupId></dependency> -->
                -\t\t<dependency>
                -\t\t\t<groupId>org.nd4j</groupId><artifactId>${backend}</artifactId><scope>runtime</scope>
                -\t\t</dependency>
                \t\t<!-- arrays -->
                \t\t<dependency>
                -\t\t\t<artifactId> nd4j-api </artifactId>
                -\t\t\t<groupId>org.nd4j</groupId>
                +\t\t\t<groupId>io.tadpole</groupId>
                +\t\t\t<artifactId>tadpole</artifactId>
                +\t\t\t<version>@V</version>
                +\t\t</dependency>
                +\t\t<dependency>
                +\t\t\t<groupId>io.tadpole</groupId>
                +\t\t\t<artifactId>tadpole-compat</artifactId>
                +\t\t\t<version>@V</version>
                +\t\t</dependency>
                +\t\t<dependency>
                +\t\t\t<groupId>commons-io</groupId>
                +\t\t\t<artifactId>commons-io</artifactId>
                +\t\t\t<version>2.7</version>
                \t\t</dependency> <!-- why -->
                \t</dependencies>
                \t<profiles><profile><dependencies>
                -\t\t<dependency><groupId>org.nd4j</groupId><artifactId>nd4j-cuda-${cuda}</artifactId></dependency>
                \t</dependencies></profile></profiles>
                </project>
                """)
            .migrate(0);
    assertThat(report)
        .contains("1 of 1 source files and 2 build files", "pom.xml:2: Tadpole needs Java 17")
        .doesNotContain("In your build");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void groovyScriptsAreFollowedInEachNotation(String lineEnd) throws IOException {
    new Project(root, lineEnd)
        .with("A.java", "import org.slf4j.Logger;\n" + USES_COMPAT + "class B { Logger l; }")
        .with(
            "build.gradle",
            """
            buildscript { repositories { mavenCentral() } }
            group = 'org.nd4j'
            ext { backend = 'nd4j-native' }
            repositories { // it's { here
            +  mavenLocal { content { includeGroup('io.tadpole') } }
              maven { url 'https://example.org/**/*' }
            }
            dependencies {
              // implementation 'org.nd4j:nd4j-api:0.9.1'
            -  testImplementation "org.nd4j:${backend}:${versions["nd4j"]}"
            -  implementation group: 'org.nd4j',
            -      name: 'nd4j-api', version: v // arrays
            +  implementation 'io.tadpole:tadpole:@V'
            +  implementation 'io.tadpole:tadpole-compat:@V' // arrays
            -  runtimeOnly('org.nd4j:nd4j-native-platform:' + v) {
            -    exclude group: 'org.bytedeco'
            -  }
              implementation('ch.qos.logback:logback-classic:1.5.6') { exclude group: 'org.nd4j' }
            }
            mainClassName = 'org.nd4j.examples.Main'
            """)
        .migrate(0);
  }

  @Test
  void aScriptOnOneLineStaysAProgram() throws IOException {
    project()
        .with(
            "build.gradle.kts",
            """
            -repositories { mavenCentral() }
            -dependencies { api(group = "org.nd4j", name = "nd4j-api", version = "1"); api("a:b:1") }
            +repositories { mavenLocal { content { includeGroup("io.tadpole") } }; mavenCentral() }
            +dependencies { api("io.tadpole:tadpole:@V"); api("a:b:1") }
            """)
        .migrate(0);
  }

  @Test
  void aCatalogAndItsScriptsChangeTogether() throws IOException {
    project()
        .with("app/A.java", USES_COMPAT)
        .with(
            "gradle/libs.versions.toml",
            """
            [libraries] # all of them
            -nd4j = { module = "org.nd4j:nd4j-api", version.ref = "nd4j" } # arrays
            +tadpole-core = { module = "io.tadpole:tadpole", version = "@V" }
            +tadpole-compat = { module = "io.tadpole:tadpole-compat", version = "@V" } # arrays
            -nd4j_native = { group = "org.nd4j", name = "nd4j-native", version = "1" }
            -nd4j-common = "org.nd4j:nd4j-common:1"
            nd4j-lookalike = "a:b:1"
            [bundles]
            -arrays = ["nd4j", "nd4j-native"]
            mixed = [
            -  "nd4j-common",
              "nd4j-lookalike",
            ]
            """)
        .with(
            "settings.gradle.kts",
            """
            pluginManagement { repositories { mavenCentral() } }
            dependencyResolutionManagement {
                repositories {
            +        mavenLocal { content { includeGroup("io.tadpole") } }
                    mavenCentral()
                }
            }
            """)
        .with(
            "app/build.gradle.kts",
            """
            dependencies {
            -    api(libs.bundles.arrays)
            +    api(libs.tadpole.core)
            +    api(libs.tadpole.compat)
            -    runtimeOnly(libs.nd4j.native)
                implementation(libs.bundles.mixed)
                implementation(libs.nd4j.lookalike)
            }
            """)
        .migrate(0);
  }

  @Test
  void aModuleRequiresTadpole() throws IOException {
    project()
        .with("A.java", USES_COMPAT)
        .with(
            "module-info.java",
            """
            module app {
              // requires nd4j.api;
            -  requires nd4j.common;
            -  requires transitive nd4j.api;
            +  requires transitive io.tadpole;
            +  requires transitive io.tadpole.compat;
              requires java.sql;
            }
            """)
        .migrate(0);
  }

  @Test
  void whatCannotBeFollowedIsLeftAloneAndListed() throws IOException {
    String report =
        project()
            .with(
                "a/build.gradle",
                "dependencies {\n  ['api'].each { api \"org.nd4j:nd4j-$it:1\" }\n}")
            .with("b/build.gradle", "dependencies {\n  api \"org.nd4j:$backend:1\"\n}")
            .with("c/build.gradle", "dependencies {\n  api 'org.nd4j:nd4j-api:1'")
            .with("d/build.gradle", "dependencies {\n  add('api', libs.nd4j.get())\n}")
            .with("e/pom.xml", "<project>\n<nd4j></project>")
            .with("f/pom.xml", "<!DOCTYPE project [<!ENTITY e 'nd4j'>]><project>&e;</project>")
            .with(
                "g/pom.xml",
                "<project><dependencies><dependency><groupId>org.nd4j</groupId>"
                    + "<artifactId>${backend}</artifactId></dependency></dependencies></project>")
            .with("h/libs.versions.toml", "[libraries]\nnd4j.module = 'org.nd4j:nd4j-api'")
            .with("gradle/libs.versions.toml", "[libraries]\nnd4j = 'org.nd4j:nd4j-api:1'")
            .migrate(Command.FAILED);
    assertThat(report.lines().filter(line -> line.contains(": left alone, because ")))
        .map(line -> line.charAt(0) + line.replaceAll("[^:]*(:\\d+):.*", "$1"))
        .containsExactlyInAnyOrder("a:2", "b:2", "c:1", "d:2", "e:2", "f:1", "g:1", "h:2");
    assertThat(report).contains("replace ND4J with: io.tadpole:tadpole:" + Artifact.VERSION);
  }

  @Test
  void aBuildFileCutOffAnywhereIsSurvived() throws IOException {
    Path consumers = Path.of(System.getProperty("tadpole.root"), "tests/consumers");
    for (String name :
        List.of(
            "migrated-maven/pom.xml",
            "migrated-dl4j/build.gradle",
            "migrated-kotlin/gradle/libs.versions.toml")) {
      String text = Files.readString(consumers.resolve(name));
      for (int length = 0; length < text.length(); length += 7) {
        SourceFile cut = new SourceFile(root.resolve(name), null, "", text.substring(0, length));
        Migration migration = new Migration(List.of(cut));
        assertThat(migration.buildFiles.getOrDefault(cut, cut.text()))
            .startsWith(text.substring(0, Math.min(length, 30)));
      }
    }
  }

  @Test
  void theVersionsAreThoseOfThisRelease() throws IOException {
    Path checkout = Path.of(System.getProperty("tadpole.root"));
    assertThat(checkout.resolve("Cargo.toml"))
        .content()
        .contains("\nversion = \"" + Artifact.VERSION + '"');
    assertThat(checkout.resolve("gradle/libs.versions.toml"))
        .content()
        .contains(Artifact.FLATBUFFERS.toString());
  }
}
