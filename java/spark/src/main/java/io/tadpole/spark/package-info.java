/**
 * Arrays in Apache Spark. {@link io.tadpole.spark.RowBlockMatrix} is a tall matrix spread over a
 * cluster, {@link io.tadpole.spark.MLlibArrays} converts local values, and {@link
 * io.tadpole.spark.TadpoleRegistrator} is for Kryo.
 */
@NullMarked
package io.tadpole.spark;

import org.jspecify.annotations.NullMarked;
