package io.tadpole.examples.models;

import static io.tadpole.DataType.FLOAT;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.Evaluation;
import io.tadpole.autodiff.History;
import io.tadpole.autodiff.MultiDataSet;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.TrainingConfig;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Trains a new head on MiniLM's embeddings, while MiniLM itself stays as it is. */
@Command(
    name = "tune",
    description = "Trains a head on all-MiniLM-L6-v2 to sort requests to a shop.")
public final class FineTune extends ModelDemo {
  private static final String REQUESTS = "/io/tadpole/examples/models/requests.tsv";
  private static final int TRAINING = 32;

  @Parameters(
      paramLabel = "REQUEST",
      description = "One to sort. Without it, each line of the input is one.")
  List<String> request = new ArrayList<>();

  FineTune() {}

  @Override
  public Integer call() throws IOException {
    MiniLm miniLm = new MiniLm(folder(MiniLm.HUB));
    List<String[]> rows =
        IOUtils.resourceToString(REQUESTS, UTF_8)
            .lines()
            .skip(1)
            .map(line -> line.split("\t", -1))
            .toList();
    List<String> topics = rows.stream().map(row -> row[0]).distinct().toList();
    // The body is frozen, so each text is embedded once and not in every epoch.
    MultiDataSet training = embed(rows.subList(0, TRAINING), topics, miniLm);
    MultiDataSet test = embed(rows.subList(TRAINING, rows.size()), topics, miniLm);

    SameDiff head = head(training.getFeatures(0).size(1), topics.size());
    History history = head.fit(List.of(training), 100);
    float[] losses = history.lossCurve().meanLoss("meanLoss");
    out()
        .printf(
            Locale.ROOT,
            "Loss on %d model-labelled requests: from %.3f to %.3f%n",
            TRAINING,
            losses[0],
            losses[losses.length - 1]);
    Evaluation evaluation = new Evaluation(topics);
    head.evaluate(List.of(test), "chances", evaluation);
    out().println("Held out, " + evaluation.stats());

    answer(
        request,
        text -> {
          INDArray chances =
              head.outputSingle(Map.of("embedding", miniLm.embed(List.of(text))), "chances");
          int best = chances.argMax().getInt(0);
          out()
              .printf(
                  Locale.ROOT, "%s (%.0f%%)%n", topics.get(best), 100 * chances.getDouble(0, best));
        });
    return 0;
  }

  private static MultiDataSet embed(List<String[]> rows, List<String> topics, MiniLm miniLm) {
    return new MultiDataSet(
        miniLm.embed(rows.stream().map(row -> row[1]).toList()),
        Nd4j.createFromArray(rows.stream().mapToInt(row -> topics.indexOf(row[0])).toArray()));
  }

  private static SameDiff head(long width, long topics) {
    SameDiff sd = SameDiff.create();
    SDVariable embedding = sd.placeHolder("embedding", FLOAT, -1, width);
    SDVariable topic = sd.placeHolder("topic", DataType.INT, -1);
    SDVariable logits =
        sd.nn()
            .linear(
                embedding, sd.var("weights", FLOAT, width, topics), sd.var("bias", FLOAT, topics));
    sd.nn().softmax("chances", logits);
    sd.setLossVariables(sd.loss().sparseSoftmaxCrossEntropy(logits, topic).mean("meanLoss"));
    sd.setTrainingConfig(
        TrainingConfig.builder()
            .updater(new Adam(0.02))
            .weightDecay(0.01, true)
            .dataSetFeatureMapping("embedding")
            .dataSetLabelMapping("topic")
            .build());
    return sd;
  }
}
