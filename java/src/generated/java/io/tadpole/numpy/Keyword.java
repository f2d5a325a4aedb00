// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/**
 * Begins the keyword arguments of a function of {@link Np}: {@code Np.std(a, 0,
 * ddof(1).keepdims())}. Import these statically.
 */
public final class Keyword {
  private Keyword() {}

  /** Returns new keywords with {@code aMax=value}. */
  public static Keywords aMax(INDArray value) {
    return Keywords.NONE.aMax(value);
  }

  /** Returns new keywords with {@code aMax=value}. */
  public static Keywords aMax(Number value) {
    return Keywords.NONE.aMax(value);
  }

  /** Returns new keywords with {@code aMin=value}. */
  public static Keywords aMin(INDArray value) {
    return Keywords.NONE.aMin(value);
  }

  /** Returns new keywords with {@code aMin=value}. */
  public static Keywords aMin(Number value) {
    return Keywords.NONE.aMin(value);
  }

  /** Returns new keywords with {@code append=value}. */
  public static Keywords append(INDArray value) {
    return Keywords.NONE.append(value);
  }

  /** Returns new keywords with {@code append=value}. */
  public static Keywords append(Number value) {
    return Keywords.NONE.append(value);
  }

  /** Returns new keywords with {@code assumeUnique=true}. */
  public static Keywords assumeUnique() {
    return Keywords.NONE.assumeUnique();
  }

  /** Returns new keywords with {@code assumeUnique=value}. */
  public static Keywords assumeUnique(boolean value) {
    return Keywords.NONE.assumeUnique(value);
  }

  /** Returns new keywords with {@code atol=value}. */
  public static Keywords atol(double value) {
    return Keywords.NONE.atol(value);
  }

  /** Returns new keywords with {@code aweights=value}. */
  public static Keywords aweights(INDArray value) {
    return Keywords.NONE.aweights(value);
  }

  /** Returns new keywords with {@code axes=value}. */
  public static Keywords axes(int value) {
    return Keywords.NONE.axes(value);
  }

  /** Returns new keywords with {@code axes=value}. */
  public static Keywords axes(int... value) {
    return Keywords.NONE.axes(value);
  }

  /** Returns new keywords with {@code axis=value}. */
  public static Keywords axis(int value) {
    return Keywords.NONE.axis(value);
  }

  /** Returns new keywords with {@code axis=value}. */
  public static Keywords axis(int... value) {
    return Keywords.NONE.axis(value);
  }

  /** Returns new keywords with {@code axis1=value}. */
  public static Keywords axis1(int value) {
    return Keywords.NONE.axis1(value);
  }

  /** Returns new keywords with {@code axis2=value}. */
  public static Keywords axis2(int value) {
    return Keywords.NONE.axis2(value);
  }

  /** Returns new keywords with {@code base=value}. */
  public static Keywords base(double value) {
    return Keywords.NONE.base(value);
  }

  /** Returns new keywords with {@code bias=true}. */
  public static Keywords bias() {
    return Keywords.NONE.bias();
  }

  /** Returns new keywords with {@code bias=value}. */
  public static Keywords bias(boolean value) {
    return Keywords.NONE.bias(value);
  }

  /** Returns new keywords with {@code bins=value}. */
  public static Keywords bins(INDArray value) {
    return Keywords.NONE.bins(value);
  }

  /** Returns new keywords with {@code bins=value}. */
  public static Keywords bins(Number value) {
    return Keywords.NONE.bins(value);
  }

  /** Returns new keywords with {@code casting=value}. */
  public static Keywords casting(String value) {
    return Keywords.NONE.casting(value);
  }

  /** Returns new keywords with {@code constantValues=value}. */
  public static Keywords constantValues(Number value) {
    return Keywords.NONE.constantValues(value);
  }

  /** Returns new keywords with {@code copy=true}. */
  public static Keywords copy() {
    return Keywords.NONE.copy();
  }

  /** Returns new keywords with {@code copy=value}. */
  public static Keywords copy(boolean value) {
    return Keywords.NONE.copy(value);
  }

  /** Returns new keywords with {@code correction=value}. */
  public static Keywords correction(double value) {
    return Keywords.NONE.correction(value);
  }

  /** Returns new keywords with {@code d=value}. */
  public static Keywords d(double value) {
    return Keywords.NONE.d(value);
  }

  /** Returns new keywords with {@code ddof=value}. */
  public static Keywords ddof(double value) {
    return Keywords.NONE.ddof(value);
  }

