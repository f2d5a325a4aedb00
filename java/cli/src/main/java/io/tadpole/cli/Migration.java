package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.cli.BuildFile.Plan;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What becomes of each file of a project, and what is left for its author. It writes nothing. */
final class Migration {
  private static final Pattern DL4J = Pattern.compile("\\borg\\.(deeplearning4j|datavec)\\.");
  private static final Pattern ND4J = Pattern.compile("\\borg\\.nd4j\\.");

  /** A file that converts arrays names both libraries on purpose. */
  private static final Pattern BRIDGE = Pattern.compile("\\bio\\.tadpole\\.nd4j\\.");

  /** The new text of each Java and Kotlin source. */
  final Map<SourceFile, String> sources = new LinkedHashMap<>();

  /** The new text of each build file that could be followed. */
  final Map<SourceFile, String> buildFiles;

  final Build build;
  final Plan plan;

  /** Names with no equivalent, by the lines of the old texts. */
  final List<Finding> gaps = new ArrayList<>();

  /** The files that stay on ND4J, each with its reason. */
  final Map<SourceFile, String> staying = new LinkedHashMap<>();

  private final Set<Artifact> artifacts = EnumSet.of(Artifact.CORE);
  private final Map<SourceFile, String> code = new LinkedHashMap<>();

  Migration(List<SourceFile> files) {
    build = new Build(files.stream().filter(file -> Build.includes(file.path())).toList());
    for (SourceFile file : files) {
      if (!Build.includes(file.path())) {
        code.put(file, Lexer.code(file.text(), file.isKotlin()));
      }
    }
    code.forEach(
        (file, text) -> {
          if (DL4J.matcher(text).find()) {
            staying.put(file, "it uses DL4J or DataVec");
          } else if (!file.isJavaOrKotlin() && ND4J.matcher(text).find()) {
            staying.put(file, "it is neither Java nor Kotlin");
          }
        });
    boolean keepsNd4j = !staying.isEmpty() || !build.needingNd4j().isEmpty();
    rewriteSources(keepsNd4j);
    if (keepsNd4j) {
      artifacts.add(Artifact.BRIDGE);
      artifacts.removeIf(Artifact::comesWithNd4j);
    }
    plan = new Plan(artifacts, keepsNd4j);
    buildFiles = build.edited(plan);
  }

  private void rewriteSources(boolean keepsNd4j) {
    ClassMap classes = new ClassMap();
    Map<String, Set<String>> ownTypes = new HashMap<>();
    for (SourceFile file : code.keySet()) {
      Outline outline = new Outline(file.text(), file.isKotlin());
      ownTypes
          .computeIfAbsent(outline.packageName, name -> new HashSet<>())
          .addAll(outline.topLevel);
    }
    for (Map.Entry<SourceFile, String> each : code.entrySet()) {
      SourceFile file = each.getKey();
      if (!file.isJavaOrKotlin()) {
        continue;
      }
      sources.put(file, file.text());
      if (staying.containsKey(file) || BRIDGE.matcher(each.getValue()).find()) {
        continue;
      }
      Rewrite rewrite =
          new Rewrite(
              classes, file.text(), file.isKotlin(), name -> ownTypes.getOrDefault(name, Set.of()));
      for (Rewrite.Gap gap : rewrite.gaps()) {
        String missing = "no equivalent of " + new String(file.printed(gap.name()), UTF_8);
        if (keepsNd4j && !each.getValue().contains("io.tadpole.")) {
          // Left whole, it still compiles.
          staying.putIfAbsent(file, "there is " + missing);
        } else {
          gaps.add(new Finding(file, gap.line(), missing));
        }
      }
      if (!staying.containsKey(file)) {
        sources.put(file, rewrite.text());
        Artifact.holding(rewrite.targets()).forEach(artifacts::add);
        List<String> imports =
            new Outline(rewrite.text(), file.isKotlin())
                .imports.stream().map(Import::name).toList();
        Artifact.holding(imports)
            .filter(artifact -> artifact == Artifact.COMPAT || artifact.comesWithNd4j())
            .forEach(artifacts::add);
      }
    }
  }

  List<SourceFile> changedSources() {
    return sources.keySet().stream()
        .filter(file -> !file.text().equals(sources.get(file)))
        .toList();
  }

  /** Returns where arrays pass between the two libraries, by the lines of the new texts. */
  List<Finding> crossings() {
    Map<SourceFile, String> onNd4j = new LinkedHashMap<>();
    Map<SourceFile, String> onTadpole = new LinkedHashMap<>();
    sources.forEach(
        (file, text) -> {
          if (staying.containsKey(file)) {
            onNd4j.put(file, text);
          } else if (text.contains("io.tadpole.") && !BRIDGE.matcher(text).find()) {
            onTadpole.put(file, text);
          }
        });
    List<Finding> crossings = new ArrayList<>();
    if (!onNd4j.isEmpty()) {
      List<SourceFile> unconverted =
          onNd4j.keySet().stream().filter(file -> !BRIDGE.matcher(file.text()).find()).toList();
      crossings.addAll(Crossings.find(onTadpole, unconverted, "ND4J"));
      crossings.addAll(Crossings.find(onNd4j, onTadpole.keySet(), "Tadpole"));
    }
    return crossings;
  }

  /** Returns the calls in changed files whose values differ, by the lines of the new texts. */
  List<Finding> differences() {
    Hints hints = new Hints("nd4j-differences.txt");
    return changedSources().stream()
        .flatMap(file -> hints.in(file, sources.getOrDefault(file, "")).stream())
        .toList();
  }
}
