package io.tadpole.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a migration says of the work that it cannot do. */
class LeftoversTest {
  private static final String ND4J = System.getProperty("nd4j.classpath");
  private static final String IMPORTS =
      """
      -import org.nd4j.linalg.api.ndarray.INDArray;
      -import org.nd4j.linalg.factory.Nd4j;
      +import io.tadpole.INDArray;
      +import io.tadpole.Nd4j;
      """;

  private Project project;

  @BeforeEach
  void create(@TempDir Path root) {
    project = new Project(root, "\n");
  }

  @Test
  void besideDl4jNd4jStaysAndTheCrossingsAreListed() throws IOException {
    String report =
        project
            .with(
                "pom.xml",
                """
                <project><dependencies>
                  <dependency><groupId>org.nd4j</groupId><artifactId>nd4j-native</artifactId><scope>runtime</scope></dependency>
                  <dependency><groupId>org.deeplearning4j</groupId><artifactId>deeplearning4j-nn</artifactId></dependency> <!-- nets -->
                +  <dependency><groupId>io.tadpole</groupId><artifactId>tadpole</artifactId><version>@V</version></dependency>
                +  <dependency><groupId>io.tadpole</groupId><artifactId>tadpole-nd4j</artifactId><version>@V</version></dependency>
                +  <dependency><groupId>com.google.flatbuffers</groupId><artifactId>flatbuffers-java</artifactId><version>25.2.10</version></dependency>
                </dependencies></project>
                """)
            .with(
                "Net.java",
                """
                import org.deeplearning4j.nn.api.Model;
                import org.nd4j.linalg.api.ndarray.INDArray;
                class Net {
                  Model model;
                  INDArray output() { return Features.scaled(2); }
                  int size() { return Features.count(); }
                  INDArray converted() { return Nd4jArrays.toNd4j(Features.scaled(2)); }
                }
                """)
            .with(
                "Features.java",
                IMPORTS
                    + """
                    class Features {
                      static INDArray scaled(int by) { return Nd4j.ones(by); }
                      static int count() { return 1; }
                      void fill(Net net) { scaled(net.size()).putRow(0,
                          net.output()); }
                    }
                    """)
            .with(
                "Raw.kt",
                """
                import org.nd4j.linalg.api.ndarray.INDArray
                import org.nd4j.nativeblas.NativeOps
                fun raw(ops: NativeOps): INDArray = Features.scaled(1)
                """)
            .with(
                "Glue.java",
                """
                import io.tadpole.nd4j.Nd4jArrays;
                class Glue { org.nd4j.linalg.api.ndarray.INDArray x = Nd4jArrays.toNd4j(null); }
                """)
            .migrate(Command.FAILED);
    assertThat(report.lines().filter(line -> line.contains("arrays cross")))
        .map(line -> line.replaceAll(": arrays cross here, as| works on|'s.*", ""))
        .containsExactly(
            "Features.java:7 output ND4J", "Net.java:5 scaled Tadpole", "Raw.kt:3 scaled Tadpole");
    assertThat(report)
        .contains(
            "Net.java: stays on ND4J, as it uses DL4J",
            "Raw.kt: stays on ND4J, as there is no equivalent of org.nd4j.nativeblas.NativeOps",
            "ND4J stays in the build, for org.deeplearning4j:deeplearning4j-nn");
  }

  @Test
  void scalaKeepsNd4jInTheBuild() throws IOException {
    String report =
        project
            .with("A.scala", "import org.nd4j.linalg.factory.Nd4j")
            .with(
                "build.gradle",
                """
                dependencies {
                  api 'org.nd4j:nd4j-api:1'
                +  api 'io.tadpole:tadpole:@V'
                +  api 'io.tadpole:tadpole-nd4j:@V'
                }
                """)
            .migrate(0);
    assertThat(report).contains("A.scala: stays on ND4J", "add the repository that has Tadpole");
  }

  @Test
  void eachCompilerErrorHasItsLineAndItsRemedy() throws IOException {
    project.with(
        "Old.java",
        IMPORTS
            + """
            -import org.nd4j.linalg.api.shape.Shape;
            import org.nd4j.nativeblas.NativeOps;
            class Old {
              NativeOps ops;
              void f(INDArray x) {
                int n = x.size(0);
                int[] shape = x.shape();
                x.noSuchMethod();
                Nd4j.zeros(x, x, x, x);
              }
            }
            """);
    assertThat(project.run(Command.FAILED, "--class-path", ND4J))
        .containsSubsequence("Old.java:4: package org.nd4j.nativeblas", "Old.java:8: incompatible");
    assertThat(project.migrate(Command.FAILED, "--class-path", ND4J))
        .containsSubsequence(
            "Old.java:3: no equivalent",
            "Old.java:3: package org.nd4j.nativeblas does not exist\n    Tadpole has no equivalent",
            "Old.java:7: incompatible types: possible lossy conversion from long to int\n"
                + "    Sizes are",
            "Old.java:8: incompatible types: long[] cannot be converted to int[]\n    Shapes are",
            "Old.java:9: cannot find symbol",
            "Tadpole lacks this member",
            "Old.java:10: no suitable method found for zeros",
            "with other parameters",
            "compile with 6 errors");
  }

  @Test
  void theCompilerFindsArraysThatCrossThroughFields() throws IOException {
    project
        .with(
            "org/datavec/Reader.java",
            "package org.datavec.api; public class Reader {\n"
                + " public static org.nd4j.linalg.api.ndarray.INDArray last; }")
        .with("Net.java", "class Net extends org.datavec.api.Reader {}")
        .with(
            "A.java",
            IMPORTS + "class A { INDArray x = Net.last; void f() { Net.last = Nd4j.ones(1); } }");
    assertThat(project.migrate(Command.FAILED, "-cp", ND4J))
        .contains("Wrap it in Nd4jArrays.toTadpole", "Wrap it in Nd4jArrays.toNd4j", "2 errors");
  }

  @Test
  void aProjectThatCompilesPassesAndAWrongClassPathWritesNothing() throws IOException {
    project.with("A.java", IMPORTS + "class A { INDArray x = Nd4j.ones(1); }");
    assertThat(project.run(Command.FAILED, "--write", "-cp", "absent.jar")).contains("absent.jar");
    assertThat(project.migrate(0, "--class-path", "")).contains("compile with 0 errors");
  }

  @Test
  void callsThatGiveOtherValuesAreListed() throws IOException {
    String report =
        project
            .with(
                "A.java",
                IMPORTS
                    + """
                    class A { void f(INDArray x) {
                      Nd4j.where(x.gt(0), x, x);
                      Nd4j.where(x.gt(0), null, null); query.where(x); // Nd4j.where(a, b, c)
                      Transforms.not(x);
                      x.cumsum(0);
                      x.cumsum(1); Nd4j.math().exp(x.dup()); Nd4j.nn().softmax(x);
                      Nd4j.math().exp(x);
                      Nd4j.nn.relu(x, 0);
                      sd.math().exp(v); sameDiff.nn.relu(v, 0);
                    } }
                    """)
            .run(0);
    assertThat(report.lines().filter(line -> line.contains(": check ")))
        .map(line -> line.replaceAll("A.java:(\\d+): check ([^:]*):.*", "$1 $2"))
        .containsExactly(
            "4 Nd4j.where(mask, x, y)",
            "6 Transforms.not",
            "7 cumsum(0)",
            "9 this function of math()",
            "10 this function of nn()");
  }
}
