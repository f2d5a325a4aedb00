// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.autodiff.LossReduce;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.NpElementsCalls;
import io.tadpole.internal.call.NpLinalgCalls;
import io.tadpole.internal.call.NpMovingCalls;
import io.tadpole.internal.call.NpRandomCalls;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.Results;
import io.tadpole.internal.call.ScanOp;
import io.tadpole.internal.call.ScatterOp;
import io.tadpole.internal.call.SegmentOp;
import io.tadpole.internal.call.Spatial;
import io.tadpole.internal.call.Special;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.nn.ImageResizeMethod;
import io.tadpole.nn.LSTMActivations;
import io.tadpole.nn.LSTMActivations;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.PadMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Runs ops by the names of ND4J's {@code DynamicCustomOp}, which is in the artifact tadpole-compat.
 * A number or a list of integers that is not among its kind's arguments is read from one more input.
 *
 * <table>
 *   <caption>The ops, and the arguments that each takes in order</caption>
 *   <tr><th>Names<th>Inputs<th>Integers<th>Floating-point<th>Booleans<th>Types
 *   <tr><td>absolute_difference_loss<td>predictions, weights, labels<td>[reduce]<td><td><td>
 *   <tr><td>add<td>x, y<td><td><td><td>
 *   <tr><td>adjust_contrast, adjust_contrast_v2<td>x<td><td>factor<td><td>
 *   <tr><td>adjust_hue<td>x<td><td>amount<td><td>
 *   <tr><td>adjust_saturation<td>x<td><td>amount<td><td>
 *   <tr><td>argamax<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>argamin<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>argmax<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>argmin<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>assign, set<td>x, y<td><td><td><td>
 *   <tr><td>avgpool2d, avgpool<td>x<td>window...<td><td><td>
 *   <tr><td>avgpool2d_bp<td>x, gradient<td>window...<td><td><td>
 *   <tr><td>avgpool3dnew<td>x<td>window...<td><td><td>
 *   <tr><td>axpy<td>x, y<td><td>[factor]<td><td>
 *   <tr><td>batch_to_space<td>x, widths<td>side<td><td><td>
 *   <tr><td>batch_to_space_nd<td>x, sides, widths<td><td><td><td>
 *   <tr><td>batched_gemm<td>alpha, beta, operands...<td>[turnX], [turnY], sizes...<td><td><td>
 *   <tr><td>batchnorm<td>x, mean, variance, [gamma], [beta]<td>[scales], [shifts], axes...<td>epsilon<td><td>
 *   <tr><td>betainc<td>a, b, x<td><td><td><td>
 *   <tr><td>biasadd, bias_add<td>x, bias<td><td><td>[channelsFirst]<td>
 *   <tr><td>biasadd_bp<td>x, bias, gradient<td><td><td>[channelsFirst]<td>
 *   <tr><td>bincount<td>x, [weights]<td>[least], [most]<td><td><td>
 *   <tr><td>bitcast<td>x<td>dataType<td><td><td>
 *   <tr><td>bits_hamming_distance<td>x, y<td><td><td><td>
 *   <tr><td>bitwise_and<td>x, y<td><td><td><td>
 *   <tr><td>bitwise_or<td>x, y<td><td><td><td>
 *   <tr><td>bitwise_xor<td>x, y<td><td><td><td>
 *   <tr><td>boolean_and<td>x, y<td><td><td><td>
 *   <tr><td>boolean_not<td>x<td><td><td><td>
 *   <tr><td>boolean_or<td>x, y<td><td><td><td>
 *   <tr><td>boolean_xor<td>x, y<td><td><td><td>
 *   <tr><td>broadcast_dynamic_shape<td>x, y<td><td><td><td>
 *   <tr><td>broadcast_to<td>x, sizes<td><td><td><td>
 *   <tr><td>cast<td>x<td>dataType<td><td><td>
 *   <tr><td>cholesky<td>x<td><td><td><td>
 *   <tr><td>choose<td>x, [y]<td>mode<td>[value]<td><td>
 *   <tr><td>clip_by_global_norm<td>inputs...<td><td>limit<td><td>
 *   <tr><td>clipbyavgnorm<td>x<td>dimensions...<td>limit<td><td>
 *   <tr><td>clipbynorm<td>x<td>dimensions...<td>limit<td><td>
 *   <tr><td>clipbyvalue<td>x<td><td>low, high<td><td>
 *   <tr><td>col2im<td>x<td>arguments...<td><td><td>
 *   <tr><td>compare_and_bitpack<td>x, threshold<td><td><td><td>
 *   <tr><td>compat_sparse_to_dense<td>coordinates, shape, values, [fill]<td><td><td><td>
 *   <tr><td>concat, concat_v2, concatv2, ParallelConcat<td>inputs...<td>[dimension]<td><td><td>
 *   <tr><td>confusion_matrix<td>labels, predictions, [weights]<td>[classes]<td><td><td>[dataType]
 *   <tr><td>conv1d<td>operands...<td>window...<td><td><td>
 *   <tr><td>conv2d<td>operands...<td>window...<td><td><td>
 *   <tr><td>conv3dnew<td>operands...<td>window...<td><td><td>
 *   <tr><td>cosine_distance_loss<td>predictions, weights, labels<td>[reduce], dimension<td><td><td>
 *   <tr><td>create<td>shape<td>[order], dataType<td><td>[initialize]<td>
 *   <tr><td>crelu<td>x<td><td><td><td>
 *   <tr><td>crop_and_resize<td>x, boxes, owners, size<td>[nearest]<td>[outside]<td><td>
 *   <tr><td>cross<td>x, y<td><td><td><td>
 *   <tr><td>ctc_loss<td>labels, logits, labelLengths, logitLengths<td>[blank]<td><td><td>
 *   <tr><td>cube<td>x<td><td><td><td>
 *   <tr><td>cube_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>cumprod<td>x<td>[exclusive], [reverse], dimensions...<td><td><td>
 *   <tr><td>cumsum<td>x<td>[exclusive], [reverse], dimensions...<td><td><td>
 *   <tr><td>cyclic_rshift_bits<td>x, y<td><td><td><td>
 *   <tr><td>cyclic_shift_bits<td>x, y<td><td><td><td>
 *   <tr><td>deconv2d<td>operands...<td>window...<td><td><td>
 *   <tr><td>deconv3d<td>operands...<td>window...<td><td><td>
 *   <tr><td>depth_to_space<td>x<td>[side], [channelsLast]<td><td><td>
 *   <tr><td>depthwise_conv2d<td>operands...<td>window...<td><td><td>
 *   <tr><td>diag, MatrixDiag<td>x<td><td><td><td>
 *   <tr><td>diag_part, DiagPart<td>x<td><td><td><td>
 *   <tr><td>digamma<td>x<td><td><td><td>
 *   <tr><td>dilation2d<td>x, weights<td>[same], steps...<td><td><td>
 *   <tr><td>divide, Div<td>x, y<td><td><td><td>
 *   <tr><td>divide_no_nan<td>x, y<td><td><td><td>
 *   <tr><td>dot_product_attention<td>queries, keys, values, [mask]<td>[scaled], [withWeights]<td><td><td>
 *   <tr><td>dynamic_partition<td>x, partitions<td>[count]<td><td><td>
 *   <tr><td>dynamic_stitch<td>operands...<td><td><td><td>
 *   <tr><td>eig<td>x<td><td><td><td>
 *   <tr><td>elu<td>x<td><td>[alpha]<td><td>
 *   <tr><td>elu_bp<td>x, gradient<td><td>[alpha]<td><td>
 *   <tr><td>embedding_lookup<td>x, indices<td>[mode]<td><td><td>
 *   <tr><td>equals, equal<td>x, y<td><td><td><td>
 *   <tr><td>expand_dims<td>x<td>[axis]<td><td><td>
 *   <tr><td>extract_image_patches<td>x<td>arguments...<td><td><td>
 *   <tr><td>eye<td><td>[order], sizes...<td>[code]<td><td>
 *   <tr><td>fake_quant_with_min_max_vars, fake_quant_with_min_max_args<td>x, least, most<td>[bits]<td><td>[narrow]<td>
 *   <tr><td>fake_quant_with_min_max_vars_per_channel<td>x, least, most<td>[bits]<td><td>[narrow]<td>
 *   <tr><td>fill<td>shape, [filler]<td><td>[value]<td><td>[dataType]
 *   <tr><td>fill_as, fill_like, filllike<td>x<td><td>value<td><td>
 *   <tr><td>flatten<td>inputs...<td>order<td><td><td>
 *   <tr><td>flatten_2d<td>x<td>axis<td><td><td>
 *   <tr><td>floor<td>x<td><td><td><td>
 *   <tr><td>floordiv<td>x, y<td><td><td><td>
 *   <tr><td>floormod<td>x, y<td><td><td><td>
 *   <tr><td>fused_batch_norm<td>x, scale, offset, [mean], [variance]<td>[channelsFirst], [training]<td>[epsilon]<td><td>
 *   <tr><td>gather<td>x, [indices]<td>[axis], listed...<td><td><td>
 *   <tr><td>gather_nd<td>x, coordinates<td><td><td><td>
 *   <tr><td>greater<td>x, y<td><td><td><td>
 *   <tr><td>greater_equal<td>x, y<td><td><td><td>
 *   <tr><td>gru<td>x, h, weights, recurrent, bias<td><td><td><td>
 *   <tr><td>gruCell<td>x, h, gates, candidate, gateBias, candidateBias<td><td><td><td>
 *   <tr><td>hardsigmoid<td>x<td><td><td><td>
 *   <tr><td>hardsigmoid_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>hardtanh<td>x<td><td><td><td>
 *   <tr><td>hardtanh_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>hinge_loss<td>predictions, weights, labels<td>[reduce]<td><td><td>
 *   <tr><td>histogram<td>x<td>bins<td><td><td>
 *   <tr><td>histogram_fixed_width<td>x, range<td>[bins]<td><td><td>
 *   <tr><td>hsv_to_rgb<td>x<td><td><td><td>
 *   <tr><td>huber_loss<td>predictions, weights, labels<td>[reduce]<td>delta<td><td>
 *   <tr><td>identity, linear<td>x<td><td><td><td>
 *   <tr><td>identity_n<td>inputs...<td><td><td><td>
 *   <tr><td>igamma<td>a, x<td><td><td><td>
 *   <tr><td>igammac<td>a, x<td><td><td><td>
 *   <tr><td>im2col<td>x<td>window...<td><td><td>
 *   <tr><td>im2col_bp<td>x, gradient<td>window...<td><td><td>
 *   <tr><td>image_resize<td>x, size<td>[method]<td><td>[keepsProportions], [antialias]<td>
 *   <tr><td>in_top_k<td>predictions, labels<td>k<td><td><td>
 *   <tr><td>invert_permutation, InvertPermutation<td>x<td><td><td><td>
 *   <tr><td>is_non_decreasing<td>x<td><td><td><td>
 *   <tr><td>is_numeric_tensor<td>x<td><td><td><td>
 *   <tr><td>is_strictly_increasing<td>x<td><td><td><td>
 *   <tr><td>ismax<td>x<td>dimensions...<td><td><td>[dataType]
 *   <tr><td>l2_loss<td>x<td><td><td><td>
 *   <tr><td>layer_norm<td>x, gain, [bias]<td>dimensions...<td><td>[channelsFirst]<td>
 *   <tr><td>less<td>x, y<td><td><td><td>
 *   <tr><td>less_equal<td>x, y<td><td><td><td>
 *   <tr><td>lgamma<td>x<td><td><td><td>
 *   <tr><td>lin_space<td><td>count<td>first, last<td><td>[dataType]
 *   <tr><td>listdiff<td>x, y<td><td><td><td>
 *   <tr><td>log1p<td>x<td><td><td><td>
 *   <tr><td>log_loss<td>predictions, weights, labels<td>[reduce]<td>[epsilon]<td><td>
 *   <tr><td>log_poisson_loss<td>predictions, weights, labels<td>[reduce], [full]<td><td><td>
 *   <tr><td>log_softmax<td>x<td>[dimension]<td><td><td>
 *   <tr><td>log_softmax_bp<td>x, gradient<td>[dimension]<td><td><td>
 *   <tr><td>logdet, log_matrix_determinant<td>x<td><td><td><td>
 *   <tr><td>lrelu<td>x<td><td>[slope]<td><td>
 *   <tr><td>lrelu_bp<td>x, gradient<td><td>[slope]<td><td>
 *   <tr><td>lrn, local_response_normalization<td>x<td>[depth]<td>bias, alpha, beta<td><td>
 *   <tr><td>lstmBlockCell<td>x, c, h, weights, toInput, toForget, toOutput, bias<td>[peepholes]<td>[forgetBias], [cellClip]<td><td>
 *   <tr><td>lstmLayer<td>operands...<td>[format], [direction], [gateAct], [cellAct], [outAct]<td>[cellClip]<td>[hasBias], [hasLengths], [hasH], [hasC], [hasPeepholes], [givesSequence], [givesLastH], [givesLastC]<td>
 *   <tr><td>lstsq, solve_ls, MatrixSolveLs<td>matrix, rhs<td><td>[regularizer]<td>[fast]<td>
 *   <tr><td>lu<td>x<td><td><td><td>
 *   <tr><td>matmul, mmul, gemm, gemv, dot<td>x, y<td>[transposeX], [transposeY], [transposeResult]<td>[alpha], [beta]<td><td>
 *   <tr><td>matrix_band_part, band_part<td>x<td>[below], [above]<td><td><td>
 *   <tr><td>matrix_determinant<td>x<td><td><td><td>
 *   <tr><td>matrix_diag<td>x<td><td><td><td>
 *   <tr><td>matrix_diag_part<td>x<td><td><td><td>
 *   <tr><td>matrix_inverse<td>x<td><td><td><td>
 *   <tr><td>matrix_set_diag, MatrixSetDiag<td>x, diagonal<td><td><td><td>
 *   <tr><td>max_pool_with_argmax<td>x<td>window...<td><td><td>
 *   <tr><td>maximum<td>x, y<td><td><td><td>
 *   <tr><td>maxpool2d, maxpool<td>x<td>window...<td><td><td>
 *   <tr><td>maxpool2d_bp<td>x, gradient<td>window...<td><td><td>
 *   <tr><td>maxpool3dnew<td>x<td>window...<td><td><td>
 *   <tr><td>mean_pairwssqerr_loss<td>predictions, weights, labels<td>[reduce]<td><td><td>
 *   <tr><td>mean_sqerr_loss<td>predictions, weights, labels<td>[reduce]<td><td><td>
 *   <tr><td>mergeadd, mergesum, add_n, addn, accumulate_n, accumulaten<td>inputs...<td><td><td><td>
 *   <tr><td>mergeavg<td>inputs...<td><td><td><td>
 *   <tr><td>mergemax<td>inputs...<td><td><td><td>
 *   <tr><td>mergemaxindex<td>inputs...<td>[dataType]<td><td><td>
 *   <tr><td>meshgrid<td>inputs...<td>[cartesian]<td><td><td>
 *   <tr><td>minimum<td>x, y<td><td><td><td>
 *   <tr><td>mirror_pad<td>x, widths<td>[symmetric]<td><td><td>
 *   <tr><td>mish<td>x<td><td><td><td>
 *   <tr><td>mod<td>x, y<td><td><td><td>
 *   <tr><td>moments<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>multi_head_dot_product_attention<td>queries, keys, values, queryWeights, keyWeights, valueWeights, mixing, [mask]<td>[scaled], [withWeights]<td><td><td>
 *   <tr><td>multiply, Mul<td>x, y<td><td><td><td>
 *   <tr><td>non_max_suppression, non_max_suppression_v3<td>boxes, scores<td>[most]<td>[overlap], [leastScore]<td><td>
 *   <tr><td>normalize_moments<td>counts, sums, squares<td><td>[shift]<td><td>
 *   <tr><td>not_equals<td>x, y<td><td><td><td>
 *   <tr><td>nth_element<td>x, n<td>[reverse]<td><td><td>
 *   <tr><td>onehot<td>indices<td>[axis], depth<td>[on], [off]<td><td>[dataType]
 *   <tr><td>ones_as<td>x<td><td><td><td>[dataType]
 *   <tr><td>pad<td>x, widths<td>[mode]<td>[constant]<td><td>
 *   <tr><td>parallel_stack<td>inputs...<td><td><td><td>
 *   <tr><td>permute<td>x<td>dimensions...<td><td><td>
 *   <tr><td>pnormpool2d, pnormpool<td>x<td>window...<td><td><td>
 *   <tr><td>pointwise_conv2d<td>operands...<td>[channelsLast]<td><td><td>
 *   <tr><td>polygamma<td>order, x<td><td><td><td>
 *   <tr><td>Pow<td>x, exponent<td><td><td><td>
 *   <tr><td>prelu<td>x, alpha<td>sharedAxes...<td><td><td>
 *   <tr><td>qr<td>x<td><td><td>[full]<td>
 *   <tr><td>random_bernoulli<td>shape<td><td>p<td><td>[dataType]
 *   <tr><td>random_crop<td>x, shape<td><td><td><td>
 *   <tr><td>random_exponential<td>shape<td><td>rate<td><td>[dataType]
 *   <tr><td>random_gamma<td>shape, alpha, [beta]<td><td><td><td>
 *   <tr><td>random_normal, randomnormal<td>shape<td><td>[mean], [deviation]<td><td>[dataType]
 *   <tr><td>random_poisson<td>shape, rate<td><td><td><td>
 *   <tr><td>random_shuffle<td>x<td><td><td><td>
 *   <tr><td>randomuniform<td>shape<td>[dataType]<td>[low], [high]<td><td>
 *   <tr><td>range<td>[first], [second], [third]<td>integers...<td>reals...<td><td>[dataType]
 *   <tr><td>rank<td>x<td><td><td><td>
 *   <tr><td>rationaltanh<td>x<td><td><td><td>
 *   <tr><td>rationaltanh_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>realdiv<td>x, y<td><td><td><td>
 *   <tr><td>rectifiedtanh<td>x<td><td><td><td>
 *   <tr><td>rectifiedtanh_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>reduce_logsumexp<td>x<td>dimensions...<td>[keep]<td><td>
 *   <tr><td>reduce_max<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_mean<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_min<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_norm1<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_norm2<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_norm_max<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_prod<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_sqnorm<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_stdev<td>x<td>dimensions...<td><td>[keepDims], [biasCorrected]<td>
 *   <tr><td>reduce_sum<td>x<td>dimensions...<td><td>[keepDims]<td>
 *   <tr><td>reduce_variance<td>x<td>dimensions...<td><td>[keepDims], [biasCorrected]<td>
 *   <tr><td>relu<td>x<td><td>[cutoff]<td><td>
 *   <tr><td>relu6<td>x<td><td>[cutoff]<td><td>
 *   <tr><td>relu6_bp<td>x, gradient<td><td>[cutoff]<td><td>
 *   <tr><td>relu_bp<td>x, gradient<td><td>[cutoff]<td><td>
 *   <tr><td>relu_layer<td>x, weights, bias<td><td><td><td>
 *   <tr><td>repeat<td>x, [counts]<td>arguments...<td><td><td>
 *   <tr><td>reshape<td>x<td>[order], shape...<td><td><td>
 *   <tr><td>reshapeas, reshape_as<td>x, like<td><td><td><td>
 *   <tr><td>resize_area<td>x<td>size...<td><td>[alignCorners]<td>
 *   <tr><td>resize_bicubic<td>x, size<td><td><td>[alignCorners], [halfPixelCenters]<td>
 *   <tr><td>resize_bilinear<td>x<td>size...<td><td>[alignCorners], [halfPixelCenters]<td>
 *   <tr><td>resize_nearest_neighbor<td>x<td>size...<td><td>[alignCorners], [halfPixelCenters]<td>
 *   <tr><td>reverse, reverse_v2<td>x<td>dimensions...<td><td><td>
 *   <tr><td>reverse_sequence<td>x, lengths<td>seqDim, [batchDim]<td><td><td>
 *   <tr><td>reversedivide, RDiv<td>x, y<td><td><td><td>
 *   <tr><td>reversesubtract, RSub<td>x, y<td><td><td><td>
 *   <tr><td>rgb_to_grs<td>x<td><td><td><td>
 *   <tr><td>rgb_to_hsv<td>x<td><td><td><td>
 *   <tr><td>rgb_to_yiq<td>x<td><td><td><td>
 *   <tr><td>rgb_to_yuv<td>x<td><td><td><td>
 *   <tr><td>rint<td>x<td><td><td><td>
 *   <tr><td>roll<td>x, [shifts], [axes]<td>arguments...<td><td><td>
 *   <tr><td>rshift_bits<td>x, y<td><td><td><td>
 *   <tr><td>scatter_add, ScatterAdd<td>x, indices, updates<td><td><td><td>
 *   <tr><td>scatter_div, ScatterDiv<td>x, indices, updates<td><td><td><td>
 *   <tr><td>scatter_max, ScatterMax<td>x, indices, updates<td><td><td><td>
 *   <tr><td>scatter_min, ScatterMin<td>x, indices, updates<td><td><td><td>
 *   <tr><td>scatter_mul, ScatterMul<td>x, indices, updates<td><td><td><td>
 *   <tr><td>scatter_nd<td>coordinates, updates, sizes<td><td><td><td>
 *   <tr><td>scatter_nd_add<td>x, coordinates, updates<td><td><td><td>
 *   <tr><td>scatter_nd_sub<td>x, coordinates, updates<td><td><td><td>
 *   <tr><td>scatter_nd_update<td>x, coordinates, updates<td><td><td><td>
 *   <tr><td>scatter_sub, ScatterSub<td>x, indices, updates<td><td><td><td>
 *   <tr><td>scatter_upd, ScatterUpdate<td>x, indices, updates<td><td><td><td>
 *   <tr><td>scatter_update<td>x, updates<td>[operation], lists...<td><td><td>
 *   <tr><td>sconv2d<td>operands...<td>window...<td><td><td>
 *   <tr><td>segment_max<td>data, ids<td><td><td><td>
 *   <tr><td>segment_mean<td>data, ids<td><td><td><td>
 *   <tr><td>segment_min<td>data, ids<td><td><td><td>
 *   <tr><td>segment_prod<td>data, ids<td><td><td><td>
 *   <tr><td>segment_sum<td>data, ids<td><td><td><td>
 *   <tr><td>select<td>mask, yes, no<td><td><td><td>
 *   <tr><td>selu<td>x<td><td><td><td>
 *   <tr><td>selu_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>sequence_mask<td>lengths<td>[longest]<td><td><td>[dataType]
 *   <tr><td>shape_of, shape<td>x<td><td><td><td>
 *   <tr><td>shapes_of, shape_n<td>inputs...<td><td><td><td>
 *   <tr><td>shift_bits<td>x, y<td><td><td><td>
 *   <tr><td>sigm_cross_entropy_loss<td>predictions, weights, labels<td>[reduce]<td>[smoothing]<td><td>
 *   <tr><td>sigmoid<td>x<td><td><td><td>
 *   <tr><td>sigmoid_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>size<td>x<td><td><td><td>
 *   <tr><td>size_at<td>x<td>[dimension]<td><td><td>
 *   <tr><td>slice<td>x, [begins], [sizes]<td>both...<td><td><td>
 *   <tr><td>softmax<td>x<td>[dimension]<td><td><td>
 *   <tr><td>softmax_bp<td>x, gradient<td>[dimension]<td><td><td>
 *   <tr><td>softmax_cross_entropy_loss<td>predictions, weights, labels<td>[reduce]<td>[smoothing]<td><td>
 *   <tr><td>softmax_cross_entropy_loss_with_logits<td>logits, labels<td>[dimension]<td><td><td>
 *   <tr><td>softplus<td>x<td><td><td><td>
 *   <tr><td>softplus_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>softsign<td>x<td><td><td><td>
 *   <tr><td>softsign_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>solve<td>matrix, rhs<td><td><td>[adjoint]<td>
 *   <tr><td>space_to_batch<td>x, widths<td>side<td><td><td>
 *   <tr><td>space_to_batch_nd<td>x, sides, widths<td><td><td><td>
 *   <tr><td>space_to_depth<td>x<td>[side], [channelsLast]<td><td><td>
 *   <tr><td>sparse_softmax_cross_entropy_loss_with_logits<td>labels, logits<td><td><td><td>
 *   <tr><td>split<td>x, [other]<td>count, [dimension]<td><td><td>
 *   <tr><td>split_v<td>x, sizes<td>[dimension], [count]<td><td><td>
 *   <tr><td>sqrtm<td>x<td><td><td><td>
 *   <tr><td>square<td>x<td><td><td><td>
 *   <tr><td>squaredsubtract, squareddifference<td>x, y<td><td><td><td>
 *   <tr><td>squeeze<td>x<td>dimensions...<td><td><td>
 *   <tr><td>stack, pack<td>inputs...<td>[axis]<td><td><td>
 *   <tr><td>standardize<td>x<td>dimensions...<td><td><td>
 *   <tr><td>stop_gradient, StopGradient<td>x<td><td><td><td>
 *   <tr><td>strided_slice, stridedslice<td>x, [begins], [ends], [strides]<td>[beginMask], [ellipsisMask], [endMask], [newAxisMask], [shrinkAxisMask], bounds...<td><td><td>
 *   <tr><td>subtract, Sub<td>x, y<td><td><td><td>
 *   <tr><td>sufficient_statistics<td>x, axes<td><td><td><td>
 *   <tr><td>svd<td>x<td>[fullUv], [computeUv], [switchNum]<td><td><td>
 *   <tr><td>tanh<td>x<td><td><td><td>
 *   <tr><td>tanh_bp<td>x, gradient<td><td><td><td>
 *   <tr><td>tear<td>x<td>dimensions...<td><td><td>
 *   <tr><td>tensordot, tensormmul<td>x, y<td>axes...<td><td><td>
 *   <tr><td>tf_atan2<td>y, x<td><td><td><td>
 *   <tr><td>thresholdedrelu<td>x<td><td>[threshold]<td><td>
 *   <tr><td>tile<td>x<td>counts...<td><td><td>
 *   <tr><td>tile_to_shape<td>x<td>shape...<td><td><td>
 *   <tr><td>to_double<td>x<td><td><td><td>
 *   <tr><td>to_float16<td>x<td><td><td><td>
 *   <tr><td>to_float32<td>x<td><td><td><td>
 *   <tr><td>to_int32<td>x<td><td><td><td>
 *   <tr><td>to_int64<td>x<td><td><td><td>
 *   <tr><td>to_uint32<td>x<td><td><td><td>
 *   <tr><td>to_uint64<td>x<td><td><td><td>
 *   <tr><td>toggle_bits<td>x<td><td><td><td>
 *   <tr><td>top_k<td>x, [most]<td>[k]<td><td>[sorted]<td>
 *   <tr><td>trace<td>x<td><td><td><td>
 *   <tr><td>transpose<td>x<td><td><td><td>
 *   <tr><td>tri<td><td>rows, [columns], [diagonal]<td><td><td>[dataType]
 *   <tr><td>triangular_solve<td>matrix, rhs<td><td><td>[lower], [adjoint]<td>
 *   <tr><td>triu<td>x<td>[diagonal]<td><td><td>
 *   <tr><td>truncatediv<td>x, y<td><td><td><td>
 *   <tr><td>unique<td>x<td><td><td><td>
 *   <tr><td>unique_with_counts<td>x<td><td><td><td>
 *   <tr><td>unsorted_segment_max<td>data, ids<td>[count]<td><td><td>
 *   <tr><td>unsorted_segment_mean<td>data, ids<td>[count]<td><td><td>
 *   <tr><td>unsorted_segment_min<td>data, ids<td>[count]<td><td><td>
 *   <tr><td>unsorted_segment_prod<td>data, ids<td>[count]<td><td><td>
 *   <tr><td>unsorted_segment_sqrt_n<td>data, ids<td>[count]<td><td><td>
 *   <tr><td>unsorted_segment_sum<td>data, ids<td>[count]<td><td><td>
 *   <tr><td>unstack, unpack<td>x<td>[axis], [count]<td><td><td>
 *   <tr><td>upsampling2d, upsampling<td>x<td>[scaleH], [scaleW], [channelsFirst]<td><td><td>
 *   <tr><td>upsampling2d_bp, upsampling_bp<td>x, gradient<td>[channelsFirst]<td><td><td>
 *   <tr><td>upsampling3d<td>x<td>[scaleD], [scaleH], [scaleW], [channelsFirst]<td><td><td>
 *   <tr><td>weighted_cross_entropy_with_logits<td>labels, logits, weights<td><td><td><td>
 *   <tr><td>Where<td>mask, [yes], [no]<td><td><td><td>
 *   <tr><td>where_np<td>mask, [yes], [no]<td><td><td><td>
 *   <tr><td>xw_plus_b<td>x, weights, bias<td><td><td><td>
 *   <tr><td>yiq_to_rgb<td>x<td><td><td><td>
 *   <tr><td>yuv_to_rgb<td>x<td><td><td><td>
 *   <tr><td>zero_fraction<td>x<td><td><td><td>
 *   <tr><td>zeroslike, zeros_like, zeros_as<td>x<td><td><td><td>[dataType]
 *   <tr><td>zeta<td>x, q<td><td><td><td>
 * </table>
 */
