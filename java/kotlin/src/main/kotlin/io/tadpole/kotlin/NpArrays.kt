package io.tadpole.kotlin

import io.tadpole.DataType
import io.tadpole.INDArray
import io.tadpole.numpy.Keywords
import io.tadpole.numpy.Np

/** Returns a new array of [data], as [Np.array] does. */
public fun np.array(
    data: Any,
    dtype: DataType? = null,
): INDArray = Np.array(data, Keywords.NONE.with("dtype", dtype))

/** Returns [data] itself if it is an array of [dtype], and else a new one, as [Np.asarray] does. */
public fun np.asarray(
    data: Any,
    dtype: DataType? = null,
): INDArray = Np.asarray(data, Keywords.NONE.with("dtype", dtype))
