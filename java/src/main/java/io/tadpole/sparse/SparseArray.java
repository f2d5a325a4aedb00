package io.tadpole.sparse;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.Rows;
import io.tadpole.internal.call.SparseCalls;
import io.tadpole.internal.call.SparseEntries;
import io.tadpole.internal.call.SparseWindow;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An array of any rank that stores only its entries: the elements that are not zero, sorted by
 * index with the last axis fastest.
 *
 * <p>Memory follows {@link #nnz}, never the shape. It is released when the array and its views are
 * unreachable, or by the scope that the array was made in. Views share their entries with the array
 * that they come from. Threads may share a sparse array without locks.
 */
public final class SparseArray {
  private static final int PRINTED_ENTRIES = 10;

  private final EntryStore store;
  private final SparseWindow window;
  private final boolean isView;
  private volatile @Nullable Snapshot snapshot;

  /**
   * This array's own entries at one version of the store, and their CSR structure once a product
   * has needed it.
   */
  private record Snapshot(Object version, SparseEntries entries, @Nullable Rows rows) {}

  private SparseArray(EntryStore store, SparseWindow window, boolean isView) {
    this.store = store;
    this.window = window;
    this.isView = isView;
  }

  private static SparseArray of(String op, SparseEntries entries) {
    return new SparseArray(new EntryStore(entries), SparseCalls.whole(op, entries.shape()), false);
  }

  private SparseArray view(SparseWindow part) {
    return new SparseArray(store, part, true);
  }

  private Snapshot snapshot(String op) {
    Snapshot known = snapshot;
    Object version = store.version(op);
    if (known == null || !known.version.equals(version)) {
      known = new Snapshot(version, isView ? store.extract(op, window) : store.entries(op), null);
      snapshot = known;
    }
    return known;
  }

  private SparseEntries entries(String op) {
    return snapshot(op).entries;
  }

  /**
   * Returns a new DOUBLE array with {@code values[i]} at {@code indices[i]}. SparseEntries may come
   * in any order; duplicates are summed and zeros dropped.
   */
  public static SparseArray coo(double[] values, long[][] indices, long[] shape) {
    return Caller.as(
        "coo",
        () -> coo(Nd4j.createFromArray(required("coo", values)), table(indices, shape), shape));
  }

  /** Like {@link #coo(double[], long[][], long[])}, for a new FLOAT array. */
  public static SparseArray coo(float[] values, long[][] indices, long[] shape) {
    return Caller.as(
        "coo",
        () -> coo(Nd4j.createFromArray(required("coo", values)), table(indices, shape), shape));
  }

  /**
   * Returns a new array of the type of the vector {@code values}, with a row of the integer matrix
   * {@code indices} for each.
   */
  public static SparseArray coo(INDArray values, INDArray indices, long[] shape) {
    return of("coo", SparseCalls.coo("coo", shape, indices, values));
  }

  private static INDArray table(long[][] indices, long[] shape) {
    int rank = required("coo", shape).length;
    INDArray table = Nd4j.zeros(DataType.LONG, (long) required("coo", indices).length, rank);
    for (int entry = 0; entry < indices.length; entry++) {
      if (required("coo", indices[entry]).length != rank) {
        throw Bridge.failure(
            ErrorKind.ARGUMENT,
            "coo",
            "entry "
                + entry
                + " has the index "
                + Arrays.toString(indices[entry])
                + ", which does not fit the shape "
                + Arrays.toString(shape)
                + ". Give a row of "
                + rank
                + " indices for each value.");
      }
      for (int axis = 0; axis < rank; axis++) {
        table.putScalar(entry, axis, indices[entry][axis]);
      }
    }
    return table;
  }

  /**
   * Returns a new DOUBLE matrix whose row {@code i} has the values and columns from {@code
   * rowPointers[i]} up to {@code rowPointers[i + 1]}.
   */
  public static SparseArray csr(double[] values, long[] columns, long[] rowPointers, long[] shape) {
    return Caller.as(
        "csr",
        () ->
            csr(
                Nd4j.createFromArray(required("csr", values)),
                Nd4j.createFromArray(required("csr", columns)),
                Nd4j.createFromArray(required("csr", rowPointers)),
                shape));
  }

  /**
   * Like {@link #csr(double[], long[], long[], long[])}, for a new matrix of the type of {@code
   * values}.
   */
  public static SparseArray csr(
      INDArray values, INDArray columns, INDArray rowPointers, long[] shape) {
    return of("csr", SparseCalls.csr("csr", shape, values, columns, rowPointers));
  }

  /** Returns a new array with no entries. */
  public static SparseArray zeros(DataType type, long... shape) {
    return Caller.as(
        "zeros",
        () -> {
          INDArray indices = Nd4j.zeros(DataType.LONG, 0L, required("zeros", shape).length);
          return of("zeros", SparseCalls.coo("zeros", shape, indices, Nd4j.zeros(type, 0L)));
        });
  }

  /** Returns a new array of the elements of {@code dense} that are not zero. */
  public static SparseArray fromDense(INDArray dense) {
    return of("fromDense", SparseCalls.fromDense("fromDense", dense));
  }

  /**
   * Returns a new array read from SciPy's sparse {@code .npz} or from Matrix Market, plain or
   * gzipped. The content tells the format.
   */
  public static SparseArray load(Path file) {
    return of("load", SparseCalls.load("load", file));
  }

  /** Like {@link #load(Path)}. */
  public static SparseArray load(File file) {
    return load(Bridge.path("load", file));
  }

  /**
   * Saves as {@code .npz}, {@code .mtx} or {@code .mtx.gz}, by the file's name. If that fails, an
   * older file stays whole.
   */
  public void save(Path file) {
    SparseCalls.save("save", file, entries("save"));
  }

  /** Like {@link #save(Path)}. */
  public void save(File file) {
    save(Bridge.path("save", file));
  }

  /** Returns a copy of the size of each axis. */
  public long[] shape() {
    return window.shape().clone();
  }

  /** Returns the number of axes. */
  public int rank() {
    return window.shape().length;
  }

  /** Returns the type of the values. */
  public DataType dataType() {
    return store.type;
  }

  /** Returns whether the entries belong to another array. */
  public boolean isView() {
    return isView;
  }

  /**
   * Like {@link Scope#keep}: hands the entries to the enclosing scope, and returns {@code this}.
   */
  public SparseArray keep(Scope scope) {
    store.keep("keep", required("keep", scope));
    return this;
  }

  /** Takes the entries out of any scope, without a copy, and returns {@code this}. */
  public SparseArray detach() {
    store.detach("detach");
    return this;
  }

  /** Returns whether the scope that held the entries has ended. */
  public boolean wasClosed() {
    return store.isClosed();
  }

  /** Returns the number of elements that are not zero. */
  public long nnz() {
    return isView ? entries("nnz").values().length() : store.count("nnz");
  }

  /** Returns a new vector of the entries' values. */
  public INDArray values() {
    return copy("values", entries("values").values());
  }

  /** Returns a new LONG matrix with the index of each entry as a row. */
  public INDArray indices() {
    return copy("indices", entries("indices").indices());
  }

  /** Unlike {@code dup}, this copies an empty array too, so a caller can never close ours. */
  private static INDArray copy(String op, INDArray array) {
    return ArrayCalls.copy(op, array, array.dataType(), 'c');
  }

  /**
   * Returns a new LONG vector of a matrix's CSR row pointers: where each row starts in {@link
   * #values}, then {@link #nnz}.
   */
  public INDArray rowPointers() {
    return SparseCalls.rowPointers("rowPointers", entries("rowPointers"));
  }

  /**
   * Returns a new LONG vector of a matrix's CSR column indices, one for each of {@link #values}.
   */
  public INDArray columnIndices() {
    return SparseCalls.columns("columnIndices", entries("columnIndices"));
  }

  /** Returns a new dense array, in c order. */
  public INDArray toDense() {
    return SparseCalls.toDense("toDense", entries("toDense"));
  }

  /** Returns a copy. */
  public SparseArray dup() {
    return of("dup", SparseCalls.cast("dup", entries("dup"), dataType()));
  }

  /** Returns a copy of another type, without the entries that the cast makes zero. */
  public SparseArray castTo(DataType type) {
    return of("castTo", SparseCalls.cast("castTo", entries("castTo"), type));
  }

  /** Returns the element at one index for each axis; negative ones count from the end. */
  public double getDouble(long... index) {
    return store.get("getDouble", SparseCalls.translate("getDouble", window, index)).doubleValue();
  }

  /** Like {@link #getDouble}, with every digit of an integer type. */
  public Number getNumber(long... index) {
    return store.get("getNumber", SparseCalls.translate("getNumber", window, index));
  }

  /**
   * Inserts or updates one element, cast to this array's type, and returns {@code this}. A zero
   * removes the entry.
   */
  public SparseArray put(long[] index, Number value) {
    store.put("put", SparseCalls.translate("put", window, index), required("put", value));
    return this;
  }

  /** Like {@link #put(long[], Number)}, with the value of an array of one element. */
  public SparseArray put(int[] index, INDArray value) {
    if (required("put", value).length() != 1) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT,
          "put",
          "the value has the shape " + Arrays.toString(value.shape()) + ". Give one element.");
    }
    return put(
        Arrays.stream(required("put", index)).asLongStream().toArray(),
        Caller.as("put", () -> value.getNumber(0)));
  }

  /**
   * ND4J's name for {@link #put(long[], Number)}: it replaces the element, and returns {@code
   * this}.
   */
  public SparseArray addOrUpdate(long[] index, double value) {
    store.put("addOrUpdate", SparseCalls.translate("addOrUpdate", window, index), value);
    return this;
  }

  /**
   * Brings recent edits into their sorted places now, and returns {@code this}. SparseEntries
   * always read as sorted, so this is never required.
   */
  public SparseArray sort() {
    store.entries("sort");
    return this;
  }

  /**
   * Returns the position in {@link #values} and {@link #indices} of the element at {@code index},
   * or -1 if it is zero.
   */
  public long reverseIndexes(long... index) {
    String op = "reverseIndexes";
    return SparseCalls.find(op, entries(op), SparseCalls.resolve(op, window, index));
  }

  /**
   * Returns the index that this view's element at {@code index} has in the array that owns the
   * entries.
   */
  public long[] translateToPhysical(long... index) {
    return SparseCalls.translate("translateToPhysical", window, index);
  }

  /** Returns the view that points, intervals, whole axes and new axes choose. */
  public SparseArray get(INDArrayIndex... indices) {
    return view(SparseCalls.select("get", window, Bridge.indexWords("get", indices)));
  }

  /** Returns the view at {@code index} of the first axis, which is dropped. */
  public SparseArray slice(long index) {
    return slice(index, 0);
  }

  /** Returns the view at {@code index} of the axis {@code dimension}, which is dropped. */
  public SparseArray slice(long index, int dimension) {
    return view(SparseCalls.slice("slice", window, index, dimension));
  }

  /** Returns the view with the axes in reverse. */
  public SparseArray transpose() {
    return view(SparseCalls.transpose("transpose", window));
  }

  /** Returns the view whose axis {@code i} is this array's {@code axes[i]}. */
  public SparseArray permute(int... axes) {
    return view(SparseCalls.permute("permute", window, axes));
  }

  private SparseArray combine(String op, BinaryOp row, SparseArray other) {
    return of(op, SparseCalls.combine(op, entries(op), row, required(op, other).entries(op)));
  }

  private SparseArray scale(String op, BinaryOp row, Object factor) {
    return of(op, SparseCalls.scale(op, entries(op), row, factor));
  }

  /** Returns a new array of the sums with an array of the same shape. */
  public SparseArray add(SparseArray other) {
    return combine("add", BinaryOp.ADD, other);
  }

  /** Returns a new dense array of the sums, broadcasting. */
  public INDArray add(INDArray dense) {
    return Caller.as("add", () -> toDense().add(dense));
  }

  /** Returns a new array of the differences from an array of the same shape. */
  public SparseArray sub(SparseArray other) {
    return combine("sub", BinaryOp.SUB, other);
  }

  /** Returns a new dense array of the differences, broadcasting. */
  public INDArray sub(INDArray dense) {
    return Caller.as("sub", () -> toDense().sub(dense));
  }

  /** Returns a new array of the element-wise products with an array of the same shape. */
  public SparseArray mul(SparseArray other) {
    return combine("mul", BinaryOp.MUL, other);
  }

  /**
   * Returns a new array of each entry times its element of {@code dense}, which is broadcast to
   * this shape. Zeros stay zero.
   */
  public SparseArray mul(INDArray dense) {
    return scale("mul", BinaryOp.MUL, dense);
  }

  /**
   * Returns a new array of each entry times {@code factor}. Zeros stay zero, even for an infinity
   * or NaN.
   */
  public SparseArray mul(Number factor) {
    return scale("mul", BinaryOp.MUL, factor);
  }

  /** Returns a new array of each entry over {@code divisor}. Zeros stay zero. */
  public SparseArray div(Number divisor) {
    return scale("div", BinaryOp.DIV, divisor);
  }

  /** Returns a new array of the negated entries. */
  public SparseArray neg() {
    return scale("neg", BinaryOp.RSUB, 0);
  }

  /**
   * Returns a new sparse array of the sums along {@code dimensions}, which are dropped, or along
   * all if none is given.
   */
  public SparseArray sum(int... dimensions) {
    return of("sum", SparseCalls.sum("sum", entries("sum"), dimensions));
  }

  /** Returns the sum of all elements. */
  public Number sumNumber() {
    return entries("sumNumber").values().sumNumber();
  }

  /**
   * Returns a new dense array of this matrix times a dense matrix or vector. The CSR form is built
   * once and kept until the next edit.
   */
  public INDArray mmul(INDArray dense) {
    Snapshot known = snapshot("mmul");
    Rows rows = known.rows;
    if (rows == null) {
      rows = SparseCalls.rows("mmul", known.entries);
      store.adopt(rows.occupied(), rows.starts(), rows.columns());
      snapshot = new Snapshot(known.version, known.entries, rows);
    }
    return SparseCalls.mmul("mmul", known.entries, rows, dense);
  }

  /** Returns a new sparse array of this matrix times another. */
  public SparseArray mmul(SparseArray other) {
    return of(
        "mmul",
        SparseCalls.mmulSparse("mmul", entries("mmul"), required("mmul", other).entries("mmul")));
  }

  /**
   * Returns whether {@code other} is a sparse array with the same type, shape and indices, and
   * values that are equal as dense arrays are.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof SparseArray that)
        || !Arrays.equals(window.shape(), that.window.shape())) {
      return false;
    }
    SparseEntries own = entries("equals");
    SparseEntries others = that.entries("equals");
    return dataType() == that.dataType()
        && own.values().equals(others.values())
        && own.indices().equalsExact(others.indices());
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(window.shape()) + entries("hashCode").indices().hashCode();
  }

  /** Returns the type, the shape and the first few entries. */
  @Override
  public String toString() {
    if (wasClosed()) {
      return dataType() + " " + Arrays.toString(window.shape()) + ", closed";
    }
    SparseEntries entries = entries("toString");
    long count = entries.values().length();
    StringBuilder text =
        new StringBuilder(dataType() + " " + Arrays.toString(window.shape()) + ", nnz " + count);
    for (long entry = 0; entry < Math.min(count, PRINTED_ENTRIES); entry++) {
      text.append("\n  ")
          .append(Arrays.toString(entries.indices().slice(entry).toLongArray()))
          .append(' ')
          .append(entries.values().getNumber(entry));
    }
    return count > PRINTED_ENTRIES ? text + "\n  ..." : text.toString();
  }
}
