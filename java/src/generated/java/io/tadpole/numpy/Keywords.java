// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import org.jspecify.annotations.Nullable;

/**
 * The keyword arguments of a function of {@link Np}, which refuses any that it does not take. Begin
 * with a method of {@link Keyword}. A value never changes: each method returns a new one.
 */
public final class Keywords extends KeywordValues {
  /** No keyword at all. */
  public static final Keywords NONE = new Keywords(null, "", "");

  Keywords(@Nullable Keywords earlier, String name, Object value) {
    super(earlier, name, value);
  }

  /** Returns a copy with {@code aMax=value}. */
  public Keywords aMax(INDArray value) {
    return with("aMax", Bridge.required("aMax", value));
  }

  /** Returns a copy with {@code aMax=value}. */
  public Keywords aMax(Number value) {
    return with("aMax", Bridge.required("aMax", value));
  }

  /** Returns a copy with {@code aMin=value}. */
  public Keywords aMin(INDArray value) {
    return with("aMin", Bridge.required("aMin", value));
  }

  /** Returns a copy with {@code aMin=value}. */
  public Keywords aMin(Number value) {
    return with("aMin", Bridge.required("aMin", value));
  }

  /** Returns a copy with {@code append=value}. */
  public Keywords append(INDArray value) {
    return with("append", Bridge.required("append", value));
  }

  /** Returns a copy with {@code append=value}. */
  public Keywords append(Number value) {
    return with("append", Bridge.required("append", value));
  }

  /** Returns a copy with {@code assumeUnique=true}. */
  public Keywords assumeUnique() {
    return with("assumeUnique", true);
  }

  /** Returns a copy with {@code assumeUnique=value}. */
  public Keywords assumeUnique(boolean value) {
    return with("assumeUnique", value);
  }

  /** Returns a copy with {@code atol=value}. */
  public Keywords atol(double value) {
    return with("atol", value);
  }

  /** Returns a copy with {@code aweights=value}. */
  public Keywords aweights(INDArray value) {
    return with("aweights", Bridge.required("aweights", value));
  }

  /** Returns a copy with {@code axes=value}. */
  public Keywords axes(int value) {
    return with("axes", value);
  }

  /** Returns a copy with {@code axes=value}. */
  public Keywords axes(int... value) {
    return with("axes", Bridge.required("axes", value).clone());
  }

  /** Returns a copy with {@code axis=value}. */
  public Keywords axis(int value) {
    return with("axis", value);
  }

  /** Returns a copy with {@code axis=value}. */
  public Keywords axis(int... value) {
    return with("axis", Bridge.required("axis", value).clone());
  }

  /** Returns a copy with {@code axis1=value}. */
  public Keywords axis1(int value) {
    return with("axis1", value);
  }

  /** Returns a copy with {@code axis2=value}. */
  public Keywords axis2(int value) {
    return with("axis2", value);
  }

  /** Returns a copy with {@code base=value}. */
  public Keywords base(double value) {
    return with("base", value);
  }

  /** Returns a copy with {@code bias=true}. */
  public Keywords bias() {
    return with("bias", true);
  }

  /** Returns a copy with {@code bias=value}. */
  public Keywords bias(boolean value) {
    return with("bias", value);
  }

  /** Returns a copy with {@code bins=value}. */
  public Keywords bins(INDArray value) {
    return with("bins", Bridge.required("bins", value));
  }

  /** Returns a copy with {@code bins=value}. */
  public Keywords bins(Number value) {
    return with("bins", Bridge.required("bins", value));
  }

  /** Returns a copy with {@code casting=value}. */
  public Keywords casting(String value) {
    return with("casting", Bridge.required("casting", value));
  }

  /** Returns a copy with {@code constantValues=value}. */
  public Keywords constantValues(Number value) {
    return with("constantValues", Bridge.required("constantValues", value));
  }

  /** Returns a copy with {@code copy=true}. */
  public Keywords copy() {
    return with("copy", true);
  }

  /** Returns a copy with {@code copy=value}. */
  public Keywords copy(boolean value) {
    return with("copy", value);
  }

  /** Returns a copy with {@code correction=value}. */
  public Keywords correction(double value) {
    return with("correction", value);
  }

