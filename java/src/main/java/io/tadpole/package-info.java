/**
 * N-dimensional arrays. {@link Nd4j} makes them, {@link INDArray} is one, and {@link Transforms}
 * has the element-wise functions.
 *
 * <dl>
 *   <dt>An array
 *   <dd>{@link INDArray}, {@link DataType}, {@link DataBuffer}. Behind them: {@code NativeArray},
 *       {@code Engine}, {@code EngineFacade}, {@code Layouts}, {@code Defaults}.
 *   <dt>The roles of {@code INDArray}
 *   <dd>{@link Shaped}, {@link Elements}, {@link Views}, {@link Selections}, {@link Conversions},
 *       {@link Arithmetic}, {@link RowsAndColumns}, {@link Comparisons}, {@link Reductions}, {@link
 *       OrderStatistics}, {@link Products}, {@link Printing}, {@link Lifetime}, {@link Workspaces},
 *       {@link Interchange}, {@link OldSpellings}. Behind them: {@code Transfers}, {@code
 *       BufferTransfers}, {@code Primitive}, {@code Multiplying}, {@code Sharing}.
 *   <dt>{@code Nd4j} and its links
 *   <dd>{@link Nd4j}, {@link Ownership}, {@link Settings}, {@link Buffers}, {@link Filling}, {@link
 *       Ranges}, {@link Literals}, {@link Creation}, {@link Rearranging}, {@link Namespaces},
 *       {@link Joining}, {@link Sampling}, {@link Aggregation}, {@link Scans}, {@link Sorting},
 *       {@link LinearAlgebra}, {@link Execution}, {@link Serialization}, {@link ArrayFiles}, {@link
 *       Pad}, {@link ScatterUpdate}, {@link NDArrayFactory}.
 *   <dt>Functions of elements
 *   <dd>{@link Transforms}, {@link DistanceTransforms}, {@link PairwiseTransforms}, {@link
 *       ActivationTransforms}, {@link TrigonometricTransforms}, {@link ElementaryTransforms},
 *       {@link AxisTransforms}, {@link MatrixTransforms}, {@link Broadcast}.
 *   <dt>Fused expressions
 *   <dd>{@link Expression}. Behind them: {@code Formula}.
 *   <dt>Namespaces
 *   <dd>{@link NDBase}, {@link BaseSelections}, {@link BaseFunctions}, {@link NDMath}, {@link
 *       MathFunctions}, {@link MathStatistics}, {@link MathReductions}, {@link NDNN}, {@link
 *       NNActivations}, {@link NDBitwise}, {@link NDLinalg}, {@link NDRandom}.
 *   <dt>Layers and images
 *   <dd>{@link NDCNN}, {@link PreparedConv2d}, {@link Convolution}, {@link NDImage}, {@link NDRNN},
 *       {@link PreparedLinear}, {@link NDLoss}, {@link LossFormulas}.
 *   <dt>Indices
 *   <dd>{@link NDArrayIndex}, {@link INDArrayIndex}, {@link NDArrayIndexAll}, {@link PointIndex},
 *       {@link IntervalIndex}, {@link SpecifiedIndex}, {@link NewAxis}, {@link NdIndexIterator}.
 *   <dt>Conditions
 *   <dd>{@link Conditions}, {@link Condition}, {@link BooleanIndexing}.
 *   <dt>Shapes
 *   <dd>{@link Shape}, {@link LongShapeDescriptor}, {@link ShapeInfoProvider}, {@link
 *       ShapeOffsetResolution}, {@link LinearIndexLookup}, {@link DataTypeUtil}, {@link Pair}.
 *   <dt>Linear algebra
 *   <dd>{@link Decompositions}, {@link Eigen}, {@link InvertMatrix}, {@link PCA}, {@link
 *       MMulTranspose}, {@link BlasWrapper}, {@link Level1}, {@link Level2}, {@link Level3}, {@link
 *       Lapack}. Behind them: {@code Factoring}.
 *   <dt>Random numbers
 *   <dd>{@link Random}, {@link DefaultRandom}, {@link RandomFactory}, {@link Distribution}, {@link
 *       DistributionFactory}. Behind them: {@code Draw}.
 *   <dt>Files, text and images
 *   <dd>{@link FileFormat}, {@link SaveOptions}, {@link CsvOptions}, {@link CsvTable}, {@link
 *       BinarySerde}, {@link FlatArray}, {@link NDArrayStrings}, {@link Images}. Behind them:
 *       {@code ArrayIo}, {@code BytePieces}, {@code FlatArrays}, {@code Split}, {@code SerialForm}.
 *   <dt>Compression
 *   <dd>{@link BasicNDArrayCompressor}, {@link ArrayCodec}. Behind them: {@code Codecs}, {@code
 *       CompressedElements}.
 *   <dt>Memory and threads
 *   <dd>{@link Environment}, {@link Scope}, {@link MemoryWorkspace}, {@link
 *       MemoryWorkspaceManager}, {@link WorkspaceConfiguration}, {@link AllocationPolicy}, {@link
 *       LearningPolicy}, {@link MirroringPolicy}, {@link ResetPolicy}, {@link SpillPolicy}, {@link
 *       MemoryManager}, {@link AffinityManager}.
 *   <dt>Op objects
 *   <dd>{@link OpExecutioner}, {@link Op}, {@link Accumulation}, {@link CustomOp}, {@link
 *       RandomOp}, {@link NamedOps}. Behind them: {@code NamedOp}, {@code NamedFormulas}, {@code
 *       NamedLayers}.
 *   <dt>Exceptions
 *   <dd>{@link ND4JException}, {@link ND4JIllegalArgumentException}, {@link
 *       ND4JIllegalStateException}, {@link ND4JArraySizeException}, {@link ArrayFormatException},
 *       {@link NativeMemoryException}.
 * </dl>
 */
@NullMarked
package io.tadpole;

import org.jspecify.annotations.NullMarked;