  /** Returns new keywords with {@code ddof=value}. */
  public static Keywords ddof(long value) {
    return Keywords.NONE.ddof(value);
  }

  /** Returns new keywords with {@code decimals=value}. */
  public static Keywords decimals(int value) {
    return Keywords.NONE.decimals(value);
  }

  /** Returns new keywords with {@code defaultValue=value}. */
  public static Keywords defaultValue(INDArray value) {
    return Keywords.NONE.defaultValue(value);
  }

  /** Returns new keywords with {@code defaultValue=value}. */
  public static Keywords defaultValue(Number value) {
    return Keywords.NONE.defaultValue(value);
  }

  /** Returns new keywords with {@code deg=true}. */
  public static Keywords deg() {
    return Keywords.NONE.deg();
  }

  /** Returns new keywords with {@code deg=value}. */
  public static Keywords deg(boolean value) {
    return Keywords.NONE.deg(value);
  }

  /** Returns new keywords with {@code density=true}. */
  public static Keywords density() {
    return Keywords.NONE.density();
  }

  /** Returns new keywords with {@code density=value}. */
  public static Keywords density(boolean value) {
    return Keywords.NONE.density(value);
  }

  /** Returns new keywords with {@code descending=true}. */
  public static Keywords descending() {
    return Keywords.NONE.descending();
  }

  /** Returns new keywords with {@code descending=value}. */
  public static Keywords descending(boolean value) {
    return Keywords.NONE.descending(value);
  }

  /** Returns new keywords with {@code dtype=value}. */
  public static Keywords dtype(DataType value) {
    return Keywords.NONE.dtype(value);
  }

  /** Returns new keywords with {@code dx=value}. */
  public static Keywords dx(double value) {
    return Keywords.NONE.dx(value);
  }

  /** Returns new keywords with {@code edgeOrder=value}. */
  public static Keywords edgeOrder(int value) {
    return Keywords.NONE.edgeOrder(value);
  }

  /** Returns new keywords with {@code endpoint=true}. */
  public static Keywords endpoint() {
    return Keywords.NONE.endpoint();
  }

  /** Returns new keywords with {@code endpoint=value}. */
  public static Keywords endpoint(boolean value) {
    return Keywords.NONE.endpoint(value);
  }

  /** Returns new keywords with {@code equalNan=true}. */
  public static Keywords equalNan() {
    return Keywords.NONE.equalNan();
  }

  /** Returns new keywords with {@code equalNan=value}. */
  public static Keywords equalNan(boolean value) {
    return Keywords.NONE.equalNan(value);
  }

  /** Returns new keywords with {@code fullMatrices=true}. */
  public static Keywords fullMatrices() {
    return Keywords.NONE.fullMatrices();
  }

  /** Returns new keywords with {@code fullMatrices=value}. */
  public static Keywords fullMatrices(boolean value) {
    return Keywords.NONE.fullMatrices(value);
  }

  /** Returns new keywords with {@code fweights=value}. */
  public static Keywords fweights(INDArray value) {
    return Keywords.NONE.fweights(value);
  }

  /** Returns new keywords with {@code high=value}. */
  public static Keywords high(INDArray value) {
    return Keywords.NONE.high(value);
  }

  /** Returns new keywords with {@code high=value}. */
  public static Keywords high(Number value) {
    return Keywords.NONE.high(value);
  }

  /** Returns new keywords with {@code high=value}. */
  public static Keywords high(long value) {
    return Keywords.NONE.high(value);
  }

  /** Returns new keywords with {@code includeInitial=true}. */
  public static Keywords includeInitial() {
    return Keywords.NONE.includeInitial();
  }

  /** Returns new keywords with {@code includeInitial=value}. */
  public static Keywords includeInitial(boolean value) {
    return Keywords.NONE.includeInitial(value);
  }

  /** Returns new keywords with {@code indexing=value}. */
  public static Keywords indexing(String value) {
    return Keywords.NONE.indexing(value);
  }

  /** Returns new keywords with {@code invert=true}. */
  public static Keywords invert() {
    return Keywords.NONE.invert();
  }

  /** Returns new keywords with {@code invert=value}. */
  public static Keywords invert(boolean value) {
    return Keywords.NONE.invert(value);
  }

  /** Returns new keywords with {@code k=value}. */
  public static Keywords k(long value) {
    return Keywords.NONE.k(value);
  }

