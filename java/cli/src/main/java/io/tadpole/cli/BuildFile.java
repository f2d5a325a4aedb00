package io.tadpole.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A file that declares dependencies, read far enough to edit them and nothing else. */
interface BuildFile {
  /** Says why a file cannot be edited safely. */
  final class Unclear extends Exception {
    private static final long serialVersionUID = 1;

    final int line;

    Unclear(String text, int position, String reason) {
      this(Edits.lineOf(text, position), reason);
    }

    Unclear(int line, String reason) {
      super(reason);
      this.line = line;
    }
  }

  /**
   * One dependency, from {@code start} up to {@code end}.
   *
   * @param libraries several for a catalog's bundle
   * @param scope Maven's scope or Gradle's configuration
   * @param sibling gives the lines that declare an artifact in the same scope and style
   */
  record Declaration(
      int start,
      int end,
      List<Library> libraries,
      String scope,
      Function<Artifact, List<String>> sibling) {
    boolean isReplaced() {
      return !libraries.isEmpty() && libraries.stream().allMatch(Library::isReplaced);
    }

    boolean bringsNd4j() {
      return libraries.stream().anyMatch(library -> library.isReplaced() || library.needsNd4j());
    }

    /** Lower for a scope that more code sees. */
    int narrowness() {
      String name = scope.toLowerCase(Locale.ROOT);
      return (name.contains("test") ? 4 : 0)
          + (name.contains("runtime")
              ? 3
              : name.matches(".*(only|provided|static).*")
                  ? 2
                  : name.matches(".*(api|compile|transitive).*") ? 0 : 1);
    }
  }

  /**
   * What a project's build is to become.
   *
   * @param keepsNd4j whether something still needs ND4J, so that Tadpole goes beside it
   */
  record Plan(Set<Artifact> artifacts, boolean keepsNd4j) {
    /**
     * Edits one list of dependencies. The artifacts go where ND4J is most widely seen, unless they
     * are in the list or in {@code inherited}.
     */
    List<Artifact> apply(List<Declaration> list, List<Library> inherited, Edits edits) {
      Declaration anchor =
          list.stream()
              .filter(Declaration::bringsNd4j)
              .min(Comparator.comparingInt(Declaration::narrowness))
              .orElse(null);
      if (anchor == null) {
        return List.of();
      }
      List<Library> present =
          Stream.concat(
                  inherited.stream(),
                  list.stream()
                      .filter(other -> other.narrowness() <= Math.max(anchor.narrowness(), 2))
                      .flatMap(other -> other.libraries().stream()))
              .toList();
      List<Artifact> added =
          artifacts.stream()
              .filter(artifact -> present.stream().noneMatch(artifact::isSuppliedBy))
              .sorted()
              .toList();
      for (Declaration declaration : list) {
        List<String> lines =
            declaration == anchor
                ? added.stream().map(anchor.sibling()).flatMap(List::stream).toList()
                : List.of();
        if (declaration.isReplaced() && !keepsNd4j) {
          edits.replace(declaration.start(), declaration.end(), lines);
        } else {
          edits.addAfter(declaration.end(), edits.indentAt(declaration.start()), lines);
        }
      }
      return added;
    }
  }

  List<Declaration> declarations();

  /** Returns the file's new text. */
  String edited(Plan plan);
}
