package io.tadpole.misuse;

import io.tadpole.Accumulation;
import io.tadpole.CustomOp;
import io.tadpole.INDArray;
import java.util.List;

/**
 * Op objects as a user would write them, for the methods that take one. They do no work that could
 * fail.
 */
final class UserOps {
  private UserOps() {}

  record Identity(INDArray x) implements Accumulation {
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

  record Custom(List<INDArray> inputArguments, List<INDArray> outputArguments) implements CustomOp {
    @Override
    public String opName() {
      return "custom";
    }

    @Override
    public void compute() {}
  }
}