  /** Returns new keywords with {@code keepdims=true}. */
  public static Keywords keepdims() {
    return Keywords.NONE.keepdims();
  }

  /** Returns new keywords with {@code keepdims=value}. */
  public static Keywords keepdims(boolean value) {
    return Keywords.NONE.keepdims(value);
  }

  /** Returns new keywords with {@code lam=value}. */
  public static Keywords lam(INDArray value) {
    return Keywords.NONE.lam(value);
  }

  /** Returns new keywords with {@code lam=value}. */
  public static Keywords lam(Number value) {
    return Keywords.NONE.lam(value);
  }

  /** Returns new keywords with {@code left=value}. */
  public static Keywords left(double value) {
    return Keywords.NONE.left(value);
  }

  /** Returns new keywords with {@code loc=value}. */
  public static Keywords loc(INDArray value) {
    return Keywords.NONE.loc(value);
  }

  /** Returns new keywords with {@code loc=value}. */
  public static Keywords loc(Number value) {
    return Keywords.NONE.loc(value);
  }

  /** Returns new keywords with {@code low=value}. */
  public static Keywords low(INDArray value) {
    return Keywords.NONE.low(value);
  }

  /** Returns new keywords with {@code low=value}. */
  public static Keywords low(Number value) {
    return Keywords.NONE.low(value);
  }

  /** Returns new keywords with {@code m=value}. */
  public static Keywords m(long value) {
    return Keywords.NONE.m(value);
  }

  /** Returns new keywords with {@code method=value}. */
  public static Keywords method(String value) {
    return Keywords.NONE.method(value);
  }

  /** Returns new keywords with {@code minlength=value}. */
  public static Keywords minlength(long value) {
    return Keywords.NONE.minlength(value);
  }

  /** Returns new keywords with {@code mode=value}. */
  public static Keywords mode(String value) {
    return Keywords.NONE.mode(value);
  }

  /** Returns new keywords with {@code n=value}. */
  public static Keywords n(long value) {
    return Keywords.NONE.n(value);
  }

  /** Returns new keywords with {@code nan=value}. */
  public static Keywords nan(double value) {
    return Keywords.NONE.nan(value);
  }

  /** Returns new keywords with {@code neginf=value}. */
  public static Keywords neginf(double value) {
    return Keywords.NONE.neginf(value);
  }

  /** Returns new keywords with {@code norm=value}. */
  public static Keywords norm(String value) {
    return Keywords.NONE.norm(value);
  }

  /** Returns new keywords with {@code num=value}. */
  public static Keywords num(long value) {
    return Keywords.NONE.num(value);
  }

  /** Returns new keywords with {@code offset=value}. */
  public static Keywords offset(long value) {
    return Keywords.NONE.offset(value);
  }

  /** Returns new keywords with {@code ord=value}. */
  public static Keywords ord(Number value) {
    return Keywords.NONE.ord(value);
  }

  /** Returns new keywords with {@code order=value}. */
  public static Keywords order(String value) {
    return Keywords.NONE.order(value);
  }

  /** Returns new keywords with {@code p=value}. */
  public static Keywords p(INDArray value) {
    return Keywords.NONE.p(value);
  }

  /** Returns new keywords with {@code p=value}. */
  public static Keywords p(Number value) {
    return Keywords.NONE.p(value);
  }

  /** Returns new keywords with {@code period=value}. */
  public static Keywords period(double value) {
    return Keywords.NONE.period(value);
  }

  /** Returns new keywords with {@code posinf=value}. */
  public static Keywords posinf(double value) {
    return Keywords.NONE.posinf(value);
  }

  /** Returns new keywords with {@code prepend=value}. */
  public static Keywords prepend(INDArray value) {
    return Keywords.NONE.prepend(value);
  }

  /** Returns new keywords with {@code prepend=value}. */
  public static Keywords prepend(Number value) {
    return Keywords.NONE.prepend(value);
  }

  /** Returns new keywords with {@code range=value}. */
  public static Keywords range(double... value) {
    return Keywords.NONE.range(value);
  }

  /** Returns new keywords with {@code rcond=value}. */
  public static Keywords rcond(double value) {
    return Keywords.NONE.rcond(value);
  }

  /** Returns new keywords with {@code replace=true}. */
  public static Keywords replace() {
    return Keywords.NONE.replace();
  }

  /** Returns new keywords with {@code replace=value}. */
  public static Keywords replace(boolean value) {
    return Keywords.NONE.replace(value);
  }

