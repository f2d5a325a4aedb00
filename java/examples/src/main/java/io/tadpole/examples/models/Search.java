package io.tadpole.examples.models;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds the passages of some text files whose meaning is nearest to a question's. */
@Command(name = "search", description = "Searches text files by meaning, with all-MiniLM-L6-v2.")
public final class Search extends ModelDemo {
  private static final Pattern TEXT_FILE =
      Pattern.compile("(?i)[^.].*\\.(txt|text|md|markdown|rst|adoc)");

  @Parameters(
      index = "0",
      paramLabel = "PATH",
      description = "A text file, or a folder with .txt, .md, .rst or .adoc files at any depth.")
  Path path = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "QUESTION",
      description = "Without one, each line of the input is a question.")
  List<String> question = new ArrayList<>();

  @Option(names = "--top", paramLabel = "N", description = "How many passages to show (3).")
  int top = 3;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "That of files without a byte order mark (UTF-8).")
  Charset encoding = StandardCharsets.UTF_8;

  Search() {}

  @Override
  public Integer call() throws IOException {
    requirePositive("--top", top);
    Set<Path> files = files();
    MiniLm miniLm = new MiniLm(folder(MiniLm.HUB));
    List<Passage> passages = read(files, miniLm.tokeniser());
    err().printf("Indexing %d passages%n", passages.size());
    INDArray index = miniLm.embed(passages.stream().map(Passage::text).toList());
    answer(
        question,
        text -> {
          // Embeddings have the length 1, so their products are cosines.
          INDArray scores = index.mmul(miniLm.embed(List.of(text)).ravel());
          for (int row : Nd4j.topK(scores, Math.min(top, passages.size()))[1].toIntVector()) {
            Passage hit = passages.get(row);
            out()
                .printf(
                    Locale.ROOT, "%.3f  %s:%d%n", scores.getDouble(row), hit.file(), hit.line());
            out().println("       " + hit.text());
          }
        });
    return 0;
  }

  private List<Passage> read(Set<Path> files, WordPiece tokeniser) {
    List<Passage> passages = new ArrayList<>();
    for (Path file : files) {
      try {
        passages.addAll(Passage.read(file, encoding, tokeniser));
      } catch (CharacterCodingException e) {
        err()
            .printf(
                "Skipped %s, which is not text in %s. Name its encoding, as in --encoding"
                    + " windows-1252 or UTF-16LE.%n",
                file, encoding);
      } catch (IOException e) {
        err().println("Skipped " + file + ": " + e);
      }
    }
    if (passages.isEmpty()) {
      throw new BadInput("found no text in " + path + ".");
    }
    return passages;
  }

  /** Hidden folders are left out, and links to folders are not followed. */
  private Set<Path> files() throws IOException {
    if (!Files.exists(path)) {
      throw new BadInput("there is no file or folder " + path + ".");
    }
    if (!Files.isDirectory(path)) {
      return Set.of(path);
    }
    Set<Path> files = new TreeSet<>();
    Path root = path.toRealPath();
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(root) && folder.getFileName().toString().startsWith(".")
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (TEXT_FILE.matcher(file.getFileName().toString()).matches()
                && Files.isRegularFile(file)) {
              files.add(path.resolve(root.relativize(file)));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            err().println("Skipped " + file + ": " + failure);
            return FileVisitResult.CONTINUE;
          }
        });
    if (files.isEmpty()) {
      throw new BadInput(path + " has no .txt, .md, .rst or .adoc file.");
    }
    return files;
  }
}