public final class NamedOps {
  private static final String NAMES =
      "absolute_difference_loss accumulate_n accumulaten add"
          + " add_n addn adjust_contrast adjust_contrast_v2"
          + " adjust_hue adjust_saturation argamax argamin"
          + " argmax argmin assign avgpool"
          + " avgpool2d avgpool2d_bp avgpool3dnew axpy"
          + " band_part batch_to_space batch_to_space_nd batched_gemm"
          + " batchnorm betainc bias_add biasadd"
          + " biasadd_bp bincount bitcast bits_hamming_distance"
          + " bitwise_and bitwise_or bitwise_xor boolean_and"
          + " boolean_not boolean_or boolean_xor broadcast_dynamic_shape"
          + " broadcast_to cast cholesky choose"
          + " clip_by_global_norm clipbyavgnorm clipbynorm clipbyvalue"
          + " col2im compare_and_bitpack compat_sparse_to_dense concat"
          + " concat_v2 concatv2 confusion_matrix conv1d"
          + " conv2d conv3dnew cosine_distance_loss create"
          + " crelu crop_and_resize cross ctc_loss"
          + " cube cube_bp cumprod cumsum"
          + " cyclic_rshift_bits cyclic_shift_bits deconv2d deconv3d"
          + " depth_to_space depthwise_conv2d diag diag_part"
          + " diagpart digamma dilation2d div"
          + " divide divide_no_nan dot dot_product_attention"
          + " dynamic_partition dynamic_stitch eig elu"
          + " elu_bp embedding_lookup equal equals"
          + " expand_dims extract_image_patches eye fake_quant_with_min_max_args"
          + " fake_quant_with_min_max_vars fake_quant_with_min_max_vars_per_channel fill fill_as"
          + " fill_like filllike flatten flatten_2d"
          + " floor floordiv floormod fused_batch_norm"
          + " gather gather_nd gemm gemv"
          + " greater greater_equal gru grucell"
          + " hardsigmoid hardsigmoid_bp hardtanh hardtanh_bp"
          + " hinge_loss histogram histogram_fixed_width hsv_to_rgb"
          + " huber_loss identity identity_n igamma"
          + " igammac im2col im2col_bp image_resize"
          + " in_top_k invert_permutation invertpermutation is_non_decreasing"
          + " is_numeric_tensor is_strictly_increasing ismax l2_loss"
          + " layer_norm less less_equal lgamma"
          + " lin_space linear listdiff local_response_normalization"
          + " log1p log_loss log_matrix_determinant log_poisson_loss"
          + " log_softmax log_softmax_bp logdet lrelu"
          + " lrelu_bp lrn lstmblockcell lstmlayer"
          + " lstsq lu matmul matrix_band_part"
          + " matrix_determinant matrix_diag matrix_diag_part matrix_inverse"
          + " matrix_set_diag matrixdiag matrixsetdiag matrixsolvels"
          + " max_pool_with_argmax maximum maxpool maxpool2d"
          + " maxpool2d_bp maxpool3dnew mean_pairwssqerr_loss mean_sqerr_loss"
          + " mergeadd mergeavg mergemax mergemaxindex"
          + " mergesum meshgrid minimum mirror_pad"
          + " mish mmul mod moments"
          + " mul multi_head_dot_product_attention multiply non_max_suppression"
          + " non_max_suppression_v3 normalize_moments not_equals nth_element"
          + " onehot ones_as pack pad"
          + " parallel_stack parallelconcat permute pnormpool"
          + " pnormpool2d pointwise_conv2d polygamma pow"
          + " prelu qr random_bernoulli random_crop"
          + " random_exponential random_gamma random_normal random_poisson"
          + " random_shuffle randomnormal randomuniform range"
          + " rank rationaltanh rationaltanh_bp rdiv"
          + " realdiv rectifiedtanh rectifiedtanh_bp reduce_logsumexp"
          + " reduce_max reduce_mean reduce_min reduce_norm1"
          + " reduce_norm2 reduce_norm_max reduce_prod reduce_sqnorm"
          + " reduce_stdev reduce_sum reduce_variance relu"
          + " relu6 relu6_bp relu_bp relu_layer"
          + " repeat reshape reshape_as reshapeas"
          + " resize_area resize_bicubic resize_bilinear resize_nearest_neighbor"
          + " reverse reverse_sequence reverse_v2 reversedivide"
          + " reversesubtract rgb_to_grs rgb_to_hsv rgb_to_yiq"
          + " rgb_to_yuv rint roll rshift_bits"
          + " rsub scatter_add scatter_div scatter_max"
          + " scatter_min scatter_mul scatter_nd scatter_nd_add"
          + " scatter_nd_sub scatter_nd_update scatter_sub scatter_upd"
          + " scatter_update scatteradd scatterdiv scattermax"
          + " scattermin scattermul scattersub scatterupdate"
          + " sconv2d segment_max segment_mean segment_min"
          + " segment_prod segment_sum select selu"
          + " selu_bp sequence_mask set shape"
          + " shape_n shape_of shapes_of shift_bits"
          + " sigm_cross_entropy_loss sigmoid sigmoid_bp size"
          + " size_at slice softmax softmax_bp"
          + " softmax_cross_entropy_loss softmax_cross_entropy_loss_with_logits softplus softplus_bp"
          + " softsign softsign_bp solve solve_ls"
          + " space_to_batch space_to_batch_nd space_to_depth sparse_softmax_cross_entropy_loss_with_logits"
          + " split split_v sqrtm square"
          + " squareddifference squaredsubtract squeeze stack"
          + " standardize stop_gradient stopgradient strided_slice"
          + " stridedslice sub subtract sufficient_statistics"
          + " svd tanh tanh_bp tear"
          + " tensordot tensormmul tf_atan2 thresholdedrelu"
          + " tile tile_to_shape to_double to_float16"
          + " to_float32 to_int32 to_int64 to_uint32"
          + " to_uint64 toggle_bits top_k trace"
          + " transpose tri triangular_solve triu"
          + " truncatediv unique unique_with_counts unpack"
          + " unsorted_segment_max unsorted_segment_mean unsorted_segment_min unsorted_segment_prod"
          + " unsorted_segment_sqrt_n unsorted_segment_sum unstack upsampling"
          + " upsampling2d upsampling2d_bp upsampling3d upsampling_bp"
          + " weighted_cross_entropy_with_logits where where_np xw_plus_b"
          + " yiq_to_rgb yuv_to_rgb zero_fraction zeros_as"
          + " zeros_like zeroslike zeta";

