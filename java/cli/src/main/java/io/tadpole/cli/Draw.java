package io.tadpole.cli;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Draws one array of a file as a picture. */
@CommandLine.Command(
    name = "draw",
    header = "draw a matrix or an image of a file as a PNG",
    description =
        """
        Usage: ./dev cli draw FILE OUT.png [OPTIONS]

        A matrix is drawn in grey, from black for its least value to white for its greatest. An array of
        [height, width, channels] or [channels, height, width] with 1, 3 or 4 channels is an image, whose
        range is 0 to 1 or 0 to 255 if its values fit one. NaN is magenta. OUT is replaced in one step.

          --range LOW,HIGH     the values of black and white
          --zoom N             pixels along the side of one element (enough for 256 in all)
        """)
final class Draw extends FileTool {
  private static final long MOST_PIXELS = 1 << 26;
  private static final int LEAST_SIDE = 256;

  private Picture.@Nullable Range range;

  @Option(names = "--zoom")
  @Nullable Integer zoom;

  Draw(PrintStream out, PrintStream err) {
    super(out, err);
  }

  @Option(names = "--range")
  void range(String value) {
    String wanted = "two numbers, the lower first";
    double[] ends;
    try {
      ends = Arrays.stream(value.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
    } catch (NumberFormatException e) {
      throw TextOptions.refusal("--range", wanted, value);
    }
    if (ends.length != 2 || !Arrays.stream(ends).allMatch(Double::isFinite) || ends[0] >= ends[1]) {
      throw TextOptions.refusal("--range", wanted, value);
    }
    range = new Picture.Range(ends[0], ends[1]);
  }

  @Override
  void check(List<Path> files) {
    if (files.size() != 2) {
      throw new IllegalArgumentException("it takes two files, and was given " + files.size() + ".");
    }
    if (!files.get(1).toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new IllegalArgumentException(files.get(1) + ": the name must end in .png.");
    }
    if (zoom != null && zoom < 1) {
      throw TextOptions.refusal("--zoom", "a whole number from 1", zoom.toString());
    }
  }

  @Override
  void run(List<Path> files, Map<String, INDArray> arrays) {
    if (arrays.size() != 1) {
      throw new IllegalArgumentException(
          files.get(0) + ": it holds " + arrays.size() + " arrays. Choose one with --name.");
    }
    Picture picture = new Picture(arrays.values().iterator().next());
    long side = Math.max(picture.height(), picture.width());
    long factor = zoom == null ? (LEAST_SIDE + side - 1) / side : zoom;
    if (picture.height() * picture.width() > MOST_PIXELS / factor / factor) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "%d by %d elements at a zoom of %d are more than %d pixels.",
              picture.width(),
              picture.height(),
              factor,
              MOST_PIXELS));
    }
    Picture.Range shown = range == null ? picture.naturalRange() : range;
    BufferedImage image = picture.draw(shown, (int) factor);
    save(image, files.get(1));
    out.printf(
        Locale.ROOT,
        "Drew %d by %d pixels to %s, from %.6g to %.6g%n",
        image.getWidth(),
        image.getHeight(),
        files.get(1),
        shown.low(),
        shown.high());
  }

  private static void save(BufferedImage image, Path file) {
    try {
      Nd4j.replaceFile(
          file,
          bytes -> {
            try (ImageOutputStream png = new MemoryCacheImageOutputStream(bytes)) {
              ImageIO.write(image, "png", png);
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
