package io.tadpole.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A {@code module-info.java}. */
final class ModuleInfo implements BuildFile {
  private static final Pattern REQUIRES =
      Pattern.compile("\\brequires\\s+((?:(?:transitive|static)\\s+)*)([\\w.]+)\\s*;");
  private static final Pattern SERVICE = Pattern.compile("\\b(uses|provides)\\s+org\\.nd4j\\.");

  private final String text;
  private final List<Declaration> declarations = new ArrayList<>();

  ModuleInfo(String text) throws Unclear {
    this.text = text;
    String code = Lexer.code(text, false);
    Matcher service = SERVICE.matcher(code);
    if (service.find()) {
      throw new Unclear(text, service.start(), "Tadpole has none of ND4J's services");
    }
    for (Matcher requires = REQUIRES.matcher(code); requires.find(); ) {
      String modifiers = requires.group(1).replaceAll("\\s+", " ");
      declarations.add(
          new Declaration(
              requires.start(),
              requires.end(),
              List.of(library(requires.group(2))),
              modifiers,
              artifact -> List.of("requires " + modifiers + artifact.module + ";")));
    }
  }

  /** ND4J's and DL4J's modules are named after their jars. */
  private static Library library(String module) {
    String name = module.replaceFirst("^org\\.", "").replace('.', '-');
    return Stream.of(Artifact.values())
        .filter(artifact -> artifact.module.equals(module))
        .map(Artifact::library)
        .findFirst()
        .orElse(new Library("org." + name.replaceFirst("-.*", ""), name));
  }

  @Override
  public List<Declaration> declarations() {
    return declarations;
  }

  @Override
  public String edited(Plan plan) {
    Set<Artifact> modules = EnumSet.copyOf(plan.artifacts());
    modules.removeIf(Artifact::comesWithNd4j);
    Edits edits = new Edits(text);
    new Plan(modules, plan.keepsNd4j()).apply(declarations, List.of(), edits);
    return edits.text();
  }
}
