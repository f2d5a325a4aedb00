package io.tadpole.bench;

import static io.tadpole.bench.Peer.ONNX;
import static io.tadpole.bench.Peer.PYTORCH;
import static io.tadpole.bench.Peer.TADPOLE;

import java.util.List;

/** The rows for pretrained models, and for a step of training. */
final class ModelRows {
  private static final String FLOAT = "our FLOAT";
  private static final String SMOLLM = "models.smollm ";
  private static final String LSTM = "training.lstm series=32 inputs=64 hidden=256 steps=";

  private ModelRows() {}

  static List<Row> rows() {
    return List.of(
        model("ResNet-18, one image", "models.resnet f32:1x224x224x3")
            .beside(ONNX)
            .target(PYTORCH, 1.4)
            .target(ONNX, 0.9)
            .headline(),
        model("MiniLM, 1 x 16 tokens", "models.minilm batch=1 tokens=16")
            .idiom(PYTORCH, "plain")
            .beside(ONNX)
            .target(ONNX, 1)
            .headline(),
        model("MiniLM, 32 x 128 tokens", "models.minilm batch=32 tokens=128")
            .idiom(PYTORCH, "plain")
            .beside(ONNX)
            .target(PYTORCH, 1.25)
            .target(ONNX, 1.25)
            .headline(),
        model("SmolLM2, a token in FLOAT", SMOLLM + "float").idiom(PYTORCH, "plain").beside(ONNX),
        // ONNX Runtime has no product of BFLOAT16 on the CPU.
        narrow("SmolLM2, a token in BFLOAT16", "bfloat16", 1.5)
            .within(0.02)
            .target(PYTORCH, 2)
            .headline(),
        narrow("SmolLM2, a token in 8 bits", "int8", 2.5).within(0.15).beside(ONNX),
        training("CNN, 64 images of 32 x 32", "training.cnn images=64 side=32 channels=32")
            .idiom(PYTORCH, "nchw")
            .headline(),
        training("LSTM of 256, 32 x 50 steps", LSTM + 50),
        // The ratio is 1 if the time is linear in the length.
        training("LSTM of 256, 32 x 200 steps", LSTM + 200)
            .against("4 x 50 steps", TADPOLE, LSTM + 50, 4)
            .target("4 x 50 steps", 0.9),
        training("LSTM of 256, 32 x 800 steps", LSTM + 800)
            .against("4 x 200 steps", TADPOLE, LSTM + 200, 4)
            .target("4 x 200 steps", 0.9),
        training(
                "transformer, 16 x 128 tokens",
                "training.transformer texts=16 tokens=128 width=128 words=1000")
            .headline());
  }

  private static Row model(String name, String spec) {
    return new Row("models", name, spec + " unclosed").beside(PYTORCH).javaBound();
  }

  /** The peers round what flows through the layers too, so their logits agree only roughly. */
  private static Row narrow(String name, String precision, double overFloat) {
    return model(name, SMOLLM + precision)
        .against(FLOAT, TADPOLE, SMOLLM + "float unclosed", 1)
        .target(FLOAT, overFloat);
  }

  private static Row training(String name, String spec) {
    return new Row("training", name, spec)
        .beside(PYTORCH)
        .target(PYTORCH, 1)
        .memoryWithin(PYTORCH, 1.5)
        .within(1e-3)
        .javaBound();
  }
}
