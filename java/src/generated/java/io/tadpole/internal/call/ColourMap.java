// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum ColourMap {
  RGB_TO_HSV,
  HSV_TO_RGB,
  RGB_TO_YIQ,
  YIQ_TO_RGB,
  RGB_TO_YUV,
  YUV_TO_RGB,
  RGB_TO_GREY,
  HUE,
  SATURATION,
}
