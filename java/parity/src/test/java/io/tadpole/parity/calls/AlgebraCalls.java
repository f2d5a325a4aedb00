package io.tadpole.parity.calls;

import io.tadpole.Eigen;
import io.tadpole.InvertMatrix;
import io.tadpole.MMulTranspose;
import io.tadpole.NDLinalg;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/** Products, solutions and decompositions. */
final class AlgebraCalls extends Calls {
  AlgebraCalls() {
    floats("mmul", in -> in.m().mmul(in.of(4, 2))).ordered();
    floats("mmul(mixed orders)", in -> in.m().mmul(in.of(4, 2).dup('c'))).ordered();
    floats("mmul(vector)", in -> in.m().mmul(in.of(4)));
    floats("mmul(column)", in -> in.m().mmul(in.of(4, 1)));
    floats("mmul(outer)", in -> in.of(3, 1).mmul(in.of(1, 4)));
    floats("mmul(inner)", in -> in.of(1, 4).mmul(in.of(4, 1)));
    floats("mmul(result)", in -> in.m().mmul(in.of(4, 2), in.of(3, 2)));
    floats("mmuli", in -> in.of(3, 3).mmuli(in.of(3, 3)));
    floats(
        "mmul(transposing)",
        in -> in.m().mmul(in.m(), MMulTranspose.builder().transposeB(true).build()));
    floats("mmul(of a vector)", in -> in.of(3).mmul(in.m()))
        .differs("`mmul` with rank 1 on the left");
    once("mmul(misfit)", in -> in.m().mmul(in.m())).refused();
    floats("gemm", in -> Nd4j.gemm(in.m(), in.m(), true, false));
    floats(
        "gemm(scaled)", in -> Nd4j.gemm(in.m(), in.m(), in.of(3, 3).dup('f'), false, true, 2, 0.5));
    floats("matmul", in -> Nd4j.matmul(in.m(), in.of(4, 2)));
    floats("matmul(batch)", in -> Nd4j.matmul(in.t(), in.of(2, 4, 2)));
    floats(
        "tensorMmul", in -> Nd4j.tensorMmul(in.t(), in.of(4, 3, 2), new int[][] {{1, 2}, {1, 0}}));
    floats("cross", in -> Transforms.cross(in.of(3), in.of(3)));
    floats("mpow", in -> Transforms.mpow(in.definite(), 3, true));
    floats("axpy", in -> Nd4j.getBlasWrapper().axpy(2.0, in.of(4), in.of(4)));
    floats("blas.dot", in -> Nd4j.getBlasWrapper().dot(in.of(4), in.of(4)));
    floats("blas.nrm2", in -> Nd4j.getBlasWrapper().nrm2(in.of(4)));
    floats("blas.asum", in -> Nd4j.getBlasWrapper().asum(in.of(4)));
    floats("blas.iamax", in -> Nd4j.getBlasWrapper().iamax(in.of(4)));
    floats("invert", in -> InvertMatrix.invert(in.definite(), false));
    floats("invert(in place)", in -> InvertMatrix.invert(in.definite(), true));
    floats("pinvert", in -> InvertMatrix.pinvert(in.definite(), false));
    floats("pLeftInvert", in -> InvertMatrix.pLeftInvert(in.of(6, 2), false));
    floats("pRightInvert", in -> InvertMatrix.pRightInvert(in.of(2, 6), false));
    floats("matrixInverse", in -> Nd4j.math().matrixInverse(in.definite()));
    floats("matrixDeterminant", in -> Nd4j.math().matrixDeterminant(in.definite()));
    floats("cholesky", in -> new NDLinalg().cholesky(in.definite()));
    floats("solve", in -> new NDLinalg().solve(in.definite(), in.of(3, 2)));
    floats(
        "triangularSolve",
        in -> new NDLinalg().triangularSolve(in.definite(), in.of(3, 2), true, false));
    floats("lstsq", in -> new NDLinalg().lstsq(in.of(6, 2), in.of(6, 1), 0));
    floats("lu", in -> new NDLinalg().lu(in.definite()));
    floats("qr(magnitudes)", in -> Transforms.abs(new NDLinalg().qr(in.definite())[1]));
    floats(
        "symmetric eigenvalues",
        in -> Eigen.symmetricGeneralizedEigenvalues(in.definite().dup('f')));
  }
}
