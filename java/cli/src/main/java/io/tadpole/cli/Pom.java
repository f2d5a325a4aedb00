package io.tadpole.cli;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A {@code pom.xml}. An XML writer would lose its layout, so its elements are found in the text.
 */
final class Pom implements BuildFile {
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>"
              + "|<(/?)([^\\s/>]+)(?:\"[^\"]*+\"|'[^']*+'|[^>\"'/]++)*+(/?)>");
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]*)}");

  private record Element(String name, int start, int end, String text, List<Element> children) {
    Stream<Element> all(String path) {
      Stream<Element> found = Stream.of(this);
      for (String step : path.split("/", -1)) {
        found = found.flatMap(at -> at.children.stream()).filter(child -> child.name.equals(step));
      }
      return found;
    }

    String value(String child) {
      return all(child).map(Element::text).findFirst().orElse("");
    }
  }

  private final String text;
  private final Element project;
  private final Map<String, String> properties;

  /** The project's own list comes first, and then those of its profiles. */
  private final List<List<Declaration>> lists = new ArrayList<>();

  private final List<Declaration> managed = new ArrayList<>();

  /** {@code inherited} has the properties of the poms in the folders above. */
  Pom(String text, Map<String, String> inherited) throws Unclear {
    this.text = text;
    requireXml(text);
    project = root(text);
    properties = new HashMap<>(inherited);
    Stream.concat(project.all("profiles/profile/properties"), project.all("properties"))
        .flatMap(block -> block.children.stream())
        .forEach(property -> properties.put(property.name, property.text));
    for (Element owner :
        Stream.concat(Stream.of(project), project.all("profiles/profile")).toList()) {
      lists.add(read(owner, "dependencies/dependency"));
      managed.addAll(read(owner, "dependencyManagement/dependencies/dependency"));
    }
  }

  Map<String, String> properties() {
    return properties;
  }

  @Override
  public List<Declaration> declarations() {
    return lists.stream().flatMap(List::stream).toList();
  }

  @Override
  public String edited(Plan plan) {
    return edited(plan, false);
  }

  /** With {@code unmanage}, the versions that the file sets for other poms go too. */
  String edited(Plan plan, boolean unmanage) {
    Set<Artifact> artifacts = EnumSet.copyOf(plan.artifacts());
    if (plan.keepsNd4j()) {
      // Maven takes the nearest version and not the newest, which could be ND4J's.
      artifacts.add(Artifact.FLATBUFFERS);
    }
    Plan own = new Plan(artifacts, plan.keepsNd4j());
    Edits edits = new Edits(text);
    List<Library> always = new ArrayList<>();
    own.apply(lists.get(0), List.of(), edits).forEach(added -> always.add(added.library()));
    lists.get(0).forEach(declaration -> always.addAll(declaration.libraries()));
    lists.stream().skip(1).forEach(profile -> own.apply(profile, always, edits));
    if (unmanage) {
      managed.stream()
          .filter(Declaration::isReplaced)
          .forEach(entry -> edits.replace(entry.start(), entry.end(), List.of()));
    }
    return edits.text();
  }

  private List<Declaration> read(Element owner, String path) throws Unclear {
    List<Declaration> list = new ArrayList<>();
    for (Element dependency : owner.all(path).toList()) {
      Library library =
          new Library(
              resolve(dependency.value("groupId")), resolve(dependency.value("artifactId")));
      if (library.group().equals("org.nd4j")
          ? library.name().contains("${") && !library.isReplaced()
          : library.group().contains("${") && library.name().startsWith("nd4j-")) {
        throw new Unclear(text, dependency.start, "no pom here says what " + library + " is");
      }
      String scope = dependency.value("scope");
      list.add(
          new Declaration(
              dependency.start,
              dependency.end,
              List.of(library),
              scope.isEmpty() ? "compile" : scope,
              artifact -> sibling(dependency, artifact)));
    }
    return list;
  }

  private String resolve(String value) {
    return PROPERTY
        .matcher(value)
        .replaceAll(
            use -> Matcher.quoteReplacement(properties.getOrDefault(use.group(1), use.group())));
  }

  private List<String> sibling(Element dependency, Artifact artifact) {
    List<String> fields = new ArrayList<>();
    fields.add("<groupId>" + artifact.library().group() + "</groupId>");
    fields.add("<artifactId>" + artifact.library().name() + "</artifactId>");
    fields.add("<version>" + artifact.version + "</version>");
    for (String kept : List.of("scope", "optional")) {
      dependency.all(kept).forEach(field -> fields.add(text.substring(field.start, field.end)));
    }
    int first = dependency.children.get(0).start;
    if (Edits.lineOf(text, first) == Edits.lineOf(text, dependency.start)) {
      return List.of("<dependency>" + String.join("", fields) + "</dependency>");
    }
    Edits layout = new Edits(text);
    String inner = layout.indentAt(first);
    String step =
        inner.substring(Math.min(inner.length(), layout.indentAt(dependency.start).length()));
    List<String> lines = new ArrayList<>(List.of("<dependency>"));
    fields.forEach(field -> lines.add(step + field));
    lines.add("</dependency>");
    return lines;
  }

  /** A document type is refused, so that nothing outside the file is ever read. */
  private static void requireXml(String text) throws Unclear {
    try {
      SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      // The text is not decoded, so a character past ASCII may be half of a letter.
      String ascii = text.replaceAll("[^\\x00-\\x7F]", "_");
      parsers.newSAXParser().parse(new InputSource(new StringReader(ascii)), new DefaultHandler());
    } catch (SAXParseException e) {
      throw new Unclear(Math.max(1, e.getLineNumber()), "it is not plain XML: " + e.getMessage());
    } catch (SAXException | ParserConfigurationException | IOException e) {
      throw new Unclear(1, "it cannot be read as XML: " + e.getMessage());
    }
  }

  private static Element root(String text) {
    record Open(int start, int inside, List<Element> children) {}
    Deque<Open> open = new ArrayDeque<>(List.of(new Open(0, 0, new ArrayList<>())));
    for (Matcher tag = MARKUP.matcher(text); tag.find(); ) {
      if (tag.group(2) == null) {
        continue;
      }
      boolean closes = !tag.group(1).isEmpty();
      if (!closes) {
        open.push(new Open(tag.start(), tag.end(), new ArrayList<>()));
      }
      if (closes || !tag.group(3).isEmpty()) {
        Open element = open.pop();
        String inside =
            closes && element.children.isEmpty() ? text.substring(element.inside, tag.start()) : "";
        String value = inside.replaceAll("(?s)<!--.*?-->|<!\\[CDATA\\[|]]>", "").strip();
        open.element()
            .children
            .add(new Element(tag.group(2), element.start, tag.end(), value, element.children));
      }
    }
    return open.element().children.get(0);
  }
}
