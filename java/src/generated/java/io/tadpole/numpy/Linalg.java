// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpLinalgCalls;
import io.tadpole.internal.call.Results;
import java.util.List;

/**
 * Linear algebra on the last two axes, over any leading ones: the functions of {@code Np.linalg}.
 */
public final class Linalg {
  Linalg() {}

  /**
   * Returns a new array of the {@code x} of {@code a x = b}, where {@code b} is one vector or a
   * stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding
   * keeps from being singular.
   */
  public INDArray solve(INDArray a, INDArray b) {
    var result = NpLinalgCalls.solve(
        "solve", Crossing.either("solve", a), Crossing.either("solve", b));
    return result.values();
  }

  /**
   * Returns a new array of the {@code x} of {@code a x = b}, where {@code b} is one vector or a
   * stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding
   * keeps from being singular.
   */
  public ComplexArray solve(INDArray a, ComplexArray b) {
    var result = NpLinalgCalls.solve(
        "solve", Crossing.either("solve", a), Crossing.either("solve", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the {@code x} of {@code a x = b}, where {@code b} is one vector or a
   * stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding
   * keeps from being singular.
   */
  public ComplexArray solve(ComplexArray a, INDArray b) {
    var result = NpLinalgCalls.solve(
        "solve", Crossing.either("solve", a), Crossing.either("solve", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the {@code x} of {@code a x = b}, where {@code b} is one vector or a
   * stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding
   * keeps from being singular.
   */
  public ComplexArray solve(ComplexArray a, ComplexArray b) {
    var result = NpLinalgCalls.solve(
        "solve", Crossing.either("solve", a), Crossing.either("solve", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the inverses. Unlike NumPy, it refuses NaN, infinities, and a matrix
   * that only rounding keeps from being singular.
   */
  public INDArray inv(INDArray a) {
    var result = NpLinalgCalls.inv("inv", Crossing.either("inv", a));
    return result.values();
  }

  /**
   * Returns a new array of the inverses. Unlike NumPy, it refuses NaN, infinities, and a matrix
   * that only rounding keeps from being singular.
   */
  public ComplexArray inv(ComplexArray a) {
    var result = NpLinalgCalls.inv("inv", Crossing.either("inv", a));
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a new array of the determinants. Unlike NumPy, it refuses NaN and infinities. */
  public INDArray det(INDArray a) {
    var result = NpLinalgCalls.det("det", Crossing.either("det", a));
    return result.values();
  }

  /** Returns a new array of the determinants. Unlike NumPy, it refuses NaN and infinities. */
  public ComplexArray det(ComplexArray a) {
    var result = NpLinalgCalls.det("det", Crossing.either("det", a));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the lower triangular factors of positive definite matrices, or the
   * {@code upper} ones. Only that triangle is used. Unlike NumPy, it refuses NaN and infinities.
   * Here {@code upper} is {@code false}.
   */
  public INDArray cholesky(INDArray a) {
    var result = NpLinalgCalls.cholesky("cholesky", Crossing.either("cholesky", a), null);
    return result.values();
  }

  /**
   * Returns a new array of the lower triangular factors of positive definite matrices, or the
   * {@code upper} ones. Only that triangle is used. Unlike NumPy, it refuses NaN and infinities.
   * The keywords are {@code upper} (by default {@code false}).
   */
  public INDArray cholesky(INDArray a, Keywords keywords) {
    Keywords.check("cholesky", keywords, "upper");
    var result = NpLinalgCalls.cholesky(
        "cholesky",
        Crossing.either("cholesky", a),
        keywords.get("cholesky", "upper", Boolean.class));
    return result.values();
  }

  /**
   * Returns a new array of the lower triangular factors of positive definite matrices, or the
   * {@code upper} ones. Only that triangle is used. Unlike NumPy, it refuses NaN and infinities.
   * Here {@code upper} is {@code false}.
   */
  public ComplexArray cholesky(ComplexArray a) {
    var result = NpLinalgCalls.cholesky("cholesky", Crossing.either("cholesky", a), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the lower triangular factors of positive definite matrices, or the
   * {@code upper} ones. Only that triangle is used. Unlike NumPy, it refuses NaN and infinities.
   * The keywords are {@code upper} (by default {@code false}).
   */
  public ComplexArray cholesky(ComplexArray a, Keywords keywords) {
    Keywords.check("cholesky", keywords, "upper");
    var result = NpLinalgCalls.cholesky(
        "cholesky",
        Crossing.either("cholesky", a),
        keywords.get("cholesky", "upper", Boolean.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal. Here {@code mode}
   * is {@code "reduced"}.
   */
  public QrResult qr(INDArray a) {
    var result = NpLinalgCalls.qr("qr", a, null);
    return new QrResult(result.q(), result.r());
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal. The keywords are
   * {@code mode} (by default {@code "reduced"}).
   */
  public QrResult qr(INDArray a, Keywords keywords) {
    Keywords.check("qr", keywords, "mode");
    var result = NpLinalgCalls.qr("qr", a, keywords.get("qr", "mode", String.class));
    return new QrResult(result.q(), result.r());
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal.
   */
  public QrResult qr(INDArray a, String mode) {
    var result = NpLinalgCalls.qr("qr", a, Bridge.required("qr", mode));
    return new QrResult(result.q(), result.r());
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the symmetric matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase. Here {@code uplo} is
   * {@code "L"}.
   */
  public EighResult eigh(INDArray a) {
    var result = NpLinalgCalls.eigh("eigh", a, null);
    return new EighResult(result.eigenvalues(), result.eigenvectors());
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the symmetric matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase. The keywords are
   * {@code uplo} (by default {@code "L"}).
   */
  public EighResult eigh(INDArray a, Keywords keywords) {
    Keywords.check("eigh", keywords, "uplo");
    var result = NpLinalgCalls.eigh("eigh", a, keywords.get("eigh", "uplo", String.class));
    return new EighResult(result.eigenvalues(), result.eigenvectors());
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the symmetric matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase.
   */
  public EighResult eigh(INDArray a, String uplo) {
    var result = NpLinalgCalls.eigh("eigh", a, Bridge.required("eigh", uplo));
    return new EighResult(result.eigenvalues(), result.eigenvectors());
  }

  /**
   * Returns new factors with {@code a = u diag(s) vh}; {@code u} and {@code vh} are square if
   * {@code fullMatrices}. {@code svdvals} gives {@code s} alone. Unlike NumPy, it refuses NaN and
   * infinities, and a vector may have the other sign or phase. Here {@code fullMatrices} is {@code
   * true}.
   */
  public SvdResult svd(INDArray a) {
    var result = NpLinalgCalls.svd("svd", a, null);
    return new SvdResult(result.u(), result.s(), result.vh());
  }

  /**
   * Returns new factors with {@code a = u diag(s) vh}; {@code u} and {@code vh} are square if
   * {@code fullMatrices}. {@code svdvals} gives {@code s} alone. Unlike NumPy, it refuses NaN and
   * infinities, and a vector may have the other sign or phase. The keywords are {@code
   * fullMatrices} (by default {@code true}).
   */
  public SvdResult svd(INDArray a, Keywords keywords) {
    Keywords.check("svd", keywords, "fullMatrices");
    var result = NpLinalgCalls.svd("svd", a, keywords.get("svd", "fullMatrices", Boolean.class));
    return new SvdResult(result.u(), result.s(), result.vh());
  }

  /**
   * Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike
   * NumPy, it refuses NaN and infinities.
   */
  public SlogdetResult slogdet(INDArray a) {
    var result = NpLinalgCalls.slogdet("slogdet", a);
    return new SlogdetResult(result.sign(), result.logabsdet());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public LstsqResult lstsq(INDArray a, INDArray b) {
    var result = NpLinalgCalls.lstsq("lstsq", a, b, null);
    return new LstsqResult(result.x(), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero. The keywords are {@code
   * rcond}.
   */
  public LstsqResult lstsq(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("lstsq", keywords, "rcond");
    var result = NpLinalgCalls.lstsq("lstsq", a, b, keywords.get("lstsq", "rcond", Double.class));
    return new LstsqResult(result.x(), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public LstsqResult lstsq(INDArray a, INDArray b, double rcond) {
    var result = NpLinalgCalls.lstsq("lstsq", a, b, rcond);
    return new LstsqResult(result.x(), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal. Here {@code mode}
   * is {@code "reduced"}.
   */
  public ComplexQrResult qr(ComplexArray a) {
    var result = NpLinalgCalls.qrComplex("qr", Crossing.complex("qr", a), null);
    return new ComplexQrResult(ComplexArray.viewOfPairs(result.q().pairs()), ComplexArray.viewOfPairs(result.r().pairs()));
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal. The keywords are
   * {@code mode} (by default {@code "reduced"}).
   */
  public ComplexQrResult qr(ComplexArray a, Keywords keywords) {
    Keywords.check("qr", keywords, "mode");
    var result = NpLinalgCalls.qrComplex(
        "qr", Crossing.complex("qr", a), keywords.get("qr", "mode", String.class));
    return new ComplexQrResult(ComplexArray.viewOfPairs(result.q().pairs()), ComplexArray.viewOfPairs(result.r().pairs()));
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal.
   */
  public ComplexQrResult qr(ComplexArray a, String mode) {
    var result = NpLinalgCalls.qrComplex(
        "qr", Crossing.complex("qr", a), Bridge.required("qr", mode));
    return new ComplexQrResult(ComplexArray.viewOfPairs(result.q().pairs()), ComplexArray.viewOfPairs(result.r().pairs()));
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the Hermitian matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase. Here {@code uplo} is
   * {@code "L"}.
   */
  public ComplexEighResult eigh(ComplexArray a) {
    var result = NpLinalgCalls.eighComplex("eigh", Crossing.complex("eigh", a), null);
    return new ComplexEighResult(result.eigenvalues(), ComplexArray.viewOfPairs(result.eigenvectors().pairs()));
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the Hermitian matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase. The keywords are
   * {@code uplo} (by default {@code "L"}).
   */
  public ComplexEighResult eigh(ComplexArray a, Keywords keywords) {
    Keywords.check("eigh", keywords, "uplo");
    var result = NpLinalgCalls.eighComplex(
        "eigh", Crossing.complex("eigh", a), keywords.get("eigh", "uplo", String.class));
    return new ComplexEighResult(result.eigenvalues(), ComplexArray.viewOfPairs(result.eigenvectors().pairs()));
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the Hermitian matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase.
   */
  public ComplexEighResult eigh(ComplexArray a, String uplo) {
    var result = NpLinalgCalls.eighComplex(
        "eigh", Crossing.complex("eigh", a), Bridge.required("eigh", uplo));
    return new ComplexEighResult(result.eigenvalues(), ComplexArray.viewOfPairs(result.eigenvectors().pairs()));
  }

  /**
   * Returns new factors with {@code a = u diag(s) vh}; {@code u} and {@code vh} are square if
   * {@code fullMatrices}. {@code svdvals} gives {@code s} alone. Unlike NumPy, it refuses NaN and
   * infinities, and a vector may have the other sign or phase. Here {@code fullMatrices} is {@code
   * true}.
   */
  public ComplexSvdResult svd(ComplexArray a) {
    var result = NpLinalgCalls.svdComplex("svd", Crossing.complex("svd", a), null);
    return new ComplexSvdResult(ComplexArray.viewOfPairs(result.u().pairs()), result.s(), ComplexArray.viewOfPairs(result.vh().pairs()));
  }

  /**
   * Returns new factors with {@code a = u diag(s) vh}; {@code u} and {@code vh} are square if
   * {@code fullMatrices}. {@code svdvals} gives {@code s} alone. Unlike NumPy, it refuses NaN and
   * infinities, and a vector may have the other sign or phase. The keywords are {@code
   * fullMatrices} (by default {@code true}).
   */
  public ComplexSvdResult svd(ComplexArray a, Keywords keywords) {
    Keywords.check("svd", keywords, "fullMatrices");
    var result = NpLinalgCalls.svdComplex(
        "svd", Crossing.complex("svd", a), keywords.get("svd", "fullMatrices", Boolean.class));
    return new ComplexSvdResult(ComplexArray.viewOfPairs(result.u().pairs()), result.s(), ComplexArray.viewOfPairs(result.vh().pairs()));
  }

  /**
   * Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike
   * NumPy, it refuses NaN and infinities.
   */
  public ComplexSlogdetResult slogdet(ComplexArray a) {
    var result = NpLinalgCalls.slogdetComplex("slogdet", Crossing.complex("slogdet", a));
    return new ComplexSlogdetResult(ComplexArray.viewOfPairs(result.sign().pairs()), result.logabsdet());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public ComplexLstsqResult lstsq(ComplexArray a, INDArray b) {
    var result = NpLinalgCalls.lstsqComplex(
        "lstsq", Crossing.complex("lstsq", a), Crossing.either("lstsq", b), null);
    return new ComplexLstsqResult(ComplexArray.viewOfPairs(result.x().pairs()), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero. The keywords are {@code
   * rcond}.
   */
  public ComplexLstsqResult lstsq(ComplexArray a, INDArray b, Keywords keywords) {
    Keywords.check("lstsq", keywords, "rcond");
    var result = NpLinalgCalls.lstsqComplex(
        "lstsq",
        Crossing.complex("lstsq", a),
        Crossing.either("lstsq", b),
        keywords.get("lstsq", "rcond", Double.class));
    return new ComplexLstsqResult(ComplexArray.viewOfPairs(result.x().pairs()), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public ComplexLstsqResult lstsq(ComplexArray a, ComplexArray b) {
    var result = NpLinalgCalls.lstsqComplex(
        "lstsq", Crossing.complex("lstsq", a), Crossing.either("lstsq", b), null);
    return new ComplexLstsqResult(ComplexArray.viewOfPairs(result.x().pairs()), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero. The keywords are {@code
   * rcond}.
   */
  public ComplexLstsqResult lstsq(ComplexArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("lstsq", keywords, "rcond");
    var result = NpLinalgCalls.lstsqComplex(
        "lstsq",
        Crossing.complex("lstsq", a),
        Crossing.either("lstsq", b),
        keywords.get("lstsq", "rcond", Double.class));
    return new ComplexLstsqResult(ComplexArray.viewOfPairs(result.x().pairs()), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public ComplexLstsqResult lstsq(ComplexArray a, INDArray b, double rcond) {
    var result = NpLinalgCalls.lstsqComplex(
        "lstsq", Crossing.complex("lstsq", a), Crossing.either("lstsq", b), rcond);
    return new ComplexLstsqResult(ComplexArray.viewOfPairs(result.x().pairs()), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public ComplexLstsqResult lstsq(ComplexArray a, ComplexArray b, double rcond) {
    var result = NpLinalgCalls.lstsqComplex(
        "lstsq", Crossing.complex("lstsq", a), Crossing.either("lstsq", b), rcond);
    return new ComplexLstsqResult(ComplexArray.viewOfPairs(result.x().pairs()), result.residuals(), result.rank(), result.s());
  }

  /**
   * Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle
   * {@code uplo} of {@code a}. Unlike NumPy, it refuses NaN and infinities. Here {@code uplo} is
   * {@code "L"}.
   */
  public INDArray eigvalsh(INDArray a) {
    return NpLinalgCalls.eigvalsh("eigvalsh", Crossing.either("eigvalsh", a), null);
  }

  /**
   * Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle
   * {@code uplo} of {@code a}. Unlike NumPy, it refuses NaN and infinities. The keywords are {@code
   * uplo} (by default {@code "L"}).
   */
  public INDArray eigvalsh(INDArray a, Keywords keywords) {
    Keywords.check("eigvalsh", keywords, "uplo");
    return NpLinalgCalls.eigvalsh(
        "eigvalsh", Crossing.either("eigvalsh", a), keywords.get("eigvalsh", "uplo", String.class));
  }

  /**
   * Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle
   * {@code uplo} of {@code a}. Unlike NumPy, it refuses NaN and infinities. Here {@code uplo} is
   * {@code "L"}.
   */
  public INDArray eigvalsh(ComplexArray a) {
    return NpLinalgCalls.eigvalsh("eigvalsh", Crossing.either("eigvalsh", a), null);
  }

  /**
   * Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle
   * {@code uplo} of {@code a}. Unlike NumPy, it refuses NaN and infinities. The keywords are {@code
   * uplo} (by default {@code "L"}).
   */
  public INDArray eigvalsh(ComplexArray a, Keywords keywords) {
    Keywords.check("eigvalsh", keywords, "uplo");
    return NpLinalgCalls.eigvalsh(
        "eigvalsh", Crossing.either("eigvalsh", a), keywords.get("eigvalsh", "uplo", String.class));
  }

  /**
   * Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle
   * {@code uplo} of {@code a}. Unlike NumPy, it refuses NaN and infinities.
   */
  public INDArray eigvalsh(INDArray a, String uplo) {
    return NpLinalgCalls.eigvalsh(
        "eigvalsh", Crossing.either("eigvalsh", a), Bridge.required("eigvalsh", uplo));
  }

  /**
   * Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle
   * {@code uplo} of {@code a}. Unlike NumPy, it refuses NaN and infinities.
   */
  public INDArray eigvalsh(ComplexArray a, String uplo) {
    return NpLinalgCalls.eigvalsh(
        "eigvalsh", Crossing.either("eigvalsh", a), Bridge.required("eigvalsh", uplo));
  }

  /**
   * Returns the eigenvalues and the eigenvectors, as new arrays. Unlike NumPy, it takes real
   * matrices only, its results are always complex, and the largest magnitude comes first. A vector
   * may have another phase.
   */
  public EigResult eig(INDArray a) {
    var result = NpLinalgCalls.eig("eig", a);
    return new EigResult(ComplexArray.viewOfPairs(result.eigenvalues().pairs()), ComplexArray.viewOfPairs(result.eigenvectors().pairs()));
  }

  /**
   * Returns a new array of the eigenvalues. Unlike NumPy, it takes real matrices only, its results
   * are always complex, and the largest magnitude comes first.
   */
  public ComplexArray eigvals(INDArray a) {
    var result = NpLinalgCalls.eigvals("eigvals", a);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the singular values, descending. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public INDArray svdvals(INDArray x) {
    return NpLinalgCalls.svdvals("svdvals", Crossing.either("svdvals", x));
  }

  /**
   * Returns a new array of the singular values, descending. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public INDArray svdvals(ComplexArray x) {
    return NpLinalgCalls.svdvals("svdvals", Crossing.either("svdvals", x));
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public INDArray pinv(INDArray a) {
    var result = NpLinalgCalls.pinv("pinv", Crossing.either("pinv", a), null, null);
    return result.values();
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities. The keywords are {@code rcond}, {@code rtol}.
   */
  public INDArray pinv(INDArray a, Keywords keywords) {
    Keywords.check("pinv", keywords, "rcond", "rtol");
    var result = NpLinalgCalls.pinv(
        "pinv",
        Crossing.either("pinv", a),
        keywords.get("pinv", "rcond", Double.class),
        keywords.get("pinv", "rtol", Double.class));
    return result.values();
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public ComplexArray pinv(ComplexArray a) {
    var result = NpLinalgCalls.pinv("pinv", Crossing.either("pinv", a), null, null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities. The keywords are {@code rcond}, {@code rtol}.
   */
  public ComplexArray pinv(ComplexArray a, Keywords keywords) {
    Keywords.check("pinv", keywords, "rcond", "rtol");
    var result = NpLinalgCalls.pinv(
        "pinv",
        Crossing.either("pinv", a),
        keywords.get("pinv", "rcond", Double.class),
        keywords.get("pinv", "rtol", Double.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public INDArray pinv(INDArray a, double rcond) {
    var result = NpLinalgCalls.pinv("pinv", Crossing.either("pinv", a), rcond, null);
    return result.values();
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities. The keywords are {@code rtol}.
   */
  public INDArray pinv(INDArray a, double rcond, Keywords keywords) {
    Keywords.check("pinv", keywords, "rtol");
    var result = NpLinalgCalls.pinv(
        "pinv", Crossing.either("pinv", a), rcond, keywords.get("pinv", "rtol", Double.class));
    return result.values();
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public ComplexArray pinv(ComplexArray a, double rcond) {
    var result = NpLinalgCalls.pinv("pinv", Crossing.either("pinv", a), rcond, null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities. The keywords are {@code rtol}.
   */
  public ComplexArray pinv(ComplexArray a, double rcond, Keywords keywords) {
    Keywords.check("pinv", keywords, "rtol");
    var result = NpLinalgCalls.pinv(
        "pinv", Crossing.either("pinv", a), rcond, keywords.get("pinv", "rtol", Double.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities.
   */
  public INDArray matrixRank(INDArray a) {
    return NpLinalgCalls.matrixRank("matrixRank", Crossing.either("matrixRank", a), null, null);
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities. The keywords are {@code tol}, {@code rtol}.
   */
  public INDArray matrixRank(INDArray a, Keywords keywords) {
    Keywords.check("matrixRank", keywords, "tol", "rtol");
    return NpLinalgCalls.matrixRank(
        "matrixRank",
        Crossing.either("matrixRank", a),
        keywords.get("matrixRank", "tol", Double.class),
        keywords.get("matrixRank", "rtol", Double.class));
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities.
   */
  public INDArray matrixRank(ComplexArray a) {
    return NpLinalgCalls.matrixRank("matrixRank", Crossing.either("matrixRank", a), null, null);
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities. The keywords are {@code tol}, {@code rtol}.
   */
  public INDArray matrixRank(ComplexArray a, Keywords keywords) {
    Keywords.check("matrixRank", keywords, "tol", "rtol");
    return NpLinalgCalls.matrixRank(
        "matrixRank",
        Crossing.either("matrixRank", a),
        keywords.get("matrixRank", "tol", Double.class),
        keywords.get("matrixRank", "rtol", Double.class));
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities.
   */
  public INDArray matrixRank(INDArray a, double tol) {
    return NpLinalgCalls.matrixRank("matrixRank", Crossing.either("matrixRank", a), tol, null);
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities. The keywords are {@code rtol}.
   */
  public INDArray matrixRank(INDArray a, double tol, Keywords keywords) {
    Keywords.check("matrixRank", keywords, "rtol");
    return NpLinalgCalls.matrixRank(
        "matrixRank",
        Crossing.either("matrixRank", a),
        tol,
        keywords.get("matrixRank", "rtol", Double.class));
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities.
   */
  public INDArray matrixRank(ComplexArray a, double tol) {
    return NpLinalgCalls.matrixRank("matrixRank", Crossing.either("matrixRank", a), tol, null);
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities. The keywords are {@code rtol}.
   */
  public INDArray matrixRank(ComplexArray a, double tol, Keywords keywords) {
    Keywords.check("matrixRank", keywords, "rtol");
    return NpLinalgCalls.matrixRank(
        "matrixRank",
        Crossing.either("matrixRank", a),
        tol,
        keywords.get("matrixRank", "rtol", Double.class));
  }

  /**
   * Returns a new array of each matrix multiplied by itself {@code n} times. A negative power is
   * that of {@code inv}.
   */
  public INDArray matrixPower(INDArray a, long n) {
    var result = NpLinalgCalls.matrixPower("matrixPower", Crossing.either("matrixPower", a), n);
    return result.values();
  }

  /**
   * Returns a new array of each matrix multiplied by itself {@code n} times. A negative power is
   * that of {@code inv}.
   */
  public ComplexArray matrixPower(ComplexArray a, long n) {
    var result = NpLinalgCalls.matrixPower("matrixPower", Crossing.either("matrixPower", a), n);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. Here {@code keepdims} is {@code false}.
   */
  public INDArray norm(INDArray x) {
    return NpLinalgCalls.norm("norm", Crossing.either("norm", x), null, null, null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code ord}, {@code axis}, {@code keepdims}
   * (by default {@code false}).
   */
  public INDArray norm(INDArray x, Keywords keywords) {
    Keywords.check("norm", keywords, "ord", "axis", "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        keywords.get("norm", "ord", Number.class),
        keywords.get("norm", "axis", int[].class),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. Here {@code keepdims} is {@code false}.
   */
  public INDArray norm(ComplexArray x) {
    return NpLinalgCalls.norm("norm", Crossing.either("norm", x), null, null, null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code ord}, {@code axis}, {@code keepdims}
   * (by default {@code false}).
   */
  public INDArray norm(ComplexArray x, Keywords keywords) {
    Keywords.check("norm", keywords, "ord", "axis", "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        keywords.get("norm", "ord", Number.class),
        keywords.get("norm", "axis", int[].class),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code axis}, {@code keepdims} (by default
   * {@code false}).
   */
  public INDArray norm(INDArray x, Number ord, Keywords keywords) {
    Keywords.check("norm", keywords, "axis", "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        keywords.get("norm", "axis", int[].class),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code axis}, {@code keepdims} (by default
   * {@code false}).
   */
  public INDArray norm(ComplexArray x, Number ord, Keywords keywords) {
    Keywords.check("norm", keywords, "axis", "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        keywords.get("norm", "axis", int[].class),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. Here {@code keepdims} is {@code false}.
   */
  public INDArray norm(INDArray x, Number ord, int... axis) {
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        Bridge.required("norm", axis).length == 0 ? null : axis,
        null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code keepdims} (by default {@code
   * false}).
   */
  public INDArray norm(INDArray x, Number ord, int[] axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        Bridge.required("norm", axis),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code keepdims} (by default {@code
   * false}).
   */
  public INDArray norm(INDArray x, Number ord, int axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        new int[] {axis},
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. Here {@code keepdims} is {@code false}.
   */
  public INDArray norm(ComplexArray x, Number ord, int... axis) {
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        Bridge.required("norm", axis).length == 0 ? null : axis,
        null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code keepdims} (by default {@code
   * false}).
   */
  public INDArray norm(ComplexArray x, Number ord, int[] axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        Bridge.required("norm", axis),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does. The keywords are {@code keepdims} (by default {@code
   * false}).
   */
  public INDArray norm(ComplexArray x, Number ord, int axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.norm(
        "norm",
        Crossing.either("norm", x),
        Bridge.required("norm", ord),
        new int[] {axis},
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public INDArray norm(INDArray x, String ord, Keywords keywords) {
    Keywords.check("norm", keywords, "axis", "keepdims");
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        keywords.get("norm", "axis", int[].class),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public INDArray norm(ComplexArray x, String ord, Keywords keywords) {
    Keywords.check("norm", keywords, "axis", "keepdims");
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        keywords.get("norm", "axis", int[].class),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. Here {@code keepdims} is {@code false}.
   */
  public INDArray norm(INDArray x, String ord, int... axis) {
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        Bridge.required("norm", axis).length == 0 ? null : axis,
        null);
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. The keywords are {@code keepdims} (by default {@code false}).
   */
  public INDArray norm(INDArray x, String ord, int[] axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        Bridge.required("norm", axis),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. The keywords are {@code keepdims} (by default {@code false}).
   */
  public INDArray norm(INDArray x, String ord, int axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        new int[] {axis},
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. Here {@code keepdims} is {@code false}.
   */
  public INDArray norm(ComplexArray x, String ord, int... axis) {
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        Bridge.required("norm", axis).length == 0 ? null : axis,
        null);
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. The keywords are {@code keepdims} (by default {@code false}).
   */
  public INDArray norm(ComplexArray x, String ord, int[] axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        Bridge.required("norm", axis),
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}. The keywords are {@code keepdims} (by default {@code false}).
   */
  public INDArray norm(ComplexArray x, String ord, int axis, Keywords keywords) {
    Keywords.check("norm", keywords, "keepdims");
    return NpLinalgCalls.normNamed(
        "norm",
        Crossing.either("norm", x),
        ord,
        new int[] {axis},
        keywords.get("norm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}, by default 2, of the elements along
   * {@code axis}, or of all. Here {@code keepdims} is {@code false}.
   */
  public INDArray vectorNorm(INDArray x) {
    return NpLinalgCalls.vectorNorm(
        "vectorNorm", Crossing.either("vectorNorm", x), null, null, null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}, by default 2, of the elements along
   * {@code axis}, or of all. The keywords are {@code axis}, {@code keepdims} (by default {@code
   * false}), {@code ord}.
   */
  public INDArray vectorNorm(INDArray x, Keywords keywords) {
    Keywords.check("vectorNorm", keywords, "axis", "keepdims", "ord");
    return NpLinalgCalls.vectorNorm(
        "vectorNorm",
        Crossing.either("vectorNorm", x),
        keywords.get("vectorNorm", "axis", int[].class),
        keywords.get("vectorNorm", "keepdims", Boolean.class),
        keywords.get("vectorNorm", "ord", Number.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}, by default 2, of the elements along
   * {@code axis}, or of all. Here {@code keepdims} is {@code false}.
   */
  public INDArray vectorNorm(ComplexArray x) {
    return NpLinalgCalls.vectorNorm(
        "vectorNorm", Crossing.either("vectorNorm", x), null, null, null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}, by default 2, of the elements along
   * {@code axis}, or of all. The keywords are {@code axis}, {@code keepdims} (by default {@code
   * false}), {@code ord}.
   */
  public INDArray vectorNorm(ComplexArray x, Keywords keywords) {
    Keywords.check("vectorNorm", keywords, "axis", "keepdims", "ord");
    return NpLinalgCalls.vectorNorm(
        "vectorNorm",
        Crossing.either("vectorNorm", x),
        keywords.get("vectorNorm", "axis", int[].class),
        keywords.get("vectorNorm", "keepdims", Boolean.class),
        keywords.get("vectorNorm", "ord", Number.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. Here {@code
   * keepdims} is {@code false}.
   */
  public INDArray matrixNorm(INDArray x) {
    return NpLinalgCalls.matrixNorm("matrixNorm", Crossing.either("matrixNorm", x), null, null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. The keywords
   * are {@code ord}, {@code keepdims} (by default {@code false}).
   */
  public INDArray matrixNorm(INDArray x, Keywords keywords) {
    Keywords.check("matrixNorm", keywords, "ord", "keepdims");
    return NpLinalgCalls.matrixNorm(
        "matrixNorm",
        Crossing.either("matrixNorm", x),
        keywords.get("matrixNorm", "ord", Number.class),
        keywords.get("matrixNorm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. Here {@code
   * keepdims} is {@code false}.
   */
  public INDArray matrixNorm(ComplexArray x) {
    return NpLinalgCalls.matrixNorm("matrixNorm", Crossing.either("matrixNorm", x), null, null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. The keywords
   * are {@code ord}, {@code keepdims} (by default {@code false}).
   */
  public INDArray matrixNorm(ComplexArray x, Keywords keywords) {
    Keywords.check("matrixNorm", keywords, "ord", "keepdims");
    return NpLinalgCalls.matrixNorm(
        "matrixNorm",
        Crossing.either("matrixNorm", x),
        keywords.get("matrixNorm", "ord", Number.class),
        keywords.get("matrixNorm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. Here {@code
   * keepdims} is {@code false}.
   */
  public INDArray matrixNorm(INDArray x, Number ord) {
    return NpLinalgCalls.matrixNorm(
        "matrixNorm", Crossing.either("matrixNorm", x), Bridge.required("matrixNorm", ord), null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. The keywords
   * are {@code keepdims} (by default {@code false}).
   */
  public INDArray matrixNorm(INDArray x, Number ord, Keywords keywords) {
    Keywords.check("matrixNorm", keywords, "keepdims");
    return NpLinalgCalls.matrixNorm(
        "matrixNorm",
        Crossing.either("matrixNorm", x),
        Bridge.required("matrixNorm", ord),
        keywords.get("matrixNorm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. Here {@code
   * keepdims} is {@code false}.
   */
  public INDArray matrixNorm(ComplexArray x, Number ord) {
    return NpLinalgCalls.matrixNorm(
        "matrixNorm", Crossing.either("matrixNorm", x), Bridge.required("matrixNorm", ord), null);
  }

  /**
   * Returns a new array of the norms of order {@code ord}, or by default Frobenius's. The keywords
   * are {@code keepdims} (by default {@code false}).
   */
  public INDArray matrixNorm(ComplexArray x, Number ord, Keywords keywords) {
    Keywords.check("matrixNorm", keywords, "keepdims");
    return NpLinalgCalls.matrixNorm(
        "matrixNorm",
        Crossing.either("matrixNorm", x),
        Bridge.required("matrixNorm", ord),
        keywords.get("matrixNorm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms. {@code ord} is {@code "fro"} or {@code "nuc"}. Here {@code
   * keepdims} is {@code false}.
   */
  public INDArray matrixNorm(INDArray x, String ord) {
    return NpLinalgCalls.matrixNormNamed("matrixNorm", Crossing.either("matrixNorm", x), ord, null);
  }

  /**
   * Returns a new array of the norms. {@code ord} is {@code "fro"} or {@code "nuc"}. The keywords
   * are {@code keepdims} (by default {@code false}).
   */
  public INDArray matrixNorm(INDArray x, String ord, Keywords keywords) {
    Keywords.check("matrixNorm", keywords, "keepdims");
    return NpLinalgCalls.matrixNormNamed(
        "matrixNorm",
        Crossing.either("matrixNorm", x),
        ord,
        keywords.get("matrixNorm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the norms. {@code ord} is {@code "fro"} or {@code "nuc"}. Here {@code
   * keepdims} is {@code false}.
   */
  public INDArray matrixNorm(ComplexArray x, String ord) {
    return NpLinalgCalls.matrixNormNamed("matrixNorm", Crossing.either("matrixNorm", x), ord, null);
  }

  /**
   * Returns a new array of the norms. {@code ord} is {@code "fro"} or {@code "nuc"}. The keywords
   * are {@code keepdims} (by default {@code false}).
   */
  public INDArray matrixNorm(ComplexArray x, String ord, Keywords keywords) {
    Keywords.check("matrixNorm", keywords, "keepdims");
    return NpLinalgCalls.matrixNormNamed(
        "matrixNorm",
        Crossing.either("matrixNorm", x),
        ord,
        keywords.get("matrixNorm", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the condition numbers in the norm of order {@code p}, by default 2.
   * Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix
   * that {@code inv} refuses as singular.
   */
  public INDArray cond(INDArray x) {
    return NpLinalgCalls.cond("cond", Crossing.either("cond", x), null);
  }

  /**
   * Returns a new array of the condition numbers in the norm of order {@code p}, by default 2.
   * Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix
   * that {@code inv} refuses as singular. The keywords are {@code p}.
   */
  public INDArray cond(INDArray x, Keywords keywords) {
    Keywords.check("cond", keywords, "p");
    return NpLinalgCalls.cond(
        "cond", Crossing.either("cond", x), keywords.get("cond", "p", Number.class));
  }

  /**
   * Returns a new array of the condition numbers in the norm of order {@code p}, by default 2.
   * Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix
   * that {@code inv} refuses as singular.
   */
  public INDArray cond(ComplexArray x) {
    return NpLinalgCalls.cond("cond", Crossing.either("cond", x), null);
  }

  /**
   * Returns a new array of the condition numbers in the norm of order {@code p}, by default 2.
   * Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix
   * that {@code inv} refuses as singular. The keywords are {@code p}.
   */
  public INDArray cond(ComplexArray x, Keywords keywords) {
    Keywords.check("cond", keywords, "p");
    return NpLinalgCalls.cond(
        "cond", Crossing.either("cond", x), keywords.get("cond", "p", Number.class));
  }

  /**
   * Returns a new array of the condition numbers in the norm of order {@code p}, by default 2.
   * Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix
   * that {@code inv} refuses as singular.
   */
  public INDArray cond(INDArray x, Number p) {
    return NpLinalgCalls.cond("cond", Crossing.either("cond", x), Bridge.required("cond", p));
  }

  /**
   * Returns a new array of the condition numbers in the norm of order {@code p}, by default 2.
   * Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix
   * that {@code inv} refuses as singular.
   */
  public INDArray cond(ComplexArray x, Number p) {
    return NpLinalgCalls.cond("cond", Crossing.either("cond", x), Bridge.required("cond", p));
  }

  /**
   * Returns a new array of the condition numbers in the norm {@code p}, which is {@code "fro"} or
   * {@code "nuc"}.
   */
  public INDArray cond(INDArray x, String p) {
    return NpLinalgCalls.condNamed("cond", Crossing.either("cond", x), p);
  }

  /**
   * Returns a new array of the condition numbers in the norm {@code p}, which is {@code "fro"} or
   * {@code "nuc"}.
   */
  public INDArray cond(ComplexArray x, String p) {
    return NpLinalgCalls.condNamed("cond", Crossing.either("cond", x), p);
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public INDArray matmul(INDArray a, INDArray b) {
    var result = NpLinalgCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return result.values();
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public ComplexArray matmul(INDArray a, ComplexArray b) {
    var result = NpLinalgCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public ComplexArray matmul(ComplexArray a, INDArray b) {
    var result = NpLinalgCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public ComplexArray matmul(ComplexArray a, ComplexArray b) {
    var result = NpLinalgCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public INDArray tensordot(INDArray a, INDArray b) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return result.values();
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public INDArray tensordot(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpLinalgCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return result.values();
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public ComplexArray tensordot(INDArray a, ComplexArray b) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public ComplexArray tensordot(INDArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpLinalgCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public ComplexArray tensordot(ComplexArray a, INDArray b) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public ComplexArray tensordot(ComplexArray a, INDArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpLinalgCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public ComplexArray tensordot(ComplexArray a, ComplexArray b) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public ComplexArray tensordot(ComplexArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpLinalgCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public INDArray tensordot(INDArray a, INDArray b, int axes) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return result.values();
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public ComplexArray tensordot(INDArray a, ComplexArray b, int axes) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public ComplexArray tensordot(ComplexArray a, INDArray b, int axes) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public ComplexArray tensordot(ComplexArray a, ComplexArray b, int axes) {
    var result = NpLinalgCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public INDArray tensordot(INDArray a, INDArray b, int[] axesA, int... axesB) {
    var result = NpLinalgCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return result.values();
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public ComplexArray tensordot(INDArray a, ComplexArray b, int[] axesA, int... axesB) {
    var result = NpLinalgCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public ComplexArray tensordot(ComplexArray a, INDArray b, int[] axesA, int... axesB) {
    var result = NpLinalgCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public ComplexArray tensordot(ComplexArray a, ComplexArray b, int[] axesA, int... axesB) {
    var result = NpLinalgCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public INDArray vecdot(INDArray a, INDArray b) {
    var result = NpLinalgCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return result.values();
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public INDArray vecdot(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpLinalgCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return result.values();
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public ComplexArray vecdot(INDArray a, ComplexArray b) {
    var result = NpLinalgCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public ComplexArray vecdot(INDArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpLinalgCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public ComplexArray vecdot(ComplexArray a, INDArray b) {
    var result = NpLinalgCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public ComplexArray vecdot(ComplexArray a, INDArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpLinalgCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public ComplexArray vecdot(ComplexArray a, ComplexArray b) {
    var result = NpLinalgCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public ComplexArray vecdot(ComplexArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpLinalgCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Here {@code axis} is {@code -1}.
   */
  public INDArray cross(INDArray a, INDArray b) {
    var result = NpLinalgCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return result.values();
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public INDArray cross(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpLinalgCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return result.values();
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Here {@code axis} is {@code -1}.
   */
  public ComplexArray cross(INDArray a, ComplexArray b) {
    var result = NpLinalgCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public ComplexArray cross(INDArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpLinalgCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Here {@code axis} is {@code -1}.
   */
  public ComplexArray cross(ComplexArray a, INDArray b) {
    var result = NpLinalgCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public ComplexArray cross(ComplexArray a, INDArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpLinalgCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Here {@code axis} is {@code -1}.
   */
  public ComplexArray cross(ComplexArray a, ComplexArray b) {
    var result = NpLinalgCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public ComplexArray cross(ComplexArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpLinalgCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new matrix of each element of the vector {@code a} times each of the vector {@code
   * b}.
   */
  public INDArray outer(INDArray a, INDArray b) {
    var result = NpLinalgCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return result.values();
  }

  /**
   * Returns a new matrix of each element of the vector {@code a} times each of the vector {@code
   * b}.
   */
  public ComplexArray outer(INDArray a, ComplexArray b) {
    var result = NpLinalgCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new matrix of each element of the vector {@code a} times each of the vector {@code
   * b}.
   */
  public ComplexArray outer(ComplexArray a, INDArray b) {
    var result = NpLinalgCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new matrix of each element of the vector {@code a} times each of the vector {@code
   * b}.
   */
  public ComplexArray outer(ComplexArray a, ComplexArray b) {
    var result = NpLinalgCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code offset} is {@code 0}.
   */
  public INDArray trace(INDArray x) {
    var result = NpLinalgCalls.trace("trace", Crossing.either("trace", x), null, null);
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code offset} (by default {@code 0}), {@code dtype}.
   */
  public INDArray trace(INDArray x, Keywords keywords) {
    Keywords.check("trace", keywords, "offset", "dtype");
    var result = NpLinalgCalls.trace(
        "trace",
        Crossing.either("trace", x),
        keywords.get("trace", "offset", Long.class),
        keywords.get("trace", "dtype", DataType.class));
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code offset} is {@code 0}.
   */
  public ComplexArray trace(ComplexArray x) {
    var result = NpLinalgCalls.trace("trace", Crossing.either("trace", x), null, null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code offset} (by default {@code 0}), {@code dtype}.
   */
  public ComplexArray trace(ComplexArray x, Keywords keywords) {
    Keywords.check("trace", keywords, "offset", "dtype");
    var result = NpLinalgCalls.trace(
        "trace",
        Crossing.either("trace", x),
        keywords.get("trace", "offset", Long.class),
        keywords.get("trace", "dtype", DataType.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a view of the diagonals, {@code offset} above the main one. Unlike NumPy, the view can
   * be written. Here {@code offset} is {@code 0}.
   */
  public INDArray diagonal(INDArray x) {
    var result = NpLinalgCalls.diagonal("diagonal", x, null);
    return Results.of(result, List.of(x));
  }

  /**
   * Returns a view of the diagonals, {@code offset} above the main one. Unlike NumPy, the view can
   * be written. The keywords are {@code offset} (by default {@code 0}).
   */
  public INDArray diagonal(INDArray x, Keywords keywords) {
    Keywords.check("diagonal", keywords, "offset");
    var result = NpLinalgCalls.diagonal(
        "diagonal", x, keywords.get("diagonal", "offset", Long.class));
    return Results.of(result, List.of(x));
  }

  /** Returns a view with the last two axes exchanged. */
  public INDArray matrixTranspose(INDArray x) {
    var result = NpLinalgCalls.matrixTranspose("matrixTranspose", x);
    return Results.of(result, List.of(x));
  }
}
