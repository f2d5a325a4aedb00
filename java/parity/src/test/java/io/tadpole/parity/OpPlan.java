package io.tadpole.parity;

import static java.util.stream.Collectors.joining;

import io.tadpole.INDArray;
import io.tadpole.parity.calls.OpRuns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A run of each constructor of each op object, and two of each custom op's name: with all of its
 * arguments and with those that it needs. The generated sources say what there is, and
 * op-samples.txt gives each parameter its value.
 */
final class OpPlan {
  private static final Path ROOT = Path.of(System.getProperty("tadpole.root"));
  private static final List<String> LISTS =
      List.of("inputs", "integers", "reals", "booleans", "types");
  private static final List<String> RESULTS = List.of("z", "z2", "z3");

  /** {@code subject} is our class's simple name, or {@code #name}. */
  record Run(String key, String subject, boolean isRandom, List<String> arguments) {
    String line(String target) {
      return key
          + "\t"
          + (subject.startsWith("#") ? subject : target)
          + "\t"
          + isRandom
          + arguments.stream().map(it -> "\t" + it).collect(joining());
    }

    OpRuns here() {
      return new OpRuns(line("io.tadpole.compat." + subject));
    }
  }

  /**
   * The runs whose keys {@code keys} finds differ as the row {@code topic} of docs/differences.md
   * says.
   */
  record Difference(Pattern keys, String topic, boolean crashesNd4j) {}

  final List<Run> runs = new ArrayList<>();
  final List<Difference> differences = new ArrayList<>();
  private final Map<String, Map<String, String>> samples = new HashMap<>();

  /** The floating-point type of the runs that are being planned. */
  private String type = "";

  OpPlan() throws IOException {
    for (String line :
        Files.readAllLines(ROOT.resolve("java/parity/src/test/resources/op-samples.txt"))) {
      String[] halves = line.split(" \\| ", 2);
      if (line.startsWith("differs ") || line.startsWith("crashes ")) {
        differences.add(
            new Difference(
                Pattern.compile(halves[0].substring(8)), halves[1], line.startsWith("crashes")));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        for (String subject : halves[0].split(" ", -1)) {
          for (String sample : halves[1].split(" ", -1)) {
            samples
                .computeIfAbsent(subject, it -> new HashMap<>())
                .put(sample.split("=", 2)[0], sample.split("=", 2)[1]);
          }
        }
      }
    }
    for (String each : List.of("FLOAT", "DOUBLE")) {
      type = each;
      planNames();
      try (Stream<Path> files =
          Files.list(ROOT.resolve("java/compat/src/generated/java/io/tadpole/compat"))) {
        for (Path file : files.sorted().toList()) {
          planClass(file.getFileName().toString().replace(".java", ""), Files.readString(file));
        }
      }
    }
  }

  private void planNames() throws IOException {
    String source =
        Files.readString(ROOT.resolve("java/src/generated/java/io/tadpole/NamedOps.java"));
    for (MatchResult row : Pattern.compile("<tr><td>(.*)").matcher(source).results().toList()) {
      String[] cells = row.group(1).split("<td>", -1);
      String[] names = cells[0].split(", ", -1);
      for (String name : names) {
        List<String> owners = List.of("@" + names[0], names[0]);
        List<String> all = new ArrayList<>();
        List<String> needed = new ArrayList<>();
        for (int list = 0; list < LISTS.size(); list++) {
          for (String shown :
              cells[list + 1].isEmpty() ? new String[0] : cells[list + 1].split(", ", -1)) {
            String sample = sample(owners, shown.replaceAll("\\W", ""));
            all.add(LISTS.get(list) + "=" + (list == 0 ? typed(sample) : sample));
            if (!shown.startsWith("[") || isKept(owners, shown)) {
              needed.add(all.get(all.size() - 1));
            }
          }
        }
        runs.add(new Run("#" + name + "(all) " + type, "#" + name, isRandom(owners), all));
        if (!needed.equals(all)) {
          runs.add(new Run("#" + name + "(least) " + type, "#" + name, isRandom(owners), needed));
        }
      }
    }
  }

  private boolean isKept(List<String> owners, String shown) {
    return Arrays.asList(sample(owners, "needs").split(",", -1))
        .contains(shown.replaceAll("\\W", ""));
  }

  private void planClass(String name, String source) {
    List<String> owners = new ArrayList<>(List.of(name));
    Pattern.compile("super\\(\"(\\w+)")
        .matcher(source)
        .results()
        .forEach(it -> owners.add(it.group(1)));
    for (MatchResult found :
        Pattern.compile("public " + name + "\\(([^)]*)\\)").matcher(source).results().toList()) {
      List<String[]> parameters =
          Stream.of(
                  found
                      .group(1)
                      .replaceAll("\\s*@Nullable\\s*", "")
                      .replace("...", "[]")
                      .replaceAll("<\\w+>", "")
                      .split(",", -1))
              .map(it -> it.strip().replaceFirst("^\\w+\\.", "").split(" ", -1))
              .toList();
      String key =
          name + parameters.stream().map(it -> it[1]).collect(joining(",", "(", ") ")) + type;
      String unique = runs.stream().anyMatch(run -> run.key.equals(key)) ? key + " again" : key;
      Run bare = new Run(unique, name, isRandom(owners), arguments(parameters, owners, List.of()));
      runs.add(new Run(unique, name, bare.isRandom, arguments(parameters, owners, places(bare))));
    }
  }

  /** Returns the samples of arrays for the results that {@code run} gives here. */
  private static List<String> places(Run run) {
    try {
      List<String> places = new ArrayList<>();
      for (INDArray result : run.here().results()) {
        places.add(
            result.dataType()
                + "/"
                + Arrays.stream(result.shape()).mapToObj(Long::toString).collect(joining("x"))
                + ":0");
      }
      return places;
    } catch (ReflectiveOperationException | RuntimeException e) {
      return List.of(); // The run itself then shows the failure.
    }
  }

  private List<String> arguments(
      List<String[]> parameters, List<String> owners, List<String> places) {
    List<String> arguments = new ArrayList<>();
    for (String[] parameter : parameters) {
      String sample = sample(owners, parameter[1]);
      int result = RESULTS.indexOf(parameter[1]);
      if (sample.equals("result")) {
        sample =
            places.size() <= Math.max(result, 0)
                ? "null"
                : result < 0 ? String.join("+", places) : places.get(result);
      }
      arguments.add(
          parameter[0] + "=" + (parameter[0].startsWith("INDArray") ? typed(sample) : sample));
    }
    return arguments;
  }

  private String typed(String sample) {
    return sample.replaceAll("(^|\\+)(?=[\\dx]*:)", "$1" + type + "/");
  }

  private boolean isRandom(List<String> owners) {
    return Boolean.parseBoolean(sample(owners, "random"));
  }

  private String sample(List<String> owners, String parameter) {
    return Stream.concat(owners.stream(), Stream.of("*"))
        .map(owner -> samples.getOrDefault(owner, Map.of()).get(parameter))
        .filter(sample -> sample != null)
        .findFirst()
        .map(
            sample ->
                sample.replaceAll(type.equals("FLOAT") ? "~.*" : ".*~", "").replace("REAL", type))
        .orElse("MISSING-" + parameter);
  }
}