  /** Returns a copy with {@code d=value}. */
  public Keywords d(double value) {
    return with("d", value);
  }

  /** Returns a copy with {@code ddof=value}. */
  public Keywords ddof(double value) {
    return with("ddof", value);
  }

  /** Returns a copy with {@code ddof=value}. */
  public Keywords ddof(long value) {
    return with("ddof", value);
  }

  /** Returns a copy with {@code decimals=value}. */
  public Keywords decimals(int value) {
    return with("decimals", value);
  }

  /** Returns a copy with {@code defaultValue=value}. */
  public Keywords defaultValue(INDArray value) {
    return with("defaultValue", Bridge.required("defaultValue", value));
  }

  /** Returns a copy with {@code defaultValue=value}. */
  public Keywords defaultValue(Number value) {
    return with("defaultValue", Bridge.required("defaultValue", value));
  }

  /** Returns a copy with {@code deg=true}. */
  public Keywords deg() {
    return with("deg", true);
  }

  /** Returns a copy with {@code deg=value}. */
  public Keywords deg(boolean value) {
    return with("deg", value);
  }

  /** Returns a copy with {@code density=true}. */
  public Keywords density() {
    return with("density", true);
  }

  /** Returns a copy with {@code density=value}. */
  public Keywords density(boolean value) {
    return with("density", value);
  }

  /** Returns a copy with {@code descending=true}. */
  public Keywords descending() {
    return with("descending", true);
  }

  /** Returns a copy with {@code descending=value}. */
  public Keywords descending(boolean value) {
    return with("descending", value);
  }

  /** Returns a copy with {@code dtype=value}. */
  public Keywords dtype(DataType value) {
    return with("dtype", Bridge.required("dtype", value));
  }

  /** Returns a copy with {@code dx=value}. */
  public Keywords dx(double value) {
    return with("dx", value);
  }

  /** Returns a copy with {@code edgeOrder=value}. */
  public Keywords edgeOrder(int value) {
    return with("edgeOrder", value);
  }

  /** Returns a copy with {@code endpoint=true}. */
  public Keywords endpoint() {
    return with("endpoint", true);
  }

  /** Returns a copy with {@code endpoint=value}. */
  public Keywords endpoint(boolean value) {
    return with("endpoint", value);
  }

  /** Returns a copy with {@code equalNan=true}. */
  public Keywords equalNan() {
    return with("equalNan", true);
  }

  /** Returns a copy with {@code equalNan=value}. */
  public Keywords equalNan(boolean value) {
    return with("equalNan", value);
  }

  /** Returns a copy with {@code fullMatrices=true}. */
  public Keywords fullMatrices() {
    return with("fullMatrices", true);
  }

  /** Returns a copy with {@code fullMatrices=value}. */
  public Keywords fullMatrices(boolean value) {
    return with("fullMatrices", value);
  }

  /** Returns a copy with {@code fweights=value}. */
  public Keywords fweights(INDArray value) {
    return with("fweights", Bridge.required("fweights", value));
  }

  /** Returns a copy with {@code high=value}. */
  public Keywords high(INDArray value) {
    return with("high", Bridge.required("high", value));
  }

  /** Returns a copy with {@code high=value}. */
  public Keywords high(Number value) {
    return with("high", Bridge.required("high", value));
  }

  /** Returns a copy with {@code high=value}. */
  public Keywords high(long value) {
    return with("high", value);
  }

  /** Returns a copy with {@code includeInitial=true}. */
  public Keywords includeInitial() {
    return with("includeInitial", true);
  }

  /** Returns a copy with {@code includeInitial=value}. */
  public Keywords includeInitial(boolean value) {
    return with("includeInitial", value);
  }

  /** Returns a copy with {@code indexing=value}. */
  public Keywords indexing(String value) {
    return with("indexing", Bridge.required("indexing", value));
  }

  /** Returns a copy with {@code invert=true}. */
  public Keywords invert() {
    return with("invert", true);
  }

  /** Returns a copy with {@code invert=value}. */
  public Keywords invert(boolean value) {
    return with("invert", value);
  }

  /** Returns a copy with {@code k=value}. */
  public Keywords k(long value) {
    return with("k", value);
  }

