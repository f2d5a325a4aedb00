package io.tadpole.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual quotes code that the tests compile and run, and links to files that exist. */
class SnippetsTest {
  private static final Path ROOT = Path.of(System.getProperty("tadpole.root"));
  private static final Pattern BLOCK =
      Pattern.compile("^```(?:java|kotlin)\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#\\s]+)");

  private static List<Path> files(String directory, String pattern) throws IOException {
    try (Stream<Path> paths = Files.walk(ROOT.resolve(directory))) {
      return paths
          .filter(path -> ROOT.relativize(path).toString().replace('\\', '/').matches(pattern))
          .toList();
    }
  }

  private static List<Path> pages() throws IOException {
    return Stream.concat(Stream.of(ROOT.resolve("README.md")), files("docs", ".*\\.md").stream())
        .toList();
  }

  private static String significantLines(String code) {
    return code.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("import "))
        .collect(joining("\n", "\n", "\n"));
  }

  @Test
  void everySnippetIsQuotedFromATest() throws IOException {
    List<String> sources = new ArrayList<>();
    for (String directory : List.of("tests", "java")) {
      for (Path source : files(directory, "(tests|java/\\w+/src/test)/.*\\.(java|kt)")) {
        sources.add(significantLines(Files.readString(source)));
      }
    }
    List<String> snippets = new ArrayList<>();
    for (Path page : pages()) {
      BLOCK
          .matcher(Files.readString(page))
          .results()
          .forEach(block -> snippets.add(significantLines(block.group(1))));
    }
    assertThat(snippets).isNotEmpty();
    assertThat(
            snippets.stream()
                .filter(snippet -> sources.stream().noneMatch(source -> source.contains(snippet))))
        .isEmpty();
  }

  @Test
  void everyLinkHasItsFile() throws IOException {
    for (Path page : pages()) {
      for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
        assertThat(page.resolveSibling(link.group(1))).as("a link in %s", page).exists();
      }
    }
  }
}
