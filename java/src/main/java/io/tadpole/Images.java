package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.memory.Handle;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/**
 * Images as arrays of {@code [height, width, channels]}, with values from 0 to 255. The channels
 * are red, green, blue and alpha, in that order. Only the methods that name {@link BufferedImage}
 * need the module {@code java.desktop}.
 */
public final class Images {
  private Images() {}

  /**
   * Returns a new INT array of an image's red, green and blue. Deeper channels are rounded to 8
   * bits; {@link #fromSamples} keeps all 16.
   */
  public static INDArray fromPixels(BufferedImage image) {
    return fromPixels(image, 3);
  }

  /**
   * Returns a new INT array of the first 1 to 4 channels of an image. A grey image gives its own
   * levels in each colour. Deeper channels are rounded to 8 bits; {@link #fromSamples} keeps all
   * 16.
   */
  public static INDArray fromPixels(BufferedImage image, int channels) {
    int width = required("fromPixels", image).getWidth();
    int height = image.getHeight();
    int[] argb = image.getRGB(0, 0, width, height, null, 0, width);
    if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY
        && image.getRaster().getTransferType() <= java.awt.image.DataBuffer.TYPE_USHORT) {
      // getRGB takes grey as linear light and brightens it, which no one who saved the picture
      // meant.
      int[] levels = image.getRaster().getSamples(0, 0, width, height, 0, (int[]) null);
      int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
      Arrays.setAll(
          argb, i -> (argb[i] & 0xff000000) | ((levels[i] * 255 + white / 2) / white * 0x010101));
    }
    return fromPixels(argb, height, width, channels);
  }

  /**
   * Returns a new array of {@code [height, width, channels]} with the values that an image stores:
   * 0 to 65535 for a 16-bit PNG. A grey image has one channel, and a second if it has alpha. An
   * image with a palette gives its colours. The type is INT, or DOUBLE for fractional samples.
   */
  public static INDArray fromSamples(BufferedImage image) {
    if (required("fromSamples", image).getColorModel() instanceof IndexColorModel palette) {
      return fromPixels(image, palette.hasAlpha() ? 4 : 3);
    }
    Raster raster = image.getRaster();
    int width = raster.getWidth();
    int height = raster.getHeight();
    long[] shape = {height, width, raster.getNumBands()};
    return raster.getTransferType() >= java.awt.image.DataBuffer.TYPE_FLOAT
        ? Transfers.create(
            "fromSamples", raster.getPixels(0, 0, width, height, (double[]) null), shape, 'c')
        : Transfers.create(
            "fromSamples", raster.getPixels(0, 0, width, height, (int[]) null), shape, 'c');
  }

  /** Returns a new INT array of the red, green and blue of ARGB pixels, given row by row. */
  public static INDArray fromPixels(int[] argb, int height, int width) {
    return fromPixels(argb, height, width, 3);
  }

  /** Returns a new INT array of the first 1 to 4 channels of ARGB pixels, given row by row. */
  public static INDArray fromPixels(int[] argb, int height, int width, int channels) {
    try (INDArray pixels = Transfers.create("fromPixels", argb, new long[] {height, width}, 'c')) {
      return ArrangeCalls.unpackPixels("fromPixels", pixels, channels);
    }
  }

  /**
   * Returns a new image of an array of {@code [height, width]} or {@code [height, width,
   * channels]}: grey for 1 channel, RGB for 3 and RGBA for 4. Values are rounded and held to 0 to
   * 255.
   */
  public static BufferedImage toImage(INDArray array) {
    try (INDArray pixels = ArrangeCalls.packPixels("toImage", array)) {
      boolean hasAlpha = array.rank() == 3 && array.size(2) == 4;
      int[] argb = Transfers.toInts("toImage", Handle.valueOf(pixels));
      BufferedImage image =
          new BufferedImage(
              pixels.columns(),
              pixels.rows(),
              hasAlpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
      image.getRaster().setDataElements(0, 0, pixels.columns(), pixels.rows(), argb);
      return image;
    }
  }
}
