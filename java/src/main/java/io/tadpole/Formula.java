package io.tadpole;

import io.tadpole.internal.call.Fused;
import io.tadpole.internal.call.StepKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The graph behind an {@link Expression}, and its listing as the steps that the engine reads. */
final class Formula {
  /** Listing recurses this deep. */
  private static final int MOST_DEPTH = 256;

  /** A step's kind, its row or operand number, and the numbers of up to three earlier steps. */
  private static final int STEP_WORDS = 5;

  private final StepKind kind;
  private final int row;
  private final Formula[] inputs;
  private final @Nullable Object operand;
  private final int depth;
  private volatile @Nullable Fused fused;

  private Formula(StepKind kind, int row, Formula[] inputs, @Nullable Object operand, int depth) {
    this.kind = kind;
    this.row = row;
    this.inputs = inputs;
    this.operand = operand;
    this.depth = depth;
  }

  /** Returns the formula of an array or a number. */
  static Formula of(Object operand) {
    return new Formula(StepKind.OPERAND, 0, new Formula[0], operand, 0);
  }

  static Formula of(String op, StepKind kind, int row, Formula... inputs) {
    int depth = 0;
    for (Formula input : inputs) {
      depth = Math.max(depth, input.depth + 1);
    }
    if (depth > MOST_DEPTH) {
      throw new ND4JArraySizeException(
          op
              + ": the expression is more than "
              + MOST_DEPTH
              + " ops deep. Evaluate a part of it first.");
    }
    return new Formula(kind, row, inputs, null, depth);
  }

  /** Returns the operands and the steps, as the engine takes them. */
  Fused fused() {
    Fused made = fused;
    if (made == null) {
      Listing listing = new Listing(this);
      made = new Fused(listing.operands, listing.words);
      fused = made;
    }
    return made;
  }

  private static final class Listing {
    private final List<Object> operands = new ArrayList<>();
    private int[] words = new int[8 * STEP_WORDS];

    Listing(Formula result) {
      int last = add(result, new IdentityHashMap<>(8));
      words = Arrays.copyOf(words, (last + 1) * STEP_WORDS);
    }

    /**
     * Lists {@code formula} after its inputs, unless it is listed already, and returns its number.
     */
    private int add(Formula formula, Map<Object, Integer> numbers) {
      Object identity = formula.operand != null ? formula.operand : formula;
      Integer known = numbers.get(identity);
      if (known != null) {
        return known;
      }
      int[] step = {
        formula.kind.ordinal(), formula.operand != null ? operands.size() : formula.row, 0, 0, 0
      };
      if (formula.operand != null) {
        operands.add(formula.operand);
      }
      for (int i = 0; i < formula.inputs.length; i++) {
        step[2 + i] = add(formula.inputs[i], numbers);
      }
      int number = numbers.size();
      numbers.put(identity, number);
      if (words.length == number * STEP_WORDS) {
        words = Arrays.copyOf(words, 2 * words.length);
      }
      System.arraycopy(step, 0, words, number * STEP_WORDS, STEP_WORDS);
      return number;
    }
  }
}