  /** Returns a copy with {@code keepdims=true}. */
  public Keywords keepdims() {
    return with("keepdims", true);
  }

  /** Returns a copy with {@code keepdims=value}. */
  public Keywords keepdims(boolean value) {
    return with("keepdims", value);
  }

  /** Returns a copy with {@code lam=value}. */
  public Keywords lam(INDArray value) {
    return with("lam", Bridge.required("lam", value));
  }

  /** Returns a copy with {@code lam=value}. */
  public Keywords lam(Number value) {
    return with("lam", Bridge.required("lam", value));
  }

  /** Returns a copy with {@code left=value}. */
  public Keywords left(double value) {
    return with("left", value);
  }

  /** Returns a copy with {@code loc=value}. */
  public Keywords loc(INDArray value) {
    return with("loc", Bridge.required("loc", value));
  }

  /** Returns a copy with {@code loc=value}. */
  public Keywords loc(Number value) {
    return with("loc", Bridge.required("loc", value));
  }

  /** Returns a copy with {@code low=value}. */
  public Keywords low(INDArray value) {
    return with("low", Bridge.required("low", value));
  }

  /** Returns a copy with {@code low=value}. */
  public Keywords low(Number value) {
    return with("low", Bridge.required("low", value));
  }

  /** Returns a copy with {@code m=value}. */
  public Keywords m(long value) {
    return with("m", value);
  }

  /** Returns a copy with {@code method=value}. */
  public Keywords method(String value) {
    return with("method", Bridge.required("method", value));
  }

  /** Returns a copy with {@code minlength=value}. */
  public Keywords minlength(long value) {
    return with("minlength", value);
  }

  /** Returns a copy with {@code mode=value}. */
  public Keywords mode(String value) {
    return with("mode", Bridge.required("mode", value));
  }

  /** Returns a copy with {@code n=value}. */
  public Keywords n(long value) {
    return with("n", value);
  }

  /** Returns a copy with {@code nan=value}. */
  public Keywords nan(double value) {
    return with("nan", value);
  }

  /** Returns a copy with {@code neginf=value}. */
  public Keywords neginf(double value) {
    return with("neginf", value);
  }

  /** Returns a copy with {@code norm=value}. */
  public Keywords norm(String value) {
    return with("norm", Bridge.required("norm", value));
  }

  /** Returns a copy with {@code num=value}. */
  public Keywords num(long value) {
    return with("num", value);
  }

  /** Returns a copy with {@code offset=value}. */
  public Keywords offset(long value) {
    return with("offset", value);
  }

  /** Returns a copy with {@code ord=value}. */
  public Keywords ord(Number value) {
    return with("ord", Bridge.required("ord", value));
  }

  /** Returns a copy with {@code order=value}. */
  public Keywords order(String value) {
    return with("order", Bridge.required("order", value));
  }

  /** Returns a copy with {@code p=value}. */
  public Keywords p(INDArray value) {
    return with("p", Bridge.required("p", value));
  }

  /** Returns a copy with {@code p=value}. */
  public Keywords p(Number value) {
    return with("p", Bridge.required("p", value));
  }

  /** Returns a copy with {@code period=value}. */
  public Keywords period(double value) {
    return with("period", value);
  }

  /** Returns a copy with {@code posinf=value}. */
  public Keywords posinf(double value) {
    return with("posinf", value);
  }

  /** Returns a copy with {@code prepend=value}. */
  public Keywords prepend(INDArray value) {
    return with("prepend", Bridge.required("prepend", value));
  }

  /** Returns a copy with {@code prepend=value}. */
  public Keywords prepend(Number value) {
    return with("prepend", Bridge.required("prepend", value));
  }

  /** Returns a copy with {@code range=value}. */
  public Keywords range(double... value) {
    return with("range", Bridge.required("range", value).clone());
  }

  /** Returns a copy with {@code rcond=value}. */
  public Keywords rcond(double value) {
    return with("rcond", value);
  }

  /** Returns a copy with {@code replace=true}. */
  public Keywords replace() {
    return with("replace", true);
  }

  /** Returns a copy with {@code replace=value}. */
  public Keywords replace(boolean value) {
    return with("replace", value);
  }

