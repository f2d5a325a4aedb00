package io.tadpole.autodiff;

/** How {@link SDLoss} combines the weighted losses. A mean over no weight is 0. */
public enum LossReduce {
  /** Keeps each loss. */
  NONE,
  /** Their sum. */
  SUM,
  /** Their sum over the sum of the weights. */
  MEAN_BY_WEIGHT,
  /** Their sum over the number of losses whose weight is not zero. */
  MEAN_BY_NONZERO_WEIGHT_COUNT
}
