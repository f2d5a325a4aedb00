package io.tadpole.examples.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.output.WriterOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A conversation with a small language model, which prints each token as it comes. */
@Command(name = "chat", description = "Talks with SmolLM2-135M-Instruct.")
public final class Chat extends ModelDemo {
  private static final String OPENING =
      "<|im_start|>system\nYou are a helpful AI assistant named SmolLM, trained by Hugging Face";
  private static final String END = "<|im_end|>";

  @Parameters(
      paramLabel = "MESSAGE",
      description = "Without one, each line of the input is a turn of one conversation.")
  List<String> message = new ArrayList<>();

  @Option(
      names = "--weights",
      paramLabel = "TYPE",
      description = "bfloat16 (the default), int8 or float.")
  SmolLm.Precision weights = SmolLm.Precision.BFLOAT16;

  @Option(names = "--max-tokens", paramLabel = "N", description = "The longest reply (256).")
  int maxTokens = 256;

  @Option(
      names = "--temperature",
      paramLabel = "T",
      description = "Above 0, tokens are drawn at random. At 0, the default, the likeliest wins.")
  double temperature;

  Chat() {}

  @Override
  public Integer call() throws IOException {
    requirePositive("--max-tokens", maxTokens);
    if (!(temperature >= 0)) {
      throw new BadInput("--temperature is " + temperature + ", and must be at least 0.");
    }
    ModelFolder folder = folder(SmolLm.HUB);
    BytePairs tokeniser = new BytePairs(folder);
    SmolLm.Sequence conversation = new SmolLm(folder, weights).start();
    answer(message, text -> reply(text, conversation, tokeniser));
    return 0;
  }

  /** Returns what the model reads next. It begins by ending the turn before. */
  static String turn(String text, boolean first) {
    return (first ? OPENING : "")
        + (END + "\n<|im_start|>user\n" + text + END + "\n<|im_start|>assistant\n");
  }

  private void reply(String text, SmolLm.Sequence conversation, BytePairs tokeniser)
      throws IOException {
    INDArray logits = conversation.append(tokeniser.encode(turn(text, conversation.length() == 0)));
    // A token may end inside a character, which this stream holds back until it is whole.
    OutputStream screen = WriterOutputStream.builder().setWriter(out()).setCharset(UTF_8).get();
    long start = System.nanoTime();
    int count = 0;
    for (; count < maxTokens; count++) {
      int token = choose(logits);
      if (token == tokeniser.id(END)) {
        break;
      }
      screen.write(tokeniser.bytes(token));
      screen.flush();
      logits = conversation.append(token);
    }
    out().println();
    err()
        .printf(
            Locale.ROOT,
            "[%d tokens, %.0f a second%s]%n",
            count,
            count * 1e9 / (double) (System.nanoTime() - start),
            count == maxTokens ? ", stopped by --max-tokens" : "");
  }

  private int choose(INDArray logits) {
    if (temperature < 1e-6) {
      return logits.argMax().getInt(0);
    }
    INDArray chances = Transforms.softmax(logits.div(temperature));
    return Nd4j.choice(Nd4j.arange((double) logits.length()), chances, 1).getInt(0);
  }
}
