package io.tadpole.examples.models;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the demos share: where the model comes from, and the terminal. */
abstract class ModelDemo implements Callable<Integer> {
  interface Answer {
    void to(String question) throws IOException;
  }

  @Option(
      names = "--model",
      paramLabel = "FOLDER",
      description = "The model's files. Without it they come from the Hugging Face hub.")
  @Nullable Path model;

  @Spec @Nullable CommandSpec command;

  final ModelFolder folder(HubModel otherwise) {
    return model == null ? otherwise.fetch() : ModelFolder.at(model);
  }

  final PrintWriter out() {
    return Objects.requireNonNull(command).commandLine().getOut();
  }

  final PrintWriter err() {
    return Objects.requireNonNull(command).commandLine().getErr();
  }

  /** Answers the words of the command line or, if there are none, each line that is typed. */
  final void answer(List<String> words, Answer answer) throws IOException {
    if (!words.isEmpty()) {
      answer.to(String.join(" ", words));
      return;
    }
    Charset terminal = Charset.forName(System.getProperty("native.encoding"));
    BufferedReader typed = new BufferedReader(new InputStreamReader(System.in, terminal));
    while (true) {
      err().append("> ").flush();
      String line = typed.readLine();
      if (line == null) {
        err().println();
        return;
      }
      if (!line.isBlank()) {
        answer.to(line);
      }
    }
  }

  static void requirePositive(String option, int value) {
    if (value < 1) {
      throw new BadInput(option + " is " + value + ", and must be at least 1.");
    }
  }
}
