package io.tadpole.misuse;

import io.tadpole.Accumulation;
import io.tadpole.CustomOp;
import io.tadpole.INDArray;
import io.tadpole.Random;
import io.tadpole.RandomOp;
import io.tadpole.autodiff.UserOp;
import java.util.Arrays;
import java.util.List;

/**
 * Op objects as a user would write them, for the methods that take one. They do no work that could
 * fail.
 */
final class UserOps {
  private UserOps() {}

  record Identity(INDArray x) implements Accumulation, RandomOp {
    @Override
    public INDArray compute(Random random) {
      return x;
    }

    @Override
    public String opName() {
      return "identity";
    }

    @Override
    public INDArray z() {
      return x;
    }

    @Override
    public INDArray compute() {
      return x;
    }

    @Override
    public void setDimensions(int... dimensions) {}

    @Override
    public Number getFinalResult() {
      return 0;
    }
  }

  record Passing(String name) implements UserOp {
    @Override
    public INDArray forward(INDArray... inputs) {
      return inputs[0];
    }

    @Override
    public INDArray[] backward(INDArray gradient, INDArray result, INDArray... inputs) {
      return Arrays.copyOf(new INDArray[] {gradient}, inputs.length);
    }
  }

  record Custom(List<INDArray> inputArguments, List<INDArray> outputArguments) implements CustomOp {
    @Override
    public String opName() {
      return "custom";
    }

    @Override
    public void compute() {}
  }
}
