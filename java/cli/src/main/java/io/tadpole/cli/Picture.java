package io.tadpole.cli;

import io.tadpole.INDArray;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** An array seen as rows, columns and channels, and the colour of each element. */
final class Picture {
  private static final int MAGENTA = 0xffff00ff;

  /** The values of black and white. */
  record Range(double low, double high) {
    int level(double value) {
      // Halves, so that no difference overflows.
      double fraction = (value / 2 - low / 2) / (high / 2 - low / 2);
      return (int) Math.max(0, Math.min(255, Math.round(255 * fraction)));
    }
  }

  private final INDArray pixels;
  private final boolean isImage;

  Picture(INDArray array) {
    isImage = array.rank() == 3;
    if (array.length() == 0
        || array.rank() > 3
        || (isImage && !areChannels(array.size(2)) && !areChannels(array.size(0)))) {
      throw new IllegalArgumentException(
          "the shape "
              + Arrays.toString(array.shape())
              + " is neither a matrix nor an image of 1, 3 or 4 channels.");
    }
    if (isImage) {
      pixels = areChannels(array.size(2)) ? array : array.permute(1, 2, 0);
    } else {
      long rows = array.rank() == 2 ? array.size(0) : 1;
      pixels = array.reshape('c', rows, array.length() / rows, 1);
    }
  }

  private static boolean areChannels(long count) {
    return count == 1 || count == 3 || count == 4;
  }

  long height() {
    return pixels.size(0);
  }

  long width() {
    return pixels.size(1);
  }

  /** Returns the range of the finite values, or the usual one of an image that holds them. */
  Range naturalRange() {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (long i = 0; i < pixels.length(); i++) {
      double value = pixels.getDouble(i);
      if (Double.isFinite(value)) {
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
    }
    if (low > high || (isImage && low >= 0 && high <= 255)) {
      return new Range(0, high <= 1 ? 1 : 255);
    }
    return new Range(low, high);
  }

  BufferedImage draw(Range range, int zoom) {
    int width = (int) width() * zoom;
    int type = pixels.size(2) == 4 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
    BufferedImage image = new BufferedImage(width, (int) height() * zoom, type);
    int[] line = new int[width];
    for (int row = 0; row < height(); row++) {
      for (int column = 0; column < width(); column++) {
        Arrays.fill(line, column * zoom, (column + 1) * zoom, colour(range, row, column));
      }
      image.setRGB(0, row * zoom, width, zoom, line, 0, 0);
    }
    return image;
  }

  private int colour(Range range, long row, long column) {
    long channels = pixels.size(2);
    int rgba = 0;
    for (long channel = 0; channel < 4; channel++) {
      double value =
          channel == 3 && channels < 4
              ? Double.POSITIVE_INFINITY
              : pixels.getDouble(row, column, channel % channels);
      if (Double.isNaN(value)) {
        return MAGENTA;
      }
      rgba = rgba << 8 | range.level(value);
    }
    return Integer.rotateRight(rgba, 8);
  }
}
