package io.tadpole.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds where files on ND4J and files on Tadpole hand each other arrays. It goes by names: a call
 * of a method that has an array in its signature, in a file that names the method's class.
 */
final class Crossings {
  private static final Pattern ARRAY = Pattern.compile("\\b(INDArray|DataSet|MultiDataSet)\\b");
  private static final String PARAMETERS = "\\s*\\((?:[^(){};]++|\\([^()]*+\\))*+\\)";
  private static final Pattern JAVA_METHOD =
      Pattern.compile(
          "(?:\\b(?!new\\b|return\\b|private\\b)[\\w.]++(?:<[^(){};=]*>)?(?:\\[])*+\\s++|[;{}]\\s*+(?=[A-Z]))(\\w++)"
              + PARAMETERS
              + "(?=\\s*(?:[{;]|throws\\b))");
  private static final Pattern KOTLIN_METHOD =
      Pattern.compile(
          "\\b(?:fun|class)\\s+(?:<[^>]*>\\s*)?(?:[\\w<>]+\\.)?(\\w++)"
              + PARAMETERS
              + "(?:\\s*:[^={\\r\\n]*)?");
  private static final Pattern CALL = Pattern.compile("\\b(\\w++)\\s*\\(|::(\\w++)");

  private Crossings() {}

  /** Returns the calls in {@code callers} of the methods of {@code owners}, each with its text. */
  static List<Finding> find(
      Map<SourceFile, String> callers, Collection<SourceFile> owners, String ownersLibrary) {
    Map<String, List<Outline>> methods = new HashMap<>();
    for (SourceFile owner : owners) {
      Outline outline = new Outline(owner.text(), owner.isKotlin());
      Matcher method = declarations(owner, Lexer.code(owner.text(), owner.isKotlin()));
      while (method.find()) {
        if (ARRAY.matcher(method.group()).find()) {
          methods.computeIfAbsent(method.group(1), name -> new ArrayList<>()).add(outline);
        }
      }
    }
    Set<Finding> found = new LinkedHashSet<>();
    callers.forEach(
        (file, text) -> {
          String code = Lexer.code(text, file.isKotlin());
          Set<String> words = new HashSet<>(List.of(code.split("\\W+", -1)));
          Set<Integer> declared = new HashSet<>();
          declarations(file, code).results().forEach(own -> declared.add(own.start(1)));
          for (Matcher call = CALL.matcher(code); call.find(); ) {
            String name = call.group(call.group(1) == null ? 2 : 1);
            if (!declared.contains(call.start())
                && methods.getOrDefault(name, List.of()).stream()
                    .anyMatch(
                        owner ->
                            owner.topLevel.isEmpty()
                                || owner.topLevel.stream().anyMatch(words::contains))
                && !lineAround(code, call.start()).matches(".*\\bto(Nd4j|Tadpole)\\b.*")) {
              found.add(
                  new Finding(
                      file,
                      Edits.lineOf(text, call.start()),
                      "arrays cross here, as "
                          + name
                          + " works on "
                          + ownersLibrary
                          + "'s. Convert them with Nd4jArrays.toNd4j and toTadpole"));
            }
          }
        });
    return List.copyOf(found);
  }

  private static Matcher declarations(SourceFile file, String code) {
    return (file.isKotlin() ? KOTLIN_METHOD : JAVA_METHOD).matcher(code);
  }

  private static String lineAround(String code, int position) {
    return code.substring(code.lastIndexOf('\n', position) + 1).lines().findFirst().orElse("");
  }
}
