package io.tadpole.examples.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.INDArray;
import io.tadpole.Images;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says which of ImageNet's classes a picture shows. */
@Command(name = "classify", description = "Says what pictures show, with ResNet-18.")
public final class Classify extends ModelDemo {
  private static final String CLASSES = "/io/tadpole/examples/models/imagenet-classes.txt";

  @Parameters(arity = "1..*", paramLabel = "IMAGE", description = "JPEG, PNG, GIF, BMP or TIFF.")
  List<Path> files = new ArrayList<>();

  @Option(names = "--top", paramLabel = "N", description = "How many classes to show (5).")
  int top = 5;

  Classify() {}

  @Override
  public Integer call() throws IOException {
    requirePositive("--top", top);
    List<String> classes = IOUtils.resourceToString(CLASSES, UTF_8).lines().toList();
    ResNet resNet = new ResNet(folder(ResNet.HUB));
    for (Path file : files) {
      INDArray input = ResNet.preprocess(Images.fromPixels(read(file)));
      INDArray chances = Transforms.softmax(resNet.logits(input)).ravel();
      out().println(file);
      for (int best : Nd4j.topK(chances, Math.min(top, classes.size()))[1].toIntVector()) {
        out()
            .printf(Locale.ROOT, "%6.1f%%  %s%n", 100 * chances.getDouble(best), classes.get(best));
      }
    }
    return 0;
  }

  private static BufferedImage read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInput("there is no file " + file + ".");
    }
    BufferedImage image;
    try {
      image = ImageIO.read(file.toFile());
    } catch (IOException e) {
      throw new BadInput("cannot read the image " + file + ": " + e.getMessage());
    }
    if (image == null) {
      throw new BadInput(file + " is not a JPEG, PNG, GIF, BMP or TIFF image. Convert it to one.");
    }
    return image;
  }
}