  /** Returns new keywords with {@code right=true}. */
  public static Keywords right() {
    return Keywords.NONE.right();
  }

  /** Returns new keywords with {@code right=value}. */
  public static Keywords right(boolean value) {
    return Keywords.NONE.right(value);
  }

  /** Returns new keywords with {@code right=value}. */
  public static Keywords right(double value) {
    return Keywords.NONE.right(value);
  }

  /** Returns new keywords with {@code rowvar=true}. */
  public static Keywords rowvar() {
    return Keywords.NONE.rowvar();
  }

  /** Returns new keywords with {@code rowvar=value}. */
  public static Keywords rowvar(boolean value) {
    return Keywords.NONE.rowvar(value);
  }

  /** Returns new keywords with {@code rtol=value}. */
  public static Keywords rtol(double value) {
    return Keywords.NONE.rtol(value);
  }

  /** Returns new keywords with {@code s=value}. */
  public static Keywords s(long... value) {
    return Keywords.NONE.s(value);
  }

  /** Returns new keywords with {@code scale=value}. */
  public static Keywords scale(INDArray value) {
    return Keywords.NONE.scale(value);
  }

  /** Returns new keywords with {@code scale=value}. */
  public static Keywords scale(Number value) {
    return Keywords.NONE.scale(value);
  }

  /** Returns new keywords with {@code shape=value}. */
  public static Keywords shape(long... value) {
    return Keywords.NONE.shape(value);
  }

  /** Returns new keywords with {@code side=value}. */
  public static Keywords side(String value) {
    return Keywords.NONE.side(value);
  }

  /** Returns new keywords with {@code size=value}. */
  public static Keywords size(long... value) {
    return Keywords.NONE.size(value);
  }

  /** Returns new keywords with {@code sorter=value}. */
  public static Keywords sorter(INDArray value) {
    return Keywords.NONE.sorter(value);
  }

  /** Returns new keywords with {@code spacing=value}. */
  public static Keywords spacing(INDArray value) {
    return Keywords.NONE.spacing(value);
  }

  /** Returns new keywords with {@code spacing=value}. */
  public static Keywords spacing(Number value) {
    return Keywords.NONE.spacing(value);
  }

  /** Returns new keywords with {@code sparse=true}. */
  public static Keywords sparse() {
    return Keywords.NONE.sparse();
  }

  /** Returns new keywords with {@code sparse=value}. */
  public static Keywords sparse(boolean value) {
    return Keywords.NONE.sparse(value);
  }

  /** Returns new keywords with {@code stable=true}. */
  public static Keywords stable() {
    return Keywords.NONE.stable();
  }

  /** Returns new keywords with {@code stable=value}. */
  public static Keywords stable(boolean value) {
    return Keywords.NONE.stable(value);
  }

  /** Returns new keywords with {@code step=value}. */
  public static Keywords step(Number value) {
    return Keywords.NONE.step(value);
  }

  /** Returns new keywords with {@code stop=value}. */
  public static Keywords stop(Number value) {
    return Keywords.NONE.stop(value);
  }

  /** Returns new keywords with {@code tol=value}. */
  public static Keywords tol(double value) {
    return Keywords.NONE.tol(value);
  }

  /** Returns new keywords with {@code uplo=value}. */
  public static Keywords uplo(String value) {
    return Keywords.NONE.uplo(value);
  }

  /** Returns new keywords with {@code upper=true}. */
  public static Keywords upper() {
    return Keywords.NONE.upper();
  }

  /** Returns new keywords with {@code upper=value}. */
  public static Keywords upper(boolean value) {
    return Keywords.NONE.upper(value);
  }

  /** Returns new keywords with {@code w=value}. */
  public static Keywords w(INDArray value) {
    return Keywords.NONE.w(value);
  }

  /** Returns new keywords with {@code weights=value}. */
  public static Keywords weights(INDArray value) {
    return Keywords.NONE.weights(value);
  }

  /** Returns new keywords with {@code wrap=true}. */
  public static Keywords wrap() {
    return Keywords.NONE.wrap();
  }

  /** Returns new keywords with {@code wrap=value}. */
  public static Keywords wrap(boolean value) {
    return Keywords.NONE.wrap(value);
  }

  /** Returns new keywords with {@code x=value}. */
  public static Keywords x(INDArray value) {
    return Keywords.NONE.x(value);
  }

  /** Returns new keywords with {@code y=value}. */
  public static Keywords y(INDArray value) {
    return Keywords.NONE.y(value);
  }
}
