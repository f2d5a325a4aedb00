package io.tadpole.compat;

import java.util.stream.IntStream;

/**
 * The folds of a cross-validation. Each batch is a copy of all examples but one fold, which {@link
 * #testFold} then gives. The first folds take the examples that are left over.
 */
public class KFoldIterator extends ViewIterator {
  private static final long serialVersionUID = 1;

  private final int folds;
  private int fold;

  /** Makes 10 folds. */
  public KFoldIterator(DataSet data) {
    this(10, data);
  }

  /** Makes folds of a copy of the examples, in their order. */
  public KFoldIterator(int folds, DataSet data) {
    super(data.copy(), 1);
    Preconditions.checkArgument(
        folds > 1 && folds <= data.numExamples(),
        "KFoldIterator: %s examples cannot make %s folds.",
        data.numExamples(),
        folds);
    this.folds = folds;
  }

  /** Returns the number of examples in all folds. */
  public int totalExamples() {
    return data.numExamples();
  }

  @Override
  public boolean hasNext() {
    return fold < folds;
  }

  @Override
  public DataSet next() {
    checkHasNext(this);
    int from = start(fold++);
    return processed(
        data.get(
            IntStream.concat(
                    IntStream.range(0, from), IntStream.range(start(fold), totalExamples()))
                .toArray()));
  }

  /** Returns {@link #next()}: the folds decide the size. */
  @Override
  public DataSet next(int count) {
    return next();
  }

  /** Returns a copy of the fold that the last batch left out. */
  public DataSet testFold() {
    Preconditions.checkState(fold > 0, "testFold: there is no fold yet. Call next first.");
    return processed(data.getRange(start(fold - 1), start(fold)).copy());
  }

  /** Returns the size of the next fold. */
  @Override
  public int batch() {
    return start(fold + 1) - start(fold);
  }

  /** Shuffles the examples, and goes back to the first fold. */
  @Override
  public void reset() {
    data.shuffle();
    fold = 0;
  }

  private int start(int number) {
    return number * (totalExamples() / folds) + Math.min(number, totalExamples() % folds);
  }
}
