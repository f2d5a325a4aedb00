package io.tadpole.sparse;

import static io.tadpole.internal.Bridge.required;
import static io.tadpole.sparse.Entries.BRIDGE;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.internal.ArrayCommand;
import io.tadpole.internal.BinaryOp;
import io.tadpole.internal.Bridge;
import io.tadpole.internal.ErrorKind;
import io.tadpole.internal.SparseCommand;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An array of any rank that stores only its entries: the elements that are not zero, sorted by
 * index with the last axis fastest.
 *
 * <p>Memory follows {@link #nnz}, never the shape. It is released when the array and its views are
 * unreachable, and never by a scope. Views share their entries with the array that they come from.
 * Threads may share a sparse array without locks.
 */
public final class SparseArray {
  private static final int PRINTED_ENTRIES = 10;

  private final EntryStore store;
  private final Window window;
  private final boolean isView;
  private volatile @Nullable Snapshot snapshot;

  /**
   * This array's own entries at one version of the store, and their CSR structure once a product
   * has needed it.
   */
  private record Snapshot(Object version, Entries entries, @Nullable List<INDArray> rows) {}

  private SparseArray(EntryStore store, Window window, boolean isView) {
    this.store = store;
    this.window = window;
    this.isView = isView;
  }

  private static SparseArray make(String op, SparseCommand command, Object... arguments) {
    Entries entries = Entries.from(op, command, arguments);
    return new SparseArray(
        new EntryStore(entries), Window.from(op, SparseCommand.WHOLE, entries.shape), false);
  }

  private SparseArray view(String op, SparseCommand command, Object... arguments) {
    return new SparseArray(store, Window.from(op, command, arguments), true);
  }

  private Snapshot snapshot(String op) {
    Snapshot known = snapshot;
    Object version = store.version();
    if (known == null || !known.version.equals(version)) {
      Entries all = store.entries(op);
      known =
          new Snapshot(
              version,
              isView ? Entries.from(op, SparseCommand.EXTRACT, window.words, all.argument()) : all,
              null);
      snapshot = known;
    }
    return known;
  }

  private Entries entries(String op) {
    return snapshot(op).entries;
  }

  private static Object argument(String op, SparseArray array) {
    return required(op, array).entries(op).argument();
  }

  /**
   * Returns a new DOUBLE array with {@code values[i]} at {@code indices[i]}. Entries may come in
   * any order; duplicates are summed and zeros dropped.
   */
  public static SparseArray coo(double[] values, long[][] indices, long[] shape) {
    return coo(Nd4j.createFromArray(required("coo", values)), table(indices, shape), shape);
  }

  /** Like {@link #coo(double[], long[][], long[])}, for a new FLOAT array. */
  public static SparseArray coo(float[] values, long[][] indices, long[] shape) {
    return coo(Nd4j.createFromArray(required("coo", values)), table(indices, shape), shape);
  }

  /**
   * Returns a new array of the type of the vector {@code values}, with a row of the integer matrix
   * {@code indices} for each.
   */
  public static SparseArray coo(INDArray values, INDArray indices, long[] shape) {
    return make("coo", SparseCommand.COO, shape, indices, values);
  }

  private static INDArray table(long[][] indices, long[] shape) {
    int rank = required("coo", shape).length;
    INDArray table = Nd4j.zeros(DataType.LONG, (long) required("coo", indices).length, rank);
    for (int entry = 0; entry < indices.length; entry++) {
      if (required("coo", indices[entry]).length != rank) {
        throw BRIDGE.failure(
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
    return csr(
        Nd4j.createFromArray(required("csr", values)),
        Nd4j.createFromArray(required("csr", columns)),
        Nd4j.createFromArray(required("csr", rowPointers)),
        shape);
  }

  /**
   * Like {@link #csr(double[], long[], long[], long[])}, for a new matrix of the type of {@code
   * values}.
   */
  public static SparseArray csr(
      INDArray values, INDArray columns, INDArray rowPointers, long[] shape) {
    return make("csr", SparseCommand.CSR, shape, values, columns, rowPointers);
  }

  /** Returns a new array with no entries. */
  public static SparseArray zeros(DataType type, long... shape) {
    INDArray indices = Nd4j.zeros(DataType.LONG, 0L, required("zeros", shape).length);
    return make("zeros", SparseCommand.COO, shape, indices, Nd4j.zeros(type, 0L));
  }

  /** Returns a new array of the elements of {@code dense} that are not zero. */
  public static SparseArray fromDense(INDArray dense) {
    return make("fromDense", SparseCommand.FROM_DENSE, dense);
  }

  /**
   * Returns a new array read from SciPy's sparse {@code .npz} or from Matrix Market, plain or
   * gzipped. The content tells the format.
   */
  public static SparseArray load(Path file) {
    return make("load", SparseCommand.LOAD, file);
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
    BRIDGE.run("save", SparseCommand.SAVE, file, argument("save", this));
  }

  /** Like {@link #save(Path)}. */
  public void save(File file) {
    save(Bridge.path("save", file));
  }

  /** Returns a copy of the size of each axis. */
  public long[] shape() {
    return window.shape.clone();
  }

  /** Returns the number of axes. */
  public int rank() {
    return window.shape.length;
  }

  /** Returns the type of the values. */
  public DataType dataType() {
    return store.type;
  }

  /** Returns whether the entries belong to another array. */
  public boolean isView() {
    return isView;
  }

  /** Returns the number of elements that are not zero. */
  public long nnz() {
    return isView ? entries("nnz").values.length() : store.count();
  }

  /** Returns a new vector of the entries' values. */
  public INDArray values() {
    return copy("values", entries("values").values);
  }

  /** Returns a new LONG matrix with the index of each entry as a row. */
  public INDArray indices() {
    return copy("indices", entries("indices").indices);
  }

  /** Unlike {@code dup}, this copies an empty array too, so a caller can never close ours. */
  private static INDArray copy(String op, INDArray array) {
    return BRIDGE.array(op, ArrayCommand.COPY, array, array.dataType(), 'c');
  }

  /**
   * Returns a new LONG vector of a matrix's CSR row pointers: where each row starts in {@link
   * #values}, then {@link #nnz}.
   */
  public INDArray rowPointers() {
    return BRIDGE.array("rowPointers", SparseCommand.ROW_POINTERS, argument("rowPointers", this));
  }

  /**
   * Returns a new LONG vector of a matrix's CSR column indices, one for each of {@link #values}.
   */
  public INDArray columnIndices() {
    return BRIDGE.array("columnIndices", SparseCommand.COLUMNS, argument("columnIndices", this));
  }

  /** Returns a new dense array, in c order. */
  public INDArray toDense() {
    return BRIDGE.array("toDense", SparseCommand.TO_DENSE, argument("toDense", this));
  }

  /** Returns a copy. */
  public SparseArray dup() {
    return make("dup", SparseCommand.CAST, argument("dup", this), dataType());
  }

  /** Returns a copy of another type, without the entries that the cast makes zero. */
  public SparseArray castTo(DataType type) {
    return make("castTo", SparseCommand.CAST, argument("castTo", this), type);
  }

  /** Returns the element at one index for each axis; negative ones count from the end. */
  public double getDouble(long... index) {
    return store.get("getDouble", window.translate("getDouble", index)).doubleValue();
  }

  /** Like {@link #getDouble}, with every digit of an integer type. */
  public Number getNumber(long... index) {
    return store.get("getNumber", window.translate("getNumber", index));
  }

  /**
   * Inserts or updates one element, cast to this array's type, and returns {@code this}. A zero
   * removes the entry.
   */
  public SparseArray put(long[] index, Number value) {
    store.put("put", window.translate("put", index), required("put", value));
    return this;
  }

  /** Like {@link #put(long[], Number)}, with the value of an array of one element. */
  public SparseArray put(int[] index, INDArray value) {
    if (required("put", value).length() != 1) {
      throw BRIDGE.failure(
          ErrorKind.ARGUMENT,
          "put",
          "the value has the shape " + Arrays.toString(value.shape()) + ". Give one element.");
    }
    return put(Arrays.stream(required("put", index)).asLongStream().toArray(), value.getNumber(0));
  }

  /**
   * ND4J's name for {@link #put(long[], Number)}: it replaces the element, and returns {@code
   * this}.
   */
  public SparseArray addOrUpdate(long[] index, double value) {
    store.put("addOrUpdate", window.translate("addOrUpdate", index), value);
    return this;
  }

  /**
   * Brings recent edits into their sorted places now, and returns {@code this}. Entries always read
   * as sorted, so this is never required.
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
    return entries(op)
        .find(op, BRIDGE.get(long[].class, op, SparseCommand.RESOLVE, window.words, index));
  }

  /**
   * Returns the index that this view's element at {@code index} has in the array that owns the
   * entries.
   */
  public long[] translateToPhysical(long... index) {
    return window.translate("translateToPhysical", index);
  }

  /** Returns the view that points, intervals, whole axes and new axes choose. */
  public SparseArray get(INDArrayIndex... indices) {
    return view("get", SparseCommand.SELECT, window.words, BRIDGE.indexWords("get", indices));
  }

  /** Returns the view at {@code index} of the first axis, which is dropped. */
  public SparseArray slice(long index) {
    return slice(index, 0);
  }

  /** Returns the view at {@code index} of the axis {@code dimension}, which is dropped. */
  public SparseArray slice(long index, int dimension) {
    return view("slice", SparseCommand.SLICE, window.words, index, dimension);
  }

  /** Returns the view with the axes in reverse. */
  public SparseArray transpose() {
    return view("transpose", SparseCommand.TRANSPOSE, window.words);
  }

  /** Returns the view whose axis {@code i} is this array's {@code axes[i]}. */
  public SparseArray permute(int... axes) {
    return view("permute", SparseCommand.PERMUTE, window.words, axes);
  }

  private SparseArray combine(String op, BinaryOp row, SparseArray other) {
    return make(op, SparseCommand.COMBINE, argument(op, this), row, argument(op, other));
  }

  private SparseArray scale(String op, BinaryOp row, Object factor) {
    return make(op, SparseCommand.SCALE, argument(op, this), row, factor);
  }

  /** Returns a new array of the sums with an array of the same shape. */
  public SparseArray add(SparseArray other) {
    return combine("add", BinaryOp.ADD, other);
  }

  /** Returns a new dense array of the sums, broadcasting. */
  public INDArray add(INDArray dense) {
    return toDense().add(dense);
  }

  /** Returns a new array of the differences from an array of the same shape. */
  public SparseArray sub(SparseArray other) {
    return combine("sub", BinaryOp.SUB, other);
  }

  /** Returns a new dense array of the differences, broadcasting. */
  public INDArray sub(INDArray dense) {
    return toDense().sub(dense);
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
    return make("sum", SparseCommand.SUM, argument("sum", this), dimensions);
  }

  /** Returns the sum of all elements. */
  public Number sumNumber() {
    return entries("sumNumber").values.sumNumber();
  }

  /**
   * Returns a new dense array of this matrix times a dense matrix or vector. The CSR form is built
   * once and kept until the next edit.
   */
  public INDArray mmul(INDArray dense) {
    Snapshot known = snapshot("mmul");
    List<INDArray> rows = known.rows;
    if (rows == null) {
      rows = BRIDGE.arrays("mmul", SparseCommand.ROWS, known.entries.argument());
      rows.forEach(INDArray::detach);
      snapshot = new Snapshot(known.version, known.entries, rows);
    }
    return BRIDGE.array("mmul", SparseCommand.MMUL, known.entries.argument(), rows, dense);
  }

  /** Returns a new sparse array of this matrix times another. */
  public SparseArray mmul(SparseArray other) {
    return make("mmul", SparseCommand.MMUL_SPARSE, argument("mmul", this), argument("mmul", other));
  }

  /**
   * Returns whether {@code other} is a sparse array with the same type, shape and indices, and
   * values that are equal as dense arrays are.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof SparseArray that) || !Arrays.equals(window.shape, that.window.shape)) {
      return false;
    }
    Entries own = entries("equals");
    Entries others = that.entries("equals");
    return dataType() == that.dataType()
        && own.values.equals(others.values)
        && own.indices.equalsExact(others.indices);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(window.shape) + entries("hashCode").indices.hashCode();
  }

  /** Returns the type, the shape and the first few entries. */
  @Override
  public String toString() {
    Entries entries = entries("toString");
    long count = entries.values.length();
    StringBuilder text =
        new StringBuilder(dataType() + " " + Arrays.toString(window.shape) + ", nnz " + count);
    for (long entry = 0; entry < Math.min(count, PRINTED_ENTRIES); entry++) {
      text.append("\n  ")
          .append(Arrays.toString(entries.indices.slice(entry).toLongArray()))
          .append(' ')
          .append(entries.values.getNumber(entry));
    }
    return count > PRINTED_ENTRIES ? text + "\n  ..." : text.toString();
  }
}
