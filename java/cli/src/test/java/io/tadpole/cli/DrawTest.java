package io.tadpole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrawTest {
  private final ByteArrayOutputStream said = new ByteArrayOutputStream();
  private final Path source;
  private final Path png;

  DrawTest(@TempDir Path folder) {
    source = folder.resolve("a.npy");
    png = folder.resolve("a.png");
  }

  private int draw(INDArray array, String... options) {
    Nd4j.save(array, source);
    List<String> arguments =
        Stream.concat(Stream.of("draw", source.toString(), png.toString()), Stream.of(options))
            .toList();
    PrintStream stream = new PrintStream(said, true, UTF_8);
    return Main.run(arguments, stream, stream);
  }

  private int[] pixels() throws IOException {
    BufferedImage image = ImageIO.read(png.toFile());
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  @Test
  void aMatrixRunsFromBlackToWhite() throws IOException {
    INDArray matrix = Nd4j.createFromArray(new double[][] {{-1, 4}, {0, Double.NaN}}).dup('f');
    assertThat(draw(matrix, "--zoom", "1")).isZero();
    assertThat(pixels()).containsExactly(0xff000000, 0xffffffff, 0xff333333, 0xffff00ff);
    assertThat(draw(matrix, "--zoom", "1", "--range", "0,20")).isZero();
    assertThat(pixels()).startsWith(0xff000000, 0xff333333, 0xff000000);
    assertThat(draw(matrix)).isZero();
    assertThat(said.toString(UTF_8)).contains("Drew 256 by 256 pixels", "-1.00000 to 4.00000");
    assertThat(pixels()[256 * 200]).isEqualTo(0xff333333);
  }

  @Test
  void anImageKeepsItsColoursInEitherLayoutAndRange() throws IOException {
    INDArray image = Nd4j.createFromArray(new double[][][] {{{200, 16, 1}, {2, 3, 4}}});
    for (INDArray form : List.of(image, image.div(255), image.permute(2, 0, 1))) {
      assertThat(draw(form, "--zoom", "1")).isZero();
      assertThat(pixels()).containsExactly(0xffc81001, 0xff020304);
    }
  }

  @Test
  void whatCannotBeDrawnLeavesNoFile() {
    assertThat(draw(Nd4j.ones(2, 2, 2))).isEqualTo(Command.FAILED);
    assertThat(draw(Nd4j.ones(2, 2), "--zoom", "2000000000")).isEqualTo(Command.FAILED);
    assertThat(draw(Nd4j.ones(2, 2), "--range", "1,1")).isEqualTo(Command.MISUSED);
    assertThat(said.toString(UTF_8)).contains("[2, 2, 2]", "pixels", "--range takes");
    assertThat(png).doesNotExist();
  }
}
