package io.tadpole.compat;

/** The kinds of normaliser that {@link NormalizerSerializer} stores. */
public enum NormalizerType {
  /** {@link NormalizerStandardize}. */
  STANDARDIZE,
  /** {@link NormalizerMinMaxScaler}. */
  MIN_MAX,
  /** {@link ImagePreProcessingScaler}. */
  IMAGE_MIN_MAX,
  /** Any other, which cannot be stored. */
  CUSTOM,
  /** {@link MultiNormalizerStandardize}, which cannot be stored. */
  MULTI_STANDARDIZE,
  /** {@link MultiNormalizerMinMaxScaler}, which cannot be stored. */
  MULTI_MIN_MAX
}
