package io.tadpole.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.tadpole.Conditions;
import io.tadpole.CustomOp;
import io.tadpole.Op;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RewriteTest {
  private static final ClassMap CLASSES = new ClassMap();

  private static Rewrite java(String source) {
    return new Rewrite(CLASSES, source, false, name -> Set.of());
  }

  private static Rewrite kotlin(String source) {
    return new Rewrite(CLASSES, source, true, name -> Set.of());
  }

  private static List<String> gaps(Rewrite rewrite) {
    return rewrite.gaps().stream().map(gap -> gap.line() + " " + gap.name()).toList();
  }

  @Test
  void importsOfEveryKindMoveAndUnusedOnesGo() {
    Rewrite rewrite =
        java(
            """
            import static org.nd4j.linalg.indexing.NDArrayIndex.*;
            import static org.nd4j.linalg.ops.transforms.Transforms.exp;
            import static org.nd4j.linalg.ops.transforms.Transforms.log;
            import java.util.List;
            import org.nd4j.linalg.api.ndarray.INDArray; // why
            import org.nd4j.linalg.cpu.nativecpu.NDArray;
            import org.nd4j.linalg.api.ops.DynamicCustomOp.DynamicCustomOpsBuilder;
            import org.nd4j.shade.guava.primitives.Ints;
            class A { INDArray f(DynamicCustomOpsBuilder b) { return exp(org.nd4j.linalg
                .factory.Nd4j.zeros(Ints.max(1))); } }
            """);
    assertThat(rewrite.text())
        .isEqualTo(
            """
            import static io.tadpole.NDArrayIndex.*;
            import static io.tadpole.Transforms.exp;
            import java.util.List;
            import io.tadpole.INDArray; // why
            import io.tadpole.compat.DynamicCustomOp.DynamicCustomOpsBuilder;
            import com.google.common.primitives.Ints;
            class A { INDArray f(DynamicCustomOpsBuilder b) { return exp(io.tadpole.Nd4j.zeros(Ints.max(1))); } }
            """);
    assertThat(gaps(rewrite)).isEmpty();
    assertThat(java(rewrite.text()).text()).isEqualTo(rewrite.text());
  }

  @Test
  void stringsAndCommentsAreLeftAlone() {
    String name = "org.nd4j.linalg.factory.Nd4j";
    String code =
        "// @\n"
            + "/* /* @ */ char c = '\"'; String s = \"\\\" @ ${@}\", t = \"\"\"\n"
            + " \\\"\"\" @\"\"\"; Object o = my.@, p = #.class;";
    assertThat(java(code.replace("@", name).replace("#", name)).text())
        .isEqualTo(code.replace("@", name).replace("#", "io.tadpole.Nd4j"));
    String script =
        "/* /* */ @ */ val s = \"@ ${#.ones(run { \"@\".length })} @\"; val t = \"\"\"@\\\"\"\"\";"
            + " fun `it's @`() = 0..#.order()";
    assertThat(kotlin(script.replace("@", name).replace("#", name)).text())
        .isEqualTo(script.replace("@", name).replace("#", "io.tadpole.Nd4j"));
  }

  @Test
  void aWildcardBecomesOnlyWhatItSupplied() {
    String body =
        "class A { Random r; Shape s; Broadcast b; Object o = Nd4j.zeros(1); class Environment {}"
            + " }\n";
    String others = "import java.util.*;\nimport java.awt.*;\nimport my.Broadcast;\n";
    assertThat(
            java(others
                    + "import org.nd4j.linalg.factory.*;\nimport org.nd4j.linalg.indexing.*;\n"
                    + body)
                .text())
        .isEqualTo(others + "import io.tadpole.Nd4j;\n" + body);
    String ownPair = "package p;\nimport org.nd4j.common.primitives.*;\nclass A { Pair p; }";
    assertThat(
            new Rewrite(
                    CLASSES, ownPair, false, name -> name.equals("p") ? Set.of("Pair") : Set.of())
                .text())
        .isEqualTo("package p;\nclass A { Pair p; }");
  }

  @Test
  void namesThatOnlyLookLikeNd4jsStay() {
    String own = "import org.nd4j.examples.Util;\nimport org.nd4j.examples.*;\nclass A { Util u; }";
    Rewrite rewrite =
        new Rewrite(
            CLASSES,
            own,
            false,
            name -> name.equals("org.nd4j.examples") ? Set.of("Util") : Set.of());
    assertThat(rewrite.text()).isEqualTo(own);
    assertThat(gaps(rewrite)).isEmpty();
    String jdk = "import java.util.*;\nclass A { Set<A> s; }";
    assertThat(java("import org.nd4j.linalg.api.ops.impl.transforms.*;\n" + jdk).text())
        .isEqualTo(jdk);
  }

  @Test
  void anImportThatJavadocLinksToIsKept() {
    assertThat(java("import org.nd4j.linalg.factory.Nd4j;\n/** {@link Nd4j} */").text())
        .isEqualTo("import io.tadpole.Nd4j;\n/** {@link Nd4j} */");
  }

  @Test
  void kotlinKeepsAliasesAndSeesTemplates() {
    assertThat(
            kotlin(
                    """
                    import org.nd4j.linalg.api.ndarray.INDArray as Tensor
                    import org.nd4j.linalg.api.buffer.DataType.*
                    import org.nd4j.linalg.factory.Nd4j.EPS_THRESHOLD
                    import org.nd4j.linalg.factory.Nd4j.zeros as blank
                    import org.nd4j.linalg.factory.Nd4j.ones
                    import org.nd4j.linalg.dataset.*
                    fun f(): Tensor = blank(DOUBLE, 1).also { println("$EPS_THRESHOLD ${DataSet(it, it)}") }
                    """)
                .text())
        .isEqualTo(
            """
            import io.tadpole.INDArray as Tensor
            import io.tadpole.DataType.*
            import io.tadpole.Nd4j.EPS_THRESHOLD
            import io.tadpole.Nd4j.zeros as blank
            import io.tadpole.compat.DataSet
            fun f(): Tensor = blank(DOUBLE, 1).also { println("$EPS_THRESHOLD ${DataSet(it, it)}") }
            """);
  }

  @Test
  void classesOfOlderReleasesAreFoundAndRenamed() {
    assertThat(
            java("""
            import org.nd4j.linalg.api.ops.impl.accum.Sum;
            import org.nd4j.linalg.api.ops.impl.transforms.OldSoftMax;
            import org.nd4j.linalg.api.ops.impl.transforms.arithmetic.OldAddOp;
            import org.nd4j.linalg.primitives.Pair;
            class A { Pair<Sum, OldSoftMax> p = x.OldSoftMax; OldAddOp a; class AddOp {} }
            """)
                .text())
        .isEqualTo(
            """
            import io.tadpole.compat.Sum;
            import io.tadpole.compat.SoftMax;
            import io.tadpole.Pair;
            class A { Pair<Sum, SoftMax> p = x.OldSoftMax; io.tadpole.compat.AddOp a; class AddOp {} }
            """);
  }

  @Test
  void theConstructorOfAConditionBecomesAMethod() {
    String imports = "import org.nd4j.linalg.indexing.conditions.*;\n";
    assertThat(
            java(imports + "class A { LessThan c = new LessThan(1); Object d = new  IsNaN (); }")
                .text())
        .isEqualTo(
            """
            import io.tadpole.Condition;
            class A { Condition c = io.tadpole.Conditions.lessThan(1); Object d = io.tadpole.Conditions.isNan (); }\
            """);
    assertThat(kotlin("val c = org.nd4j.linalg.indexing.conditions.EqualsCondition(1)").text())
        .isEqualTo("val c = io.tadpole.Conditions.equals(1)");
  }

  @Test
  void whatHasNoEquivalentIsListedAndKept() {
    String kept =
        """
        import org.nd4j.linalg.api.ops.impl.shape.Broadcast;
        import org.nd4j.linalg.api.ops.impl.nlp.CbowRound;
        import org.nd4j.nativeblas.*;
        import org.nd4j.unheard.of.*;
        class A { Broadcast s; CbowRound m;
          NativeOps n = Nd4j.getDeallocatorService();
          org.nd4j.linalg.cpu.nativecpu.NDArray a; }
        """;
    Rewrite rewrite = java("import org.nd4j.linalg.factory.Nd4j;\n" + kept);
    assertThat(rewrite.text()).isEqualTo("import io.tadpole.Nd4j;\n" + kept);
    assertThat(gaps(rewrite))
        .containsExactly(
            "2 org.nd4j.linalg.api.ops.impl.shape.Broadcast",
            "3 org.nd4j.linalg.api.ops.impl.nlp.CbowRound",
            "5 org.nd4j.unheard.of.*",
            "7 Nd4j.getDeallocatorService",
            "7 org.nd4j.nativeblas.NativeOps",
            "8 org.nd4j.linalg.cpu.nativecpu.NDArray");
  }

  @Test
  void anOpThatHoldsAnEnumBecomesTwoClasses() {
    String old = "import org.nd4j.linalg.api.ops.impl.transforms.Pad;\n";
    assertThat(java(old + "class A { Pad.Mode m; }").text())
        .isEqualTo("import io.tadpole.Pad;\nclass A { Pad.Mode m; }");
    assertThat(java(old + "class A { Pad p = new Pad(x, w, Pad.Mode.REFLECT, 0); }").text())
        .isEqualTo(
            "import io.tadpole.compat.PadOp;\n"
                + "class A { PadOp p = new PadOp(x, w, io.tadpole.Pad.Mode.REFLECT, 0); }");
    assertThat(java(old.replace(";", ".Mode;") + "class A { Mode m; }").text())
        .isEqualTo("import io.tadpole.Pad.Mode;\nclass A { Mode m; }");
  }

  @Test
  void everyClassWithANamesakeInNd4jIsFound() {
    Set<String> names = new HashSet<>();
    Set<String> found = new HashSet<>(Set.of("Batch", "Pad", "Pooling2D", "ScatterUpdate"));
    for (List<String> row : ClassMap.rows("nd4j-classes.txt")) {
      for (String name : row.subList(1, row.size())) {
        names.add(name);
        Class<?> replacement = CLASSES.replacement(ClassMap.ND4J + row.get(0) + "." + name);
        found.add(replacement == null ? "" : replacement.getSimpleName());
      }
    }
    // The other packages are not ND4J's, and share some names by chance.
    List<JavaClass> ours =
        new ClassFileImporter()
            .importPackages("io.tadpole").stream()
                .filter(
                    type ->
                        type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(
                    type ->
                        !type.getPackageName()
                            .matches(".*\\.(cli|internal|numpy|sparse|complex).*"))
                .filter(
                    type ->
                        names.contains(type.getSimpleName())
                            || (type.getPackageName().endsWith("compat")
                                && (type.isAssignableTo(Op.class)
                                    || type.isAssignableTo(CustomOp.class))
                                && !type.getModifiers().contains(JavaModifier.ABSTRACT)))
                .toList();
    assertThat(ours).hasSizeGreaterThan(500).extracting(JavaClass::getSimpleName).isSubsetOf(found);
  }

  @Test
  void aKotlinExtensionIsNotAMissingMember() {
    Rewrite rewrite =
        kotlin(
            """
            import org.nd4j.linalg.api.ndarray.INDArray
            operator fun INDArray.plus(other: INDArray) = add(other)
            fun <T : List<T>> INDArray.each(other: T) = other
            val INDArray.area get() = length()
            val absent = { x: Int -> INDArray.absent }
            """);
    assertThat(gaps(rewrite)).containsExactly("5 INDArray.absent");
  }

  @Test
  void flatArrayMovesAndUnusedJavaCppGoes() {
    String kept = "import org.bytedeco.javacpp.Loader;\nimport org.nd4j.graph.LossReduce;\n";
    String body = "class A { FlatArray a; Loader l; LossReduce r; }";
    Rewrite rewrite =
        java(
            "import org.bytedeco.javacpp.Pointer;\nimport org.nd4j.graph.FlatArray;\n"
                + kept
                + body);
    assertThat(rewrite.text()).isEqualTo("import io.tadpole.FlatArray;\n" + kept + body);
    assertThat(gaps(rewrite)).containsExactly("4 org.nd4j.graph.LossReduce");
  }

  @Test
  void aFileCutOffAnywhereIsSurvived() {
    String source =
        "package a.b; import static org.nd4j.linalg.factory.Nd4j.*; import"
            + " org.nd4j.linalg.factory.* import org.nd4j.A as B /* c */ class C { \"\\\"${Nd4j.x}"
            + " $y\" '\\'' \"\"\"z\"\"\" }";
    for (int length = 0; length <= source.length(); length++) {
      String cut = source.substring(0, length);
      assertThat(java(cut).text()).startsWith(cut.substring(0, Math.min(length, 12)));
      assertThat(kotlin(cut).text()).startsWith(cut.substring(0, Math.min(length, 12)));
    }
  }

  @Test
  void everyRenameIsBetweenClassesThatExist() {
    for (List<String> row : ClassMap.rows("nd4j-renames.txt")) {
      String name = ClassMap.ND4J + row.get(0);
      int dot = name.lastIndexOf('.');
      assertThat(CLASSES.classesOf(name.substring(0, dot))).contains(name.substring(dot + 1));
      Class<?> replacement = CLASSES.replacement(name);
      if (CLASSES.factory(name) != null) {
        assertThat(ClassMap.hasMember(Conditions.class, row.get(1))).as(name).isTrue();
      } else {
        assertThat(replacement == null ? "-" : replacement.getSimpleName()).isEqualTo(row.get(1));
      }
    }
  }
}