  /** Returns a copy with {@code right=true}. */
  public Keywords right() {
    return with("right", true);
  }

  /** Returns a copy with {@code right=value}. */
  public Keywords right(boolean value) {
    return with("right", value);
  }

  /** Returns a copy with {@code right=value}. */
  public Keywords right(double value) {
    return with("right", value);
  }

  /** Returns a copy with {@code rowvar=true}. */
  public Keywords rowvar() {
    return with("rowvar", true);
  }

  /** Returns a copy with {@code rowvar=value}. */
  public Keywords rowvar(boolean value) {
    return with("rowvar", value);
  }

  /** Returns a copy with {@code rtol=value}. */
  public Keywords rtol(double value) {
    return with("rtol", value);
  }

  /** Returns a copy with {@code s=value}. */
  public Keywords s(long... value) {
    return with("s", Bridge.required("s", value).clone());
  }

  /** Returns a copy with {@code scale=value}. */
  public Keywords scale(INDArray value) {
    return with("scale", Bridge.required("scale", value));
  }

  /** Returns a copy with {@code scale=value}. */
  public Keywords scale(Number value) {
    return with("scale", Bridge.required("scale", value));
  }

  /** Returns a copy with {@code shape=value}. */
  public Keywords shape(long... value) {
    return with("shape", Bridge.required("shape", value).clone());
  }

  /** Returns a copy with {@code side=value}. */
  public Keywords side(String value) {
    return with("side", Bridge.required("side", value));
  }

  /** Returns a copy with {@code size=value}. */
  public Keywords size(long... value) {
    return with("size", Bridge.required("size", value).clone());
  }

  /** Returns a copy with {@code sorter=value}. */
  public Keywords sorter(INDArray value) {
    return with("sorter", Bridge.required("sorter", value));
  }

  /** Returns a copy with {@code spacing=value}. */
  public Keywords spacing(INDArray value) {
    return with("spacing", Bridge.required("spacing", value));
  }

  /** Returns a copy with {@code spacing=value}. */
  public Keywords spacing(Number value) {
    return with("spacing", Bridge.required("spacing", value));
  }

  /** Returns a copy with {@code sparse=true}. */
  public Keywords sparse() {
    return with("sparse", true);
  }

  /** Returns a copy with {@code sparse=value}. */
  public Keywords sparse(boolean value) {
    return with("sparse", value);
  }

  /** Returns a copy with {@code stable=true}. */
  public Keywords stable() {
    return with("stable", true);
  }

  /** Returns a copy with {@code stable=value}. */
  public Keywords stable(boolean value) {
    return with("stable", value);
  }

  /** Returns a copy with {@code step=value}. */
  public Keywords step(Number value) {
    return with("step", Bridge.required("step", value));
  }

  /** Returns a copy with {@code stop=value}. */
  public Keywords stop(Number value) {
    return with("stop", Bridge.required("stop", value));
  }

  /** Returns a copy with {@code tol=value}. */
  public Keywords tol(double value) {
    return with("tol", value);
  }

  /** Returns a copy with {@code uplo=value}. */
  public Keywords uplo(String value) {
    return with("uplo", Bridge.required("uplo", value));
  }

  /** Returns a copy with {@code upper=true}. */
  public Keywords upper() {
    return with("upper", true);
  }

  /** Returns a copy with {@code upper=value}. */
  public Keywords upper(boolean value) {
    return with("upper", value);
  }

  /** Returns a copy with {@code w=value}. */
  public Keywords w(INDArray value) {
    return with("w", Bridge.required("w", value));
  }

  /** Returns a copy with {@code weights=value}. */
  public Keywords weights(INDArray value) {
    return with("weights", Bridge.required("weights", value));
  }

  /** Returns a copy with {@code wrap=true}. */
  public Keywords wrap() {
    return with("wrap", true);
  }

  /** Returns a copy with {@code wrap=value}. */
  public Keywords wrap(boolean value) {
    return with("wrap", value);
  }

  /** Returns a copy with {@code x=value}. */
  public Keywords x(INDArray value) {
    return with("x", Bridge.required("x", value));
  }

  /** Returns a copy with {@code y=value}. */
  public Keywords y(INDArray value) {
    return with("y", Bridge.required("y", value));
  }
}