  private NamedOps() {}

  /** Returns a new list of the names, in lower case. */
  public static List<String> names() {
    return List.of(NAMES.split(" "));
  }

  /** Returns the first result of the op {@code name}, in any letter case, as a new array. */
  public static INDArray exec(
      String name, List<INDArray> inputs, long[] integers, double[] reals, boolean[] booleans) {
    return run("exec", name, inputs, integers, reals, booleans, List.of()).get(0);
  }

  /** Returns all results of the op {@code name}, in any letter case, as new arrays. */
  public static List<INDArray> execAll(
      String name,
      List<INDArray> inputs,
      long[] integers,
      double[] reals,
      boolean[] booleans,
      List<DataType> types) {
    return run("execAll", name, inputs, integers, reals, booleans, types);
  }

  private static List<INDArray> run(
      String method,
      String name,
      List<INDArray> inputs,
      long[] integers,
      double[] reals,
      boolean[] booleans,
      List<DataType> types) {
    String op = method + ": " + Bridge.required(method, name);
    NamedOp given = new NamedOp(op, inputs, integers, reals, booleans, types);
    return Caller.as(op, () -> given.fresh(run(name.toLowerCase(Locale.ROOT), op, given)));
  }

  /** Returns an array, or several. */
  private static Object run(String name, String op, NamedOp given) {
    switch (name) {
      case "absolute_difference_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        given.end();
        return given.evaluate(new Operation.AbsoluteDifference(reduce, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "add" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.ADD, x, y);
      }
      case "adjust_contrast", "adjust_contrast_v2" -> {
        INDArray x = given.input("x");
        double factor = given.real("factor");
        given.end();
        return given.evaluate(new Operation.AdjustContrast(factor), x);
      }
      case "adjust_hue" -> {
        INDArray x = given.input("x");
        double amount = given.real("amount");
        given.end();
        return Nd4j.image().adjustHue(x, amount);
      }
      case "adjust_saturation" -> {
        INDArray x = given.input("x");
        double amount = given.real("amount");
        given.end();
        return Nd4j.image().adjustSaturation(x, amount);
      }
      case "argamax" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.ARG_AMAX, x, dimensions, keepDims);
      }
      case "argamin" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.ARG_AMIN, x, dimensions, keepDims);
      }
      case "argmax" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.ARG_MAX, x, dimensions, keepDims);
      }
      case "argmin" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.ARG_MIN, x, dimensions, keepDims);
      }
      case "assign", "set" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return given.evaluate(new Operation.Assign(), x, y);
      }
      case "avgpool2d", "avgpool" -> {
        INDArray x = given.input("x");
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.AvgPooling2d(window), x);
      }
      case "avgpool2d_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        int[] window = given.integers();
        given.end();
        return GraphCalls.slope(op, new Operation.AvgPooling2d(window), x, gradient);
      }
      case "avgpool3dnew" -> {
        INDArray x = given.input("x");
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.AvgPooling3d(window), x);
      }
      case "axpy" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        double factor = given.real(1);
        given.end();
        return y.mul(factor).add(x);
      }
      case "batch_to_space" -> {
        INDArray x = given.input("x");
        INDArray widths = given.input("widths");
        int side = given.integer("side");
        given.end();
        return given.evaluate(new Operation.BatchBlocks(new int[] {side, side}, NamedFormulas.part(op, null, NamedFormulas.ints(op, widths), 0, 2), NamedFormulas.part(op, null, NamedFormulas.ints(op, widths), 1, 2), false), x);
      }
      case "batch_to_space_nd" -> {
        INDArray x = given.input("x");
        INDArray sides = given.input("sides");
        INDArray widths = given.input("widths");
        given.end();
        return NamedLayers.blocks(op, x, sides, widths, false);
      }
      case "batched_gemm" -> {
        INDArray alpha = given.input("alpha");
        INDArray beta = given.input("beta");
        INDArray[] operands = given.inputs();
        int turnX = given.integer(0);
        int turnY = given.integer(0);
        int[] sizes = given.integers();
        given.end();
        return NamedLayers.products(op, alpha, operands, turnX, turnY);
      }
      case "batchnorm" -> {
        INDArray x = given.input("x");
        INDArray mean = given.input("mean");
        INDArray variance = given.input("variance");
        INDArray gamma = given.optionalInput();
        INDArray beta = given.optionalInput();
        boolean scales = given.flag(true);
        boolean shifts = given.flag(true);
        double epsilon = given.real("epsilon");
        int[] axes = given.integers();
        given.end();
        return NamedFormulas.batchNorm(x, mean, variance, scales ? gamma : null, !shifts ? null : scales ? beta : gamma, epsilon, axes);
      }
      case "betainc" -> {
        INDArray a = given.input("a");
        INDArray b = given.input("b");
        INDArray x = given.input("x");
        given.end();
        return FormulaCalls.special(op, Special.BETA, List.of(a, b, x));
      }
      case "biasadd", "bias_add" -> {
        INDArray x = given.input("x");
        INDArray bias = given.input("bias");
        boolean channelsFirst = given.truth(false);
        given.end();
        return Nd4j.nn().biasAdd(x, bias, channelsFirst);
      }
      case "biasadd_bp" -> {
        INDArray x = given.input("x");
        INDArray bias = given.input("bias");
        INDArray gradient = given.input("gradient");
        boolean channelsFirst = given.truth(false);
        given.end();
        return new INDArray[] {gradient, gradient.swapAxes(0, channelsFirst ? 1 : -1).reshape('c', bias.length(), -1).sum(1).reshape('c', bias.shape())};
      }
      case "bincount" -> {
        INDArray x = given.input("x");
        INDArray weights = given.optionalInput();
        long least = given.whole(0);
        long most = given.whole(Long.MAX_VALUE);
        given.end();
        return NamedFormulas.bincount(op, x, weights, least, most);
      }
      case "bitcast" -> {
        INDArray x = given.input("x");
        DataType dataType = given.type("dataType");
        given.end();
        return NamedFormulas.bitcast(op, x, dataType);
      }
      case "bits_hamming_distance" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return given.evaluate(new Operation.BitsHammingDistance(), x, y);
      }
      case "bitwise_and" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.BITWISE_AND, x, y);
      }
      case "bitwise_or" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.BITWISE_OR, x, y);
      }
      case "bitwise_xor" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.BITWISE_XOR, x, y);
      }
      case "boolean_and" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.AND, x, y);
      }
      case "boolean_not" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.NOT, x);
      }
      case "boolean_or" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.OR, x, y);
      }
      case "boolean_xor" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.XOR, x, y);
      }
      case "broadcast_dynamic_shape" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Nd4j.createFromArray(Shape.broadcastOutputShape(NamedFormulas.longs(x), NamedFormulas.longs(y))).castTo(x.dataType());
      }
      case "broadcast_to" -> {
        INDArray x = given.input("x");
        INDArray sizes = given.input("sizes");
        given.end();
        return NpMovingCalls.broadcastTo(op, x, NamedFormulas.longs(sizes));
      }
      case "cast" -> {
        INDArray x = given.input("x");
        DataType dataType = given.type("dataType");
        given.end();
        return given.evaluate(new Operation.CastTo(dataType), x);
      }
      case "cholesky" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.Cholesky(), x);
      }
      case "choose" -> {
        INDArray x = given.input("x");
        INDArray y = given.optionalInput();
        int mode = given.integer("mode");
        double value = given.real(0);
        given.end();
        return NamedFormulas.chosen(x, y, mode, value);
      }
      case "clip_by_global_norm" -> {
        INDArray[] inputs = given.inputs();
        double limit = given.real("limit");
        given.end();
        return NamedFormulas.clipped(inputs, limit);
      }
      case "clipbyavgnorm" -> {
        INDArray x = given.input("x");
        double limit = given.real("limit");
        int[] dimensions = given.integers();
        given.end();
        return given.evaluate(new Operation.ClipByAvgNorm(limit, dimensions), x);
      }
      case "clipbynorm" -> {
        INDArray x = given.input("x");
        double limit = given.real("limit");
        int[] dimensions = given.integers();
        given.end();
        return given.evaluate(new Operation.ClipByNorm(limit, dimensions), x);
      }
      case "clipbyvalue" -> {
        INDArray x = given.input("x");
        double low = given.real("low");
        double high = given.real("high");
        given.end();
        return given.evaluate(new Operation.ClipByValue(low, high), x);
      }
      case "col2im" -> {
        INDArray x = given.input("x");
        int[] arguments = given.integers();
        given.end();
        return given.evaluate(new Operation.Col2im(arguments), x);
      }
      case "compare_and_bitpack" -> {
        INDArray x = given.input("x");
        INDArray threshold = given.input("threshold");
        given.end();
        return NamedFormulas.packed(op, x.gt(threshold));
      }
      case "compat_sparse_to_dense" -> {
        INDArray coordinates = given.input("coordinates");
        INDArray shape = given.input("shape");
        INDArray values = given.input("values");
        INDArray fill = given.optionalInput();
        given.end();
        return given.evaluate(new Operation.SparseToDense(Operands.given(fill)), Operands.present(3, coordinates, shape, values, fill));
      }
      case "concat", "concat_v2", "concatv2", "parallelconcat" -> {
        INDArray[] inputs = given.inputs();
        int dimension = given.integer(0);
        given.end();
        return given.evaluate(new Operation.Concat(dimension), inputs);
      }
      case "confusion_matrix" -> {
        INDArray labels = given.input("labels");
        INDArray predictions = given.input("predictions");
        INDArray weights = given.optionalInput();
        int classes = given.integer(0);
        DataType dataType = given.type(weights == null ? DataType.LONG : weights.dataType());
        given.end();
        return given.evaluate(new Operation.ConfusionMatrix(classes, dataType, classes > 0, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "conv1d" -> {
        INDArray[] operands = given.inputs();
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.Conv1d(window), operands);
      }
      case "conv2d" -> {
        INDArray[] operands = given.inputs();
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.Conv2d(window), operands);
      }
      case "conv3dnew" -> {
        INDArray[] operands = given.inputs();
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.Conv3d(window), operands);
      }
      case "cosine_distance_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        int dimension = given.integer("dimension");
        given.end();
        return given.evaluate(new Operation.CosineDistance(reduce, dimension, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "create" -> {
        INDArray shape = given.input("shape");
        int order = given.integer('c');
        DataType dataType = given.type("dataType");
        boolean initialize = given.truth(false);
        given.end();
        return Nd4j.create(dataType, NamedFormulas.longs(shape), (char) order);
      }
      case "crelu" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.ConcatenatedRelu(), x);
      }
      case "crop_and_resize" -> {
        INDArray x = given.input("x");
        INDArray boxes = given.input("boxes");
        INDArray owners = given.input("owners");
        INDArray size = given.input("size");
        boolean nearest = given.flag(false);
        double outside = given.real(0);
        given.end();
        return given.evaluate(new Operation.CropAndResize(NamedFormulas.linearOnly(op, nearest, outside)), x, boxes, owners, size);
      }
      case "cross" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return given.evaluate(new Operation.Cross(), x, y);
      }
      case "ctc_loss" -> {
        INDArray labels = given.input("labels");
        INDArray logits = given.input("logits");
        INDArray labelLengths = given.input("labelLengths");
        INDArray logitLengths = given.input("logitLengths");
        int blank = given.integer(0);
        given.end();
        return given.evaluate(new Operation.CtcLoss(), NamedFormulas.blankFirst(op, labels, blank), logits, labelLengths, logitLengths);
      }
      case "cube" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.CUBE, x);
      }
      case "cube_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.CUBE), x, gradient);
      }
      case "cumprod" -> {
        INDArray x = given.input("x");
        boolean exclusive = given.flag(false);
        boolean reverse = given.flag(false);
        int[] dimensions = given.integers();
        given.end();
        return given.evaluate(new Operation.Running(ScanOp.PRODUCT, exclusive, reverse, dimensions), x);
      }
      case "cumsum" -> {
        INDArray x = given.input("x");
        boolean exclusive = given.flag(false);
        boolean reverse = given.flag(false);
        int[] dimensions = given.integers();
        given.end();
        return given.evaluate(new Operation.Running(ScanOp.SUM, exclusive, reverse, dimensions), x);
      }
      case "cyclic_rshift_bits" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.BIT_SHIFT_ROTR, x, y);
      }
      case "cyclic_shift_bits" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.BIT_SHIFT_ROTL, x, y);
      }
      case "deconv2d" -> {
        INDArray[] operands = given.inputs();
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.Deconv2d(window), operands);
      }
      case "deconv3d" -> {
        INDArray[] operands = given.inputs();
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.Deconv3d(window), operands);
      }
      case "depth_to_space" -> {
        INDArray x = given.input("x");
        int side = given.integer(0);
        int channelsLast = given.integer(0);
        given.end();
        return given.evaluate(new Operation.DepthToSpace(side, channelsLast), x);
      }
      case "depthwise_conv2d" -> {
        INDArray[] operands = given.inputs();
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.DepthwiseConv2d(window), operands);
      }
      case "diag", "matrixdiag" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.diag(x.ravel('c')).reshape('c', NamedFormulas.joined(x.shape(), x.shape()));
      }
      case "diag_part", "diagpart" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.DiagPart(), x);
      }
      case "digamma" -> {
        INDArray x = given.input("x");
        given.end();
        return FormulaCalls.special(op, Special.DIGAMMA, List.of(x));
      }
      case "dilation2d" -> {
        INDArray x = given.input("x");
        INDArray weights = given.input("weights");
        boolean same = given.flag(false);
        int[] steps = given.integers();
        given.end();
        return given.evaluate(new Operation.Dilation2d(NamedFormulas.spatial(op, steps, 1), NamedFormulas.spatial(op, steps, 0), same), x, weights);
      }
      case "divide", "div" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.DIV, x, y);
      }
      case "divide_no_nan" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return NamedFormulas.quotientOrZero(op, x, y);
      }
      case "dot_product_attention" -> {
        INDArray queries = given.input("queries");
        INDArray keys = given.input("keys");
        INDArray values = given.input("values");
        INDArray mask = given.optionalInput();
        boolean scaled = given.flag(true);
        boolean withWeights = given.flag(false);
        given.end();
        return given.evaluate(new Operation.DotProductAttention(NamedFormulas.withoutWeights(op, scaled, withWeights), Operands.given(mask)), Operands.present(3, queries, keys, values, mask));
      }
      case "dynamic_partition" -> {
        INDArray x = given.input("x");
        INDArray partitions = given.input("partitions");
        int count = given.integer(0);
        given.end();
        return Results.all(op, new Operation.DynamicPartition(count), Arrays.asList(x, partitions), 0);
      }
      case "dynamic_stitch" -> {
        INDArray[] operands = given.inputs();
        given.end();
        return given.evaluate(new Operation.DynamicStitch(), operands);
      }
      case "eig" -> {
        INDArray x = given.input("x");
        given.end();
        return Results.all(op, new Operation.Eig(), Arrays.asList(x), 0);
      }
      case "elu" -> {
        INDArray x = given.input("x");
        double alpha = given.real(1);
        given.end();
        return Engine.binary(op, BinaryOp.SCALED_ELU, x, alpha);
      }
      case "elu_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        double alpha = given.real(1);
        given.end();
        return ArrayCalls.select(op, x.gte(0), gradient, Transforms.exp(x).muli(alpha).muli(gradient));
      }
      case "embedding_lookup" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        int mode = given.integer(0);
        given.end();
        return given.evaluate(new Operation.Gather(0), x, indices);
      }
      case "equals", "equal" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.EQ, x, y);
      }
      case "expand_dims" -> {
        INDArray x = given.input("x");
        int axis = given.integer(0);
        given.end();
        return given.evaluate(new Operation.ExpandDims(axis), x);
      }
      case "extract_image_patches" -> {
        INDArray x = given.input("x");
        int[] arguments = given.integers();
        given.end();
        return given.evaluate(new Operation.ExtractImagePatches(arguments), x);
      }
      case "eye" -> {
        char order = given.order();
        long[] sizes = given.wholes();
        double code = given.real(5);
        given.end();
        return NamedFormulas.eye(op, order, sizes, DataType.fromInt((int) code));
      }
      case "fake_quant_with_min_max_vars", "fake_quant_with_min_max_args" -> {
        INDArray x = given.input("x");
        INDArray least = given.input("least");
        INDArray most = given.input("most");
        int bits = given.integer(8);
        boolean narrow = given.truth(false);
        given.end();
        return NamedFormulas.levelled(op, x, least, most, bits, narrow);
      }
      case "fake_quant_with_min_max_vars_per_channel" -> {
        INDArray x = given.input("x");
        INDArray least = given.input("least");
        INDArray most = given.input("most");
        int bits = given.integer(8);
        boolean narrow = given.truth(false);
        given.end();
        return NamedFormulas.levelled(op, x, least, most, bits, narrow);
      }
      case "fill" -> {
        INDArray shape = given.input("shape");
        INDArray filler = given.optionalInput();
        double value = given.real(0);
        DataType dataType = given.type(Nd4j.defaultFloatingPointType());
        given.end();
        return filler == null ? given.evaluate(new Operation.Filled(dataType, value), shape) : NpMovingCalls.broadcastTo(op, filler.reshape('c', new long[0]), NamedFormulas.longs(shape));
      }
      case "fill_as", "fill_like", "filllike" -> {
        INDArray x = given.input("x");
        double value = given.real("value");
        given.end();
        return given.evaluate(new Operation.FullLike(value), x);
      }
      case "flatten" -> {
        INDArray[] inputs = given.inputs();
        int order = given.integer("order");
        given.end();
        return Nd4j.toFlattened((char) order, inputs);
      }
      case "flatten_2d" -> {
        INDArray x = given.input("x");
        long axis = given.whole("axis");
        given.end();
        return NamedFormulas.matrix(op, x, axis);
      }
      case "floor" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.FLOOR, x);
      }
      case "floordiv" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.FLOOR_DIV, x, y);
      }
      case "floormod" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.FLOOR_MOD, x, y);
      }
      case "fused_batch_norm" -> {
        INDArray x = given.input("x");
        INDArray scale = given.input("scale");
        INDArray offset = given.input("offset");
        INDArray mean = given.optionalInput();
        INDArray variance = given.optionalInput();
        boolean channelsFirst = given.flag(false);
        boolean training = given.flag(true);
        double epsilon = given.real(0.001);
        given.end();
        return NamedLayers.fusedBatchNorm(op, x, scale, offset, training ? null : mean != null ? mean : given.input("mean"), variance, channelsFirst, epsilon);
      }
      case "gather" -> {
        INDArray x = given.input("x");
        INDArray indices = given.optionalInput();
        int axis = given.integer(0);
        int[] listed = given.integers();
        given.end();
        return indices != null ? Nd4j.base().gather(x, indices, axis) : Nd4j.base().gather(x, listed, axis);
      }
      case "gather_nd" -> {
        INDArray x = given.input("x");
        INDArray coordinates = given.input("coordinates");
        given.end();
        return given.evaluate(new Operation.GatherNd(), x, coordinates);
      }
      case "greater" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.GT, x, y);
      }
      case "greater_equal" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.GTE, x, y);
      }
      case "gru" -> {
        INDArray x = given.input("x");
        INDArray h = given.input("h");
        INDArray weights = given.input("weights");
        INDArray recurrent = given.input("recurrent");
        INDArray bias = given.input("bias");
        given.end();
        return Nd4j.rnn().gru(x, h, weights, recurrent, bias);
      }
      case "grucell" -> {
        INDArray x = given.input("x");
        INDArray h = given.input("h");
        INDArray gates = given.input("gates");
        INDArray candidate = given.input("candidate");
        INDArray gateBias = given.input("gateBias");
        INDArray candidateBias = given.input("candidateBias");
        given.end();
        return Results.all(op, new Operation.GruCell(), Arrays.asList(x, h, gates, candidate, gateBias, candidateBias), 0);
      }
      case "hardsigmoid" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.HARD_SIGMOID, x);
      }
      case "hardsigmoid_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.HARD_SIGMOID), x, gradient);
      }
      case "hardtanh" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.HARD_TANH, x);
      }
      case "hardtanh_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.HARD_TANH), x, gradient);
      }
      case "hinge_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        given.end();
        return given.evaluate(new Operation.HingeLoss(reduce, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "histogram" -> {
        INDArray x = given.input("x");
        long bins = given.whole("bins");
        given.end();
        return NamedFormulas.histogram(op, x, bins, null);
      }
      case "histogram_fixed_width" -> {
        INDArray x = given.input("x");
        INDArray range = given.input("range");
        long bins = given.whole(100);
        given.end();
        return NamedFormulas.histogram(op, x, bins, range);
      }
      case "hsv_to_rgb" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.image().hsvToRgb(x);
      }
      case "huber_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        double delta = given.real("delta");
        given.end();
        return given.evaluate(new Operation.HuberLoss(reduce, delta, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "identity", "linear" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.Identity(), x);
      }
      case "identity_n" -> {
        INDArray[] inputs = given.inputs();
        given.end();
        return inputs;
      }
      case "igamma" -> {
        INDArray a = given.input("a");
        INDArray x = given.input("x");
        given.end();
        return FormulaCalls.special(op, Special.LOWER_GAMMA, List.of(a, x));
      }
      case "igammac" -> {
        INDArray a = given.input("a");
        INDArray x = given.input("x");
        given.end();
        return FormulaCalls.special(op, Special.UPPER_GAMMA, List.of(a, x));
      }
      case "im2col" -> {
        INDArray x = given.input("x");
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.Im2col(window), x);
      }
      case "im2col_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        int[] window = given.integers();
        given.end();
        return GraphCalls.slope(op, new Operation.Im2col(window), x, gradient);
      }
      case "image_resize" -> {
        INDArray x = given.input("x");
        INDArray size = given.input("size");
        ImageResizeMethod method = given.choice(ImageResizeMethod.values(), ImageResizeMethod.ResizeBilinear);
        boolean keepsProportions = given.truth(false);
        boolean antialias = given.truth(false);
        given.end();
        return Nd4j.image().imageResize(x, size, keepsProportions, antialias, method);
      }
      case "in_top_k" -> {
        INDArray predictions = given.input("predictions");
        INDArray labels = given.input("labels");
        int k = given.integer("k");
        given.end();
        return NamedFormulas.inTopK(op, predictions, labels, k);
      }
      case "invert_permutation", "invertpermutation" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.InvertPermutation(), x);
      }
      case "is_non_decreasing" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.Ascends(false), x);
      }
      case "is_numeric_tensor" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.IsNumericTensor(), x);
      }
      case "is_strictly_increasing" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.Ascends(true), x);
      }
      case "ismax" -> {
        INDArray x = given.input("x");
        int[] dimensions = given.integers();
        DataType dataType = given.type(x.dataType());
        given.end();
        return Transforms.isMax(x, dataType, dimensions);
      }
      case "l2_loss" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.L2Loss(), x);
      }
      case "layer_norm" -> {
        INDArray x = given.input("x");
        INDArray gain = given.input("gain");
        INDArray bias = given.optionalInput();
        boolean channelsFirst = given.truth(true);
        int[] dimensions = given.integers();
        given.end();
        return NamedFormulas.layerNorm(op, x, gain, bias, channelsFirst, dimensions);
      }
      case "less" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.LT, x, y);
      }
      case "less_equal" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.LTE, x, y);
      }
      case "lgamma" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.LGAMMA, x);
      }
      case "lin_space" -> {
        double first = given.real("first");
        double last = given.real("last");
        long count = given.whole("count");
        DataType dataType = given.type(given.typeOfInputs());
        given.end();
        return given.evaluate(new Operation.Linspace(dataType, first, last, count));
      }
      case "listdiff" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Results.all(op, new Operation.ListDiff(), Arrays.asList(x, y), 0);
      }
      case "log1p" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.LOG1P, x);
      }
      case "log_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        double epsilon = given.real(0);
        given.end();
        return given.evaluate(new Operation.LogLoss(reduce, epsilon, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "log_poisson_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        boolean full = given.flag(false);
        given.end();
        return given.evaluate(new Operation.LogPoisson(reduce, full, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "log_softmax" -> {
        INDArray x = given.input("x");
        int dimension = given.integer(-1);
        given.end();
        return given.evaluate(new Operation.LogSoftmax(dimension), x);
      }
      case "log_softmax_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        int dimension = given.integer(-1);
        given.end();
        return gradient.sub(Nd4j.nn().softmax(x, dimension).muli(gradient.sum(true, dimension)));
      }
      case "logdet", "log_matrix_determinant" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.Logdet(), x);
      }
      case "lrelu" -> {
        INDArray x = given.input("x");
        double slope = given.real(0.01);
        given.end();
        return Engine.binary(op, BinaryOp.LEAKY_RELU, x, slope);
      }
      case "lrelu_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        double slope = given.real(0.01);
        given.end();
        return Nd4j.nn().leakyReluDerivative(x, slope).muli(gradient);
      }
      case "lrn", "local_response_normalization" -> {
        INDArray x = given.input("x");
        int depth = given.integer(0);
        double bias = given.real("bias");
        double alpha = given.real("alpha");
        double beta = given.real("beta");
        given.end();
        return given.evaluate(new Operation.LocalResponse(depth, bias, alpha, beta), x);
      }
      case "lstmblockcell" -> {
        INDArray x = given.input("x");
        INDArray c = given.input("c");
        INDArray h = given.input("h");
        INDArray weights = given.input("weights");
        INDArray toInput = given.input("toInput");
        INDArray toForget = given.input("toForget");
        INDArray toOutput = given.input("toOutput");
        INDArray bias = given.input("bias");
        boolean peepholes = given.flag(false);
        double forgetBias = given.real(0);
        double cellClip = given.real(0);
        given.end();
        return Results.all(op, new Operation.LstmCell(forgetBias, cellClip), peepholes ? List.of(x, c, h, weights, bias, toInput, toForget, toOutput) : List.of(x, c, h, weights, bias), 0);
      }
      case "lstmlayer" -> {
        INDArray[] operands = given.inputs();
        LSTMDataFormat format = given.choice(LSTMDataFormat.values(), LSTMDataFormat.TNS);
        LSTMDirectionMode direction = given.choice(LSTMDirectionMode.values(), LSTMDirectionMode.FWD);
        LSTMActivations gateAct = given.choice(LSTMActivations.values(), LSTMActivations.SIGMOID);
        LSTMActivations cellAct = given.choice(LSTMActivations.values(), LSTMActivations.TANH);
        LSTMActivations outAct = given.choice(LSTMActivations.values(), LSTMActivations.TANH);
        boolean hasBias = given.truth(false);
        boolean hasLengths = given.truth(false);
        boolean hasH = given.truth(false);
        boolean hasC = given.truth(false);
        boolean hasPeepholes = given.truth(false);
        boolean givesSequence = given.truth(true);
        boolean givesLastH = given.truth(false);
        boolean givesLastC = given.truth(false);
        double cellClip = given.real(0);
        given.end();
        return NamedLayers.lstmLayer(op, operands, new boolean[] {hasBias, hasLengths, hasH, hasC, hasPeepholes}, mask -> new Operation.LstmLayer(format, direction, gateAct, cellAct, outAct, cellClip, givesSequence, givesLastH, givesLastC, mask));
      }
      case "lstsq", "solve_ls", "matrixsolvels" -> {
        INDArray matrix = given.input("matrix");
        INDArray rhs = given.input("rhs");
        double regularizer = given.real(0);
        boolean fast = given.truth(true);
        given.end();
        return given.evaluate(new Operation.Lstsq(regularizer, fast), matrix, rhs);
      }
      case "lu" -> {
        INDArray x = given.input("x");
        given.end();
        return NamedFormulas.lu(op, x);
      }
      case "matmul", "mmul", "gemm", "gemv", "dot" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        int transposeX = given.integer(0);
        int transposeY = given.integer(0);
        int transposeResult = given.integer(0);
        double alpha = given.real(1.0);
        double beta = given.real(0.0);
        given.end();
        return given.evaluate(new Operation.Matmul(transposeX, transposeY, transposeResult, alpha, beta), x, y);
      }
      case "matrix_band_part", "band_part" -> {
        INDArray x = given.input("x");
        int below = given.integer(0);
        int above = given.integer(0);
        given.end();
        return Results.all(op, new Operation.MatrixBandPart(below, above), Arrays.asList(x), 0);
      }
      case "matrix_determinant" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.MatrixDeterminant(), x);
      }
      case "matrix_diag" -> {
        INDArray x = given.input("x");
        given.end();
        return NamedFormulas.diagonals(x);
      }
      case "matrix_diag_part" -> {
        INDArray x = given.input("x");
        given.end();
        return Results.of(NpLinalgCalls.diagonal(op, x, 0L), List.of(x));
      }
      case "matrix_inverse" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.MatrixInverse(), x);
      }
      case "matrix_set_diag", "matrixsetdiag" -> {
        INDArray x = given.input("x");
        INDArray diagonal = given.input("diagonal");
        given.end();
        return given.evaluate(new Operation.SetDiag(), x, diagonal);
      }
      case "max_pool_with_argmax" -> {
        INDArray x = given.input("x");
        int[] window = given.integers();
        given.end();
        return new INDArray[] {given.evaluate(new Operation.MaxPooling2d(window), x), given.evaluate(new Operation.MaxPoolingPlaces(window), x)};
      }
      case "maximum" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binaryInLeftType(op, BinaryOp.MAX, x, y, true);
      }
      case "maxpool2d", "maxpool" -> {
        INDArray x = given.input("x");
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.MaxPooling2d(window), x);
      }
      case "maxpool2d_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        int[] window = given.integers();
        given.end();
        return GraphCalls.slope(op, new Operation.MaxPooling2d(window), x, gradient);
      }
      case "maxpool3dnew" -> {
        INDArray x = given.input("x");
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.MaxPooling3d(window), x);
      }
      case "mean_pairwssqerr_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        given.end();
        return given.evaluate(new Operation.MeanPairwiseSquaredError(reduce, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "mean_sqerr_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        given.end();
        return given.evaluate(new Operation.MeanSquaredError(reduce, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "mergeadd", "mergesum", "add_n", "addn", "accumulate_n", "accumulaten" -> {
        INDArray[] inputs = given.inputs();
        given.end();
        return given.evaluate(new Operation.Merge(ReduceOp.SUM), inputs);
      }
      case "mergeavg" -> {
        INDArray[] inputs = given.inputs();
        given.end();
        return given.evaluate(new Operation.Merge(ReduceOp.MEAN), inputs);
      }
      case "mergemax" -> {
        INDArray[] inputs = given.inputs();
        given.end();
        return given.evaluate(new Operation.Merge(ReduceOp.MAX), inputs);
      }
      case "mergemaxindex" -> {
        INDArray[] inputs = given.inputs();
        DataType dataType = given.type(DataType.INT);
        given.end();
        return given.evaluate(new Operation.MergeMaxIndex(dataType), inputs);
      }
      case "meshgrid" -> {
        INDArray[] inputs = given.inputs();
        boolean cartesian = given.flag(true);
        given.end();
        return Results.all(op, new Operation.Meshgrid(cartesian), Arrays.asList(Bridge.required(op, inputs)), 0);
      }
      case "minimum" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binaryInLeftType(op, BinaryOp.MIN, x, y, true);
      }
      case "mirror_pad" -> {
        INDArray x = given.input("x");
        INDArray widths = given.input("widths");
        boolean symmetric = given.flag(false);
        given.end();
        return given.evaluate(new Operation.Pad(symmetric ? PadMode.SYMMETRIC : PadMode.REFLECT, 0), x, widths);
      }
      case "mish" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.MISH, x);
      }
      case "mod" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.MOD, x, y);
      }
      case "moments" -> {
        INDArray x = given.input("x");
        int[] dimensions = given.integers();
        boolean keepDims = given.truth(false);
        given.end();
        return Results.all(op, new Operation.MeanAndVariance(dimensions, keepDims), Arrays.asList(x), 0);
      }
      case "multi_head_dot_product_attention" -> {
        INDArray queries = given.input("queries");
        INDArray keys = given.input("keys");
        INDArray values = given.input("values");
        INDArray queryWeights = given.input("queryWeights");
        INDArray keyWeights = given.input("keyWeights");
        INDArray valueWeights = given.input("valueWeights");
        INDArray mixing = given.input("mixing");
        INDArray mask = given.optionalInput();
        boolean scaled = given.flag(true);
        boolean withWeights = given.flag(false);
        given.end();
        return given.evaluate(new Operation.MultiHeadDotProductAttention(NamedFormulas.withoutWeights(op, scaled, withWeights), Operands.given(mask)), Operands.present(7, queries, keys, values, queryWeights, keyWeights, valueWeights, mixing, mask));
      }
      case "multiply", "mul" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.MUL, x, y);
      }
      case "non_max_suppression", "non_max_suppression_v3" -> {
        INDArray boxes = given.input("boxes");
        INDArray scores = given.input("scores");
        int most = given.integer(0);
        double overlap = given.real(0.5);
        double leastScore = given.real(-1e308);
        given.end();
        return given.evaluate(new Operation.NonMaxSuppression(most, overlap, leastScore), boxes, scores);
      }
      case "normalize_moments" -> {
        INDArray counts = given.input("counts");
        INDArray sums = given.input("sums");
        INDArray squares = given.input("squares");
        double shift = given.real(0);
        given.end();
        return Results.all(op, new Operation.NormalizeMoments(shift), Arrays.asList(counts, sums, squares), 0);
      }
      case "not_equals" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.NEQ, x, y);
      }
      case "nth_element" -> {
        INDArray x = given.input("x");
        INDArray n = given.input("n");
        boolean reverse = given.flag(false);
        given.end();
        return NamedFormulas.nth(op, x, n, reverse);
      }
      case "onehot" -> {
        INDArray indices = given.input("indices");
        int axis = given.integer(-1);
        int depth = given.integer("depth");
        double on = given.real(1);
        double off = given.real(0);
        DataType dataType = given.type(DataType.FLOAT);
        given.end();
        return given.evaluate(new Operation.OneHot(depth, axis, on, off, dataType), indices);
      }
      case "ones_as" -> {
        INDArray x = given.input("x");
        DataType dataType = given.type(x.dataType());
        given.end();
        return given.evaluate(new Operation.OnesAs(dataType), x);
      }
      case "pad" -> {
        INDArray x = given.input("x");
        INDArray widths = given.input("widths");
        PadMode mode = given.choice(PadMode.values(), PadMode.CONSTANT);
        double constant = given.real(0);
        given.end();
        return given.evaluate(new Operation.Pad(mode, constant), x, widths);
      }
      case "parallel_stack" -> {
        INDArray[] inputs = given.inputs();
        given.end();
        return given.evaluate(new Operation.Stack(0), inputs);
      }
      case "permute" -> {
        INDArray x = given.input("x");
        int[] dimensions = given.integers();
        given.end();
        return given.evaluate(new Operation.Permute(dimensions), x);
      }
      case "pnormpool2d", "pnormpool" -> {
        INDArray x = given.input("x");
        int[] window = given.integers();
        given.end();
        return NamedFormulas.normPooling(op, x, window);
      }
      case "pointwise_conv2d" -> {
        INDArray[] operands = given.inputs();
        int channelsLast = given.integer(0);
        given.end();
        return given.evaluate(new Operation.Conv2d(new int[] {1, 1, 1, 1, 0, 0, 1, 1, 0, channelsLast}), operands);
      }
      case "polygamma" -> {
        INDArray order = given.input("order");
        INDArray x = given.input("x");
        given.end();
        return FormulaCalls.special(op, Special.POLYGAMMA, List.of(order, x));
      }
      case "pow" -> {
        INDArray x = given.input("x");
        INDArray exponent = given.input("exponent");
        given.end();
        return Engine.binary(op, BinaryOp.POW, x, exponent);
      }
      case "prelu" -> {
        INDArray x = given.input("x");
        INDArray alpha = given.input("alpha");
        int[] sharedAxes = given.integers();
        given.end();
        return given.evaluate(new Operation.Prelu(sharedAxes), x, alpha);
      }
      case "qr" -> {
        INDArray x = given.input("x");
        boolean full = given.truth(false);
        given.end();
        return Results.all(op, new Operation.Qr(full), Arrays.asList(x), 0);
      }
      case "random_bernoulli" -> {
        INDArray shape = given.input("shape");
        double p = given.real("p");
        DataType dataType = given.type(DataType.FLOAT);
        given.end();
        return Nd4j.random().bernoulli(p, dataType, NamedFormulas.longs(shape));
      }
      case "random_crop" -> {
        INDArray x = given.input("x");
        INDArray shape = given.input("shape");
        given.end();
        return Results.one(op, new Operation.RandomCrop(), Arrays.asList(x, shape), Nd4j.getRandom().nextLong());
      }
      case "random_exponential" -> {
        INDArray shape = given.input("shape");
        double rate = given.real("rate");
        DataType dataType = given.type(DataType.FLOAT);
        given.end();
        return Nd4j.random().exponential(rate, dataType, NamedFormulas.longs(shape));
      }
      case "random_gamma" -> {
        INDArray shape = given.input("shape");
        INDArray alpha = given.input("alpha");
        INDArray beta = given.optionalInput();
        given.end();
        return NamedFormulas.gamma(op, shape, alpha, beta);
      }
      case "random_normal", "randomnormal" -> {
        INDArray shape = given.input("shape");
        double mean = given.real(0);
        double deviation = given.real(1);
        DataType dataType = given.type(DataType.FLOAT);
        given.end();
        return Nd4j.random().normal(mean, deviation, dataType, NamedFormulas.longs(shape));
      }
      case "random_poisson" -> {
        INDArray shape = given.input("shape");
        INDArray rate = given.input("rate");
        given.end();
        return NamedFormulas.poisson(op, shape, rate);
      }
      case "random_shuffle" -> {
        INDArray x = given.input("x");
        given.end();
        return NpRandomCalls.permutation(op, Nd4j.getRandom().nextLong(), x, 0);
      }
      case "randomuniform" -> {
        INDArray shape = given.input("shape");
        double low = given.real(0);
        double high = given.real(1);
        DataType dataType = given.type(DataType.FLOAT);
        given.end();
        return Nd4j.random().uniform(low, high, dataType, NamedFormulas.longs(shape));
      }
      case "range" -> {
        INDArray first = given.optionalInput();
        INDArray second = given.optionalInput();
        INDArray third = given.optionalInput();
        long[] integers = given.wholes();
        double[] reals = given.reals();
        DataType dataType = given.type((DataType) null);
        given.end();
        return NamedFormulas.range(op, first, second, third, integers, reals, dataType);
      }
      case "rank" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.RankOf(), x);
      }
      case "rationaltanh" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.RATIONAL_TANH, x);
      }
      case "rationaltanh_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.RATIONAL_TANH), x, gradient);
      }
      case "realdiv" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.DIV, x, y);
      }
      case "rectifiedtanh" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.RECTIFIED_TANH, x);
      }
      case "rectifiedtanh_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.RECTIFIED_TANH), x, gradient);
      }
      case "reduce_logsumexp" -> {
        INDArray x = given.input("x");
        double keep = given.real(0);
        int[] dimensions = given.integers();
        given.end();
        return NamedFormulas.logSumExp(x, keep != 0, dimensions);
      }
      case "reduce_max" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.MAX, x, dimensions, keepDims);
      }
      case "reduce_mean" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.MEAN, x, dimensions, keepDims);
      }
      case "reduce_min" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.MIN, x, dimensions, keepDims);
      }
      case "reduce_norm1" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.NORM1, x, dimensions, keepDims);
      }
      case "reduce_norm2" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.NORM2, x, dimensions, keepDims);
      }
      case "reduce_norm_max" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.NORM_MAX, x, dimensions, keepDims);
      }
      case "reduce_prod" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.PROD, x, dimensions, keepDims);
      }
      case "reduce_sqnorm" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.SQUARED_NORM, x, dimensions, keepDims);
      }
      case "reduce_stdev" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        boolean biasCorrected = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return Nd4j.base().standardDeviation(x, biasCorrected, keepDims, dimensions);
      }
      case "reduce_sum" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.SUM, x, dimensions, keepDims);
      }
      case "reduce_variance" -> {
        INDArray x = given.input("x");
        boolean keepDims = given.truth(false);
        boolean biasCorrected = given.truth(false);
        int[] dimensions = given.integers();
        given.end();
        return Nd4j.base().variance(x, biasCorrected, keepDims, dimensions);
      }
      case "relu" -> {
        INDArray x = given.input("x");
        double cutoff = given.real(0);
        given.end();
        return Engine.binary(op, BinaryOp.MAX, x, Engine.wholeIfPossible(cutoff));
      }
      case "relu6" -> {
        INDArray x = given.input("x");
        double cutoff = given.real(0);
        given.end();
        return Nd4j.nn().relu6(x, cutoff);
      }
      case "relu6_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        double cutoff = given.real(0);
        given.end();
        return ArrayCalls.select(op, Transforms.and(x.gt(cutoff), x.lt(6)), gradient, 0);
      }
      case "relu_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        double cutoff = given.real(0);
        given.end();
        return ArrayCalls.select(op, x.gt(cutoff), gradient, 0);
      }
      case "relu_layer" -> {
        INDArray x = given.input("x");
        INDArray weights = given.input("weights");
        INDArray bias = given.input("bias");
        given.end();
        return Nd4j.nn().reluLayer(x, weights, bias);
      }
      case "repeat" -> {
        INDArray x = given.input("x");
        INDArray counts = given.optionalInput();
        long[] arguments = given.wholes();
        given.end();
        return NamedFormulas.repeated(op, x, counts, arguments);
      }
      case "reshape" -> {
        INDArray x = given.input("x");
        char order = given.order();
        long[] shape = given.wholes();
        given.end();
        return x.reshape('c', shape).dup(order);
      }
      case "reshapeas", "reshape_as" -> {
        INDArray x = given.input("x");
        INDArray like = given.input("like");
        given.end();
        return x.reshape('c', like.shape());
      }
      case "resize_area" -> {
        INDArray x = given.input("x");
        int[] size = given.integers();
        boolean alignCorners = given.truth(false);
        given.end();
        return Nd4j.image().imageResize(x, Nd4j.createFromArray(size), NamedLayers.area(op, alignCorners));
      }
      case "resize_bicubic" -> {
        INDArray x = given.input("x");
        INDArray size = given.input("size");
        boolean alignCorners = given.truth(false);
        boolean halfPixelCenters = given.truth(false);
        given.end();
        return Nd4j.image().resizeBiCubic(x, size, alignCorners, halfPixelCenters);
      }
      case "resize_bilinear" -> {
        INDArray x = given.input("x");
        int[] size = given.integers();
        boolean alignCorners = given.truth(false);
        boolean halfPixelCenters = given.truth(false);
        given.end();
        return given.evaluate(new Operation.ResizeTo(Spatial.aligned(op, false, alignCorners, halfPixelCenters), false, false), x, Nd4j.createFromArray(size));
      }
      case "resize_nearest_neighbor" -> {
        INDArray x = given.input("x");
        int[] size = given.integers();
        boolean alignCorners = given.truth(false);
        boolean halfPixelCenters = given.truth(false);
        given.end();
        return NamedLayers.nearest(op, x, size, alignCorners, halfPixelCenters);
      }
      case "reverse", "reverse_v2" -> {
        INDArray x = given.input("x");
        int[] dimensions = given.integers();
        given.end();
        return given.evaluate(new Operation.Reverse(dimensions), x);
      }
      case "reverse_sequence" -> {
        INDArray x = given.input("x");
        INDArray lengths = given.input("lengths");
        int seqDim = given.integer("seqDim");
        int batchDim = given.integer(0);
        given.end();
        return given.evaluate(new Operation.ReverseSequence(seqDim, batchDim), x, lengths);
      }
      case "reversedivide", "rdiv" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.RDIV, x, y);
      }
      case "reversesubtract", "rsub" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.RSUB, x, y);
      }
      case "rgb_to_grs" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.image().rgbToGrayscale(x);
      }
      case "rgb_to_hsv" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.image().rgbToHsv(x);
      }
      case "rgb_to_yiq" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.image().rgbToYiq(x);
      }
      case "rgb_to_yuv" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.image().rgbToYuv(x);
      }
      case "rint" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.RINT, x);
      }
      case "roll" -> {
        INDArray x = given.input("x");
        INDArray shifts = given.optionalInput();
        INDArray axes = given.optionalInput();
        long[] arguments = given.wholes();
        given.end();
        return NamedFormulas.rolled(op, x, shifts, axes, arguments);
      }
      case "rshift_bits" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.BIT_SHIFT_RIGHT, x, y);
      }
      case "scatter_add", "scatteradd" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        INDArray updates = given.input("updates");
        given.end();
        return given.evaluate(new Operation.Scatter(ScatterOp.ADD), x, indices, updates);
      }
      case "scatter_div", "scatterdiv" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        INDArray updates = given.input("updates");
        given.end();
        return given.evaluate(new Operation.Scatter(ScatterOp.DIVIDE), x, indices, updates);
      }
      case "scatter_max", "scattermax" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        INDArray updates = given.input("updates");
        given.end();
        return given.evaluate(new Operation.Scatter(ScatterOp.MAX), x, indices, updates);
      }
      case "scatter_min", "scattermin" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        INDArray updates = given.input("updates");
        given.end();
        return given.evaluate(new Operation.Scatter(ScatterOp.MIN), x, indices, updates);
      }
      case "scatter_mul", "scattermul" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        INDArray updates = given.input("updates");
        given.end();
        return given.evaluate(new Operation.Scatter(ScatterOp.MULTIPLY), x, indices, updates);
      }
      case "scatter_nd" -> {
        INDArray coordinates = given.input("coordinates");
        INDArray updates = given.input("updates");
        INDArray sizes = given.input("sizes");
        given.end();
        return NamedFormulas.scattered(op, ScatterOp.ADD, Nd4j.zeros(updates.dataType(), NamedFormulas.longs(sizes)), coordinates, updates);
      }
      case "scatter_nd_add" -> {
        INDArray x = given.input("x");
        INDArray coordinates = given.input("coordinates");
        INDArray updates = given.input("updates");
        given.end();
        return NamedFormulas.scattered(op, ScatterOp.ADD, x, coordinates, updates);
      }
      case "scatter_nd_sub" -> {
        INDArray x = given.input("x");
        INDArray coordinates = given.input("coordinates");
        INDArray updates = given.input("updates");
        given.end();
        return NamedFormulas.scattered(op, ScatterOp.SUBTRACT, x, coordinates, updates);
      }
      case "scatter_nd_update" -> {
        INDArray x = given.input("x");
        INDArray coordinates = given.input("coordinates");
        INDArray updates = given.input("updates");
        given.end();
        return NamedFormulas.scattered(op, ScatterOp.ASSIGN, x, coordinates, updates);
      }
      case "scatter_sub", "scattersub" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        INDArray updates = given.input("updates");
        given.end();
        return given.evaluate(new Operation.Scatter(ScatterOp.SUBTRACT), x, indices, updates);
      }
      case "scatter_upd", "scatterupdate" -> {
        INDArray x = given.input("x");
        INDArray indices = given.input("indices");
        INDArray updates = given.input("updates");
        given.end();
        return given.evaluate(new Operation.Scatter(ScatterOp.ASSIGN), x, indices, updates);
      }
      case "scatter_update" -> {
        INDArray x = given.input("x");
        INDArray updates = given.input("updates");
        ScatterUpdate.UpdateOp operation = given.choice(ScatterUpdate.UpdateOp.values(), ScatterUpdate.UpdateOp.ADD);
        int[] lists = given.integers();
        given.end();
        return NamedFormulas.updated(op, operation, x, updates, lists);
      }
      case "sconv2d" -> {
        INDArray[] operands = given.inputs();
        int[] window = given.integers();
        given.end();
        return given.evaluate(new Operation.SeparableConv2d(window), operands);
      }
      case "segment_max" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        given.end();
        return given.evaluate(new Operation.Segment(SegmentOp.MAX), data, ids);
      }
      case "segment_mean" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        given.end();
        return given.evaluate(new Operation.Segment(SegmentOp.MEAN), data, ids);
      }
      case "segment_min" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        given.end();
        return given.evaluate(new Operation.Segment(SegmentOp.MIN), data, ids);
      }
      case "segment_prod" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        given.end();
        return given.evaluate(new Operation.Segment(SegmentOp.PROD), data, ids);
      }
      case "segment_sum" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        given.end();
        return given.evaluate(new Operation.Segment(SegmentOp.SUM), data, ids);
      }
      case "select" -> {
        INDArray mask = given.input("mask");
        INDArray yes = given.input("yes");
        INDArray no = given.input("no");
        given.end();
        return given.evaluate(new Operation.Where(), yes, no, mask);
      }
      case "selu" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.SELU, x);
      }
      case "selu_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.SELU), x, gradient);
      }
      case "sequence_mask" -> {
        INDArray lengths = given.input("lengths");
        int longest = given.integer(-1);
        DataType dataType = given.type(DataType.BOOL);
        given.end();
        return longest < 0 ? Nd4j.base().sequenceMask(lengths, dataType) : Nd4j.base().sequenceMask(lengths, longest, dataType);
      }
      case "shape_of", "shape" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.ShapeOf(), x);
      }
      case "shapes_of", "shape_n" -> {
        INDArray[] inputs = given.inputs();
        given.end();
        return Arrays.stream(inputs).map(x -> Nd4j.createFromArray(x.shape())).toArray(INDArray[]::new);
      }
      case "shift_bits" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.BIT_SHIFT, x, y);
      }
      case "sigm_cross_entropy_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        double smoothing = given.real(0);
        given.end();
        return given.evaluate(new Operation.SigmoidCrossEntropy(reduce, smoothing, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "sigmoid" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.SIGMOID, x);
      }
      case "sigmoid_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.SIGMOID), x, gradient);
      }
      case "size" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.SizeOf(), x);
      }
      case "size_at" -> {
        INDArray x = given.input("x");
        int dimension = given.integer(0);
        given.end();
        return given.evaluate(new Operation.SizeAt(dimension), x);
      }
      case "slice" -> {
        INDArray x = given.input("x");
        INDArray begins = given.optionalInput();
        INDArray sizes = given.optionalInput();
        int[] both = given.integers();
        given.end();
        return Nd4j.base().slice(x, NamedFormulas.part(op, begins, both, 0, 2), NamedFormulas.part(op, sizes, both, 1, 2));
      }
      case "softmax" -> {
        INDArray x = given.input("x");
        int dimension = given.integer(-1);
        given.end();
        return given.evaluate(new Operation.Softmax(dimension), x);
      }
      case "softmax_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        int dimension = given.integer(-1);
        given.end();
        return GraphCalls.slope(op, new Operation.Softmax(dimension), x, gradient);
      }
      case "softmax_cross_entropy_loss" -> {
        INDArray predictions = given.input("predictions");
        INDArray weights = given.input("weights");
        INDArray labels = given.input("labels");
        LossReduce reduce = given.choice(LossReduce.values(), LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
        double smoothing = given.real(0);
        given.end();
        return given.evaluate(new Operation.SoftmaxCrossEntropy(reduce, smoothing, Operands.given(weights)), Operands.present(2, labels, predictions, weights));
      }
      case "softmax_cross_entropy_loss_with_logits" -> {
        INDArray logits = given.input("logits");
        INDArray labels = given.input("labels");
        int dimension = given.integer(-1);
        given.end();
        return Nd4j.nn().logSoftmax(logits, dimension).muli(labels).sum(dimension).negi();
      }
      case "softplus" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.SOFTPLUS, x);
      }
      case "softplus_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.SOFTPLUS), x, gradient);
      }
      case "softsign" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.SOFTSIGN, x);
      }
      case "softsign_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.SOFTSIGN), x, gradient);
      }
      case "solve" -> {
        INDArray matrix = given.input("matrix");
        INDArray rhs = given.input("rhs");
        boolean adjoint = given.truth(false);
        given.end();
        return given.evaluate(new Operation.Solve(adjoint), matrix, rhs);
      }
      case "space_to_batch" -> {
        INDArray x = given.input("x");
        INDArray widths = given.input("widths");
        int side = given.integer("side");
        given.end();
        return given.evaluate(new Operation.BatchBlocks(new int[] {side, side}, NamedFormulas.part(op, null, NamedFormulas.ints(op, widths), 0, 2), NamedFormulas.part(op, null, NamedFormulas.ints(op, widths), 1, 2), true), x);
      }
      case "space_to_batch_nd" -> {
        INDArray x = given.input("x");
        INDArray sides = given.input("sides");
        INDArray widths = given.input("widths");
        given.end();
        return NamedLayers.blocks(op, x, sides, widths, true);
      }
      case "space_to_depth" -> {
        INDArray x = given.input("x");
        int side = given.integer(0);
        int channelsLast = given.integer(0);
        given.end();
        return given.evaluate(new Operation.SpaceToDepth(side, channelsLast), x);
      }
      case "sparse_softmax_cross_entropy_loss_with_logits" -> {
        INDArray labels = given.input("labels");
        INDArray logits = given.input("logits");
        given.end();
        return given.evaluate(new Operation.SparseSoftmaxCrossEntropy(), logits, labels);
      }
      case "split" -> {
        INDArray x = given.input("x");
        INDArray other = given.optionalInput();
        int count = given.integer("count");
        int dimension = given.integer(0);
        given.end();
        return Results.all(op, new Operation.Split(count, other == null ? dimension : (x.rank() == 0 ? x : other).getInt(0)), Arrays.asList(other != null && x.rank() == 0 ? other : x), 0);
      }
      case "split_v" -> {
        INDArray x = given.input("x");
        INDArray sizes = given.input("sizes");
        int dimension = given.integer(0);
        int count = given.integer((int) sizes.length());
        given.end();
        return Results.all(op, new Operation.SplitV(count, dimension), Arrays.asList(x, sizes), 0);
      }
      case "sqrtm" -> {
        INDArray x = given.input("x");
        given.end();
        return NamedLayers.squareRoot(op, x);
      }
      case "square" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.SQUARE, x);
      }
      case "squaredsubtract", "squareddifference" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.SQUARED_DIFFERENCE, x, y);
      }
      case "squeeze" -> {
        INDArray x = given.input("x");
        int[] dimensions = given.integers();
        given.end();
        return NamedFormulas.squeezed(op, x, dimensions);
      }
      case "stack", "pack" -> {
        INDArray[] inputs = given.inputs();
        int axis = given.integer(0);
        given.end();
        return given.evaluate(new Operation.Stack(axis), inputs);
      }
      case "standardize" -> {
        INDArray x = given.input("x");
        int[] dimensions = given.integers();
        given.end();
        return given.evaluate(new Operation.Standardize(dimensions), x);
      }
      case "stop_gradient", "stopgradient" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.StopGradient(), x);
      }
      case "strided_slice", "stridedslice" -> {
        INDArray x = given.input("x");
        INDArray begins = given.optionalInput();
        INDArray ends = given.optionalInput();
        INDArray strides = given.optionalInput();
        int beginMask = given.integer(0);
        int ellipsisMask = given.integer(0);
        int endMask = given.integer(0);
        int newAxisMask = given.integer(0);
        int shrinkAxisMask = given.integer(0);
        int[] bounds = given.integers();
        given.end();
        return Nd4j.base().stridedSlice(x, Engine.toLongs(op, NamedFormulas.part(op, begins, bounds, 0, 3)), Engine.toLongs(op, NamedFormulas.part(op, ends, bounds, 1, 3)), Engine.toLongs(op, NamedFormulas.part(op, strides, bounds, 2, 3)), beginMask, endMask, ellipsisMask, newAxisMask, shrinkAxisMask);
      }
      case "subtract", "sub" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.binary(op, BinaryOp.SUB, x, y);
      }
      case "sufficient_statistics" -> {
        INDArray x = given.input("x");
        INDArray axes = given.input("axes");
        given.end();
        return NamedFormulas.statistics(op, x, axes);
      }
      case "svd" -> {
        INDArray x = given.input("x");
        boolean fullUv = given.flag(false);
        boolean computeUv = given.flag(false);
        int switchNum = given.integer(16);
        given.end();
        return NamedFormulas.svd(op, x, fullUv, computeUv);
      }
      case "tanh" -> {
        INDArray x = given.input("x");
        given.end();
        return Engine.unary(op, UnaryOp.TANH, x);
      }
      case "tanh_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        given.end();
        return GraphCalls.slope(op, new Operation.Unary(UnaryOp.TANH), x, gradient);
      }
      case "tear" -> {
        INDArray x = given.input("x");
        int[] dimensions = given.integers();
        given.end();
        return Nd4j.tear(x, dimensions);
      }
      case "tensordot", "tensormmul" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        int[] axes = given.integers();
        given.end();
        return Nd4j.tensorMmul(x, y, NamedFormulas.counted(op, axes));
      }
      case "tf_atan2" -> {
        INDArray y = given.input("y");
        INDArray x = given.input("x");
        given.end();
        return Engine.binary(op, BinaryOp.ATAN2, y, x);
      }
      case "thresholdedrelu" -> {
        INDArray x = given.input("x");
        double threshold = given.real(0);
        given.end();
        return Engine.binary(op, BinaryOp.THRESHOLDED_RELU, x, threshold);
      }
      case "tile" -> {
        INDArray x = given.input("x");
        int[] counts = given.integers();
        given.end();
        return given.evaluate(new Operation.Tile(counts), x);
      }
      case "tile_to_shape" -> {
        INDArray x = given.input("x");
        long[] shape = given.wholes();
        given.end();
        return NpMovingCalls.broadcastTo(op, x, shape);
      }
      case "to_double" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.CastTo(DataType.DOUBLE), x);
      }
      case "to_float16" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.CastTo(DataType.HALF), x);
      }
      case "to_float32" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.CastTo(DataType.FLOAT), x);
      }
      case "to_int32" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.CastTo(DataType.INT), x);
      }
      case "to_int64" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.CastTo(DataType.LONG), x);
      }
      case "to_uint32" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.CastTo(DataType.UINT32), x);
      }
      case "to_uint64" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.CastTo(DataType.UINT64), x);
      }
      case "toggle_bits" -> {
        INDArray x = given.input("x");
        given.end();
        return NpElementsCalls.invert(op, x);
      }
      case "top_k" -> {
        INDArray x = given.input("x");
        INDArray most = given.optionalInput();
        int k = given.integer(1);
        boolean sorted = given.truth(true);
        given.end();
        return Results.all(op, new Operation.TopK(most == null ? k : most.getInt(0), sorted), Arrays.asList(x), 0);
      }
      case "trace" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.Trace(), x);
      }
      case "transpose" -> {
        INDArray x = given.input("x");
        given.end();
        return given.evaluate(new Operation.Transpose(), x);
      }
      case "tri" -> {
        int rows = given.integer("rows");
        int columns = given.integer(rows);
        int diagonal = given.integer(0);
        DataType dataType = given.type(DataType.FLOAT);
        given.end();
        return given.evaluate(new Operation.Tri(dataType, rows, columns, diagonal));
      }
      case "triangular_solve" -> {
        INDArray matrix = given.input("matrix");
        INDArray rhs = given.input("rhs");
        boolean lower = given.truth(true);
        boolean adjoint = given.truth(false);
        given.end();
        return given.evaluate(new Operation.TriangularSolve(lower, adjoint), matrix, rhs);
      }
      case "triu" -> {
        INDArray x = given.input("x");
        int diagonal = given.integer(0);
        given.end();
        return given.evaluate(new Operation.Triu(diagonal), x);
      }
      case "truncatediv" -> {
        INDArray x = given.input("x");
        INDArray y = given.input("y");
        given.end();
        return Engine.unary(op, UnaryOp.TRUNC, Engine.binary(op, BinaryOp.DIV, x, y));
      }
      case "unique" -> {
        INDArray x = given.input("x");
        given.end();
        return Arrays.copyOf(NamedFormulas.unique(op, x), 2);
      }
      case "unique_with_counts" -> {
        INDArray x = given.input("x");
        given.end();
        return NamedFormulas.unique(op, x);
      }
      case "unsorted_segment_max" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        int count = given.integer(0);
        given.end();
        return given.evaluate(new Operation.UnsortedSegment(SegmentOp.MAX, count), data, ids);
      }
      case "unsorted_segment_mean" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        int count = given.integer(0);
        given.end();
        return given.evaluate(new Operation.UnsortedSegment(SegmentOp.MEAN, count), data, ids);
      }
      case "unsorted_segment_min" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        int count = given.integer(0);
        given.end();
        return given.evaluate(new Operation.UnsortedSegment(SegmentOp.MIN, count), data, ids);
      }
      case "unsorted_segment_prod" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        int count = given.integer(0);
        given.end();
        return given.evaluate(new Operation.UnsortedSegment(SegmentOp.PROD, count), data, ids);
      }
      case "unsorted_segment_sqrt_n" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        int count = given.integer(0);
        given.end();
        return given.evaluate(new Operation.UnsortedSegment(SegmentOp.SQRT_N, count), data, ids);
      }
      case "unsorted_segment_sum" -> {
        INDArray data = given.input("data");
        INDArray ids = given.input("ids");
        int count = given.integer(0);
        given.end();
        return given.evaluate(new Operation.UnsortedSegment(SegmentOp.SUM, count), data, ids);
      }
      case "unstack", "unpack" -> {
        INDArray x = given.input("x");
        int axis = given.integer(0);
        int count = given.integer((int) x.size(axis));
        given.end();
        return Results.all(op, new Operation.Unstack(axis, count), Arrays.asList(x), 0);
      }
      case "upsampling2d", "upsampling" -> {
        INDArray x = given.input("x");
        int scaleH = given.integer(0);
        int scaleW = given.integer(0);
        int channelsFirst = given.integer(0);
        given.end();
        return given.evaluate(new Operation.Upsampling2d(scaleH, scaleW, channelsFirst), x);
      }
      case "upsampling2d_bp", "upsampling_bp" -> {
        INDArray x = given.input("x");
        INDArray gradient = given.input("gradient");
        int channelsFirst = given.integer(0);
        given.end();
        return NamedLayers.upsamplingSlope(op, x, gradient, channelsFirst);
      }
      case "upsampling3d" -> {
        INDArray x = given.input("x");
        int scaleD = given.integer(0);
        int scaleH = given.integer(0);
        int scaleW = given.integer(0);
        int channelsFirst = given.integer(0);
        given.end();
        return given.evaluate(new Operation.Upsampling3d(scaleD, scaleH, scaleW, channelsFirst), x);
      }
      case "weighted_cross_entropy_with_logits" -> {
        INDArray labels = given.input("labels");
        INDArray logits = given.input("logits");
        INDArray weights = given.input("weights");
        given.end();
        return Nd4j.nn().softplus(logits.neg()).muli(labels).muli(weights).addi(Nd4j.nn().softplus(logits).muli(labels.rsub(1)));
      }
      case "where" -> {
        INDArray mask = given.input("mask");
        INDArray yes = given.optionalInput();
        INDArray no = given.optionalInput();
        given.end();
        return yes == null ? Nd4j.base().where(mask) : ArrayCalls.select(op, mask, yes, no != null ? no : given.input("no"));
      }
      case "where_np" -> {
        INDArray mask = given.input("mask");
        INDArray yes = given.optionalInput();
        INDArray no = given.optionalInput();
        given.end();
        return yes == null ? Nd4j.base().unstack(Nd4j.base().where(mask), 1, mask.rank()) : ArrayCalls.select(op, mask, yes, no != null ? no : given.input("no"));
      }
      case "xw_plus_b" -> {
        INDArray x = given.input("x");
        INDArray weights = given.input("weights");
        INDArray bias = given.input("bias");
        given.end();
        return Nd4j.nn().linear(x, weights, bias);
      }
      case "yiq_to_rgb" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.image().yiqToRgb(x);
      }
      case "yuv_to_rgb" -> {
        INDArray x = given.input("x");
        given.end();
        return Nd4j.image().yuvToRgb(x);
      }
      case "zero_fraction" -> {
        INDArray x = given.input("x");
        given.end();
        return ArrayCalls.reduce(op, ReduceOp.ZERO_FRACTION, x, new int[0], false);
      }
      case "zeroslike", "zeros_like", "zeros_as" -> {
        INDArray x = given.input("x");
        DataType dataType = given.type(x.dataType());
        given.end();
        return Nd4j.zeros(dataType, x.shape());
      }
      case "zeta" -> {
        INDArray x = given.input("x");
        INDArray q = given.input("q");
        given.end();
        return FormulaCalls.special(op, Special.ZETA, List.of(x, q));
      }
      default -> throw new ND4JIllegalStateException(
          op + ": there is no such op. NamedOps.names() lists them.");
    }
  }
}
