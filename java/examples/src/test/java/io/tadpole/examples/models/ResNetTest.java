package io.tadpole.examples.models;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.examples.models.Fixtures.demo;
import static io.tadpole.examples.models.Fixtures.distance;
import static io.tadpole.examples.models.Fixtures.pytorch;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Images;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResNetTest {
  private static final Path CAT = Fixtures.RECORDED.resolve("cat.jpg");

  @Test
  void logitsAreThoseOfPyTorch() {
    float[] waves = new float[2 * 224 * 224 * 3];
    for (int i = 0; i < waves.length; i++) {
      waves[i] = (float) Math.sin((double) i * i * 1e-6);
    }
    INDArray logits =
        new ResNet(Fixtures.folder(ResNet.HUB))
            .logits(Nd4j.createFromArray(waves).reshape(2, 224, 224, 3));
    assertThat(distance(logits, pytorch("wavesLogits"))).isLessThan(1e-4);
  }

  @Test
  void aPhotographIsScaledAsPillowScalesIt() throws IOException {
    INDArray input = ResNet.preprocess(Images.fromPixels(ImageIO.read(CAT.toFile())));
    INDArray sample = input.get(all(), interval(0, 16, 224), interval(0, 16, 224));
    // Pillow rounds to whole levels twice, and a level is 0.017 here.
    assertThat(distance(sample, pytorch("catInput"))).isLessThan(0.025);
  }

  @Test
  void anyShapeOfPictureFits() {
    for (long[] size : new long[][] {{1, 1, 3}, {1, 100_000, 3}, {3000, 2, 3}}) {
      assertThat(ResNet.preprocess(Nd4j.zeros(DataType.INT, size)).shape())
          .containsExactly(1, 224, 224, 3);
    }
  }

  @Test
  void theDemoSeesACatAndNamesABadFile(@TempDir Path folder) throws IOException {
    Fixtures.folder(ResNet.HUB);
    assertThat(pytorch("catLogits").argMax().getInt(0)).isEqualTo(285);
    assertThat(demo("classify", CAT, "--top", 1).out()).hasLineCount(2).contains("%  Egyptian");
    Path text = Files.writeString(folder.resolve("a.png"), "no picture");
    Path cut = Files.write(folder.resolve("b.jpg"), Arrays.copyOf(Files.readAllBytes(CAT), 200));
    assertThat(demo("classify", text).err()).contains("a.png is not a JPEG");
    assertThat(demo("classify", cut).err()).contains("cannot read the image", "b.jpg");
    assertThat(demo("classify", folder.resolve("c.png")).err()).contains("no file", "c.png");
  }
}
