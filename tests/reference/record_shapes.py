"""Records NumPy's results for joining, selecting and rearranging: python record_shapes.py > shapes.txt

A line is: case; input shape; result shape; result. Element i of the input is (7 i + 3) mod 11.
"""

import numpy as np

VECTORS = [(5,), (1,), (0,)]
MATRICES = [(3, 4), (1, 4), (3, 1), (0, 4)]
CUBES = [(2, 3, 4)]
AXED = VECTORS + MATRICES + CUBES
ALL = [()] + AXED


def put(x, where, values):
    result = x.copy()
    result[where] = values
    return result


def at(ufunc, x, where, values):
    result = x.copy()
    ufunc.at(result, where, values)
    return result


def special(x):
    with np.errstate(all="ignore"):
        return np.log(x - 3.0)


CASES = {
    "concatFirst": (AXED, lambda x: np.concatenate([x, x[:1], x])),
    "concatLast": (AXED, lambda x: np.concatenate([x, x[..., ::-1]], -1)),
    "concatScalars": ([()], lambda x: np.array([x, x])),
    "vstack": (MATRICES + [(), (5,)], lambda x: np.vstack([x, x])),
    "hstack": (ALL, lambda x: np.hstack([x, x])),
    "stackLast": (ALL, lambda x: np.stack([x, np.flip(x)], -1)),
    "pile": (ALL, lambda x: np.stack([x, x, x])),
    "toFlattened": (ALL, lambda x: np.concatenate([x.ravel("F"), x.ravel()])),
    "appendBias": (VECTORS, lambda x: np.append(x, 1)[:, None]),
    "createFromList": (MATRICES, lambda x: np.stack([x, x])),
    "tile": (ALL, lambda x: np.tile(x, (2, 1))),
    "tileLast": (ALL, lambda x: np.tile(x, 2)),
    "tileNone": (MATRICES, lambda x: np.tile(x, (0, 2))),
    "repeatWhole": (ALL, lambda x: np.stack([x.ravel() if x.shape == (3, 1) else x] * 2)),
    "sortRows": (MATRICES, lambda x: x[np.argsort(x[:, -1], kind="stable")]),
    "sortColumns": (MATRICES[:3], lambda x: x[:, np.argsort(-x[0], kind="stable")]),
    "repeat": (AXED, lambda x: np.repeat(x, 2, -1)),
    "repeatEach": (CUBES, lambda x: np.repeat(x, [2, 0, 1], 1)),
    "padConstant": (ALL, lambda x: np.pad(x, (1, 0), constant_values=5) if x.ndim else x),
    "padReflect": ([(3, 4)], lambda x: np.pad(x, [(2, 1), (0, 3)], "reflect")),
    "padSymmetric": ([(3, 4)], lambda x: np.pad(x, [(3, 1), (2, 4)], "symmetric")),
    "append": (MATRICES, lambda x: np.pad(x, [(0, 0), (0, 2)], constant_values=9)),
    "prepend": (MATRICES, lambda x: np.pad(x, [(1, 0), (0, 0)], constant_values=9)),
    "diag": (VECTORS + [(3, 4), (4, 2)], lambda x: np.diag(x)),
    "triu": (MATRICES + CUBES, lambda x: np.triu(x, 1)),
    "triuBelow": (MATRICES, lambda x: np.triu(x, -1)),
    "meshgrid": (VECTORS, lambda x: np.stack(np.meshgrid(x, np.tile(x, 2)))),
    "expandDims": (AXED, lambda x: np.expand_dims(x, -2)),
    "baseExpandDims": (ALL, lambda x: x[..., None]),
    "stripOnes": (ALL, lambda x: np.squeeze(x)),
    "squeeze": ([(1, 4)], lambda x: x[0]),
    "rollAxis": (CUBES, lambda x: np.rollaxis(x, 0, 2)),
    "rollAxisToFront": (AXED, lambda x: np.rollaxis(x, -1)),
    "dimShuffle": ([(2, 1, 3)], lambda x: x[:, 0].T[:, None]),
    "broadcastInto": (MATRICES, lambda x: np.stack([x, x])),
    "split": (CUBES, lambda x: np.stack(np.split(x, 2, -1))),
    "splitSizes": (CUBES, lambda x: x[..., 1:3]),
    "unstack": (CUBES, lambda x: np.swapaxes(x, 0, 1)),
    "tear": (CUBES, lambda x: np.swapaxes(x, 0, 1)),
    "slice": (CUBES, lambda x: x[1:, 1:, 1:3]),
    "stridedSlice": (MATRICES + CUBES, lambda x: x[-1:-9:-2, 1:9:2]),
    "stridedSliceMasks": (CUBES, lambda x: x[-1, None, ..., ::-1]),
    "getRows": ([(3, 4)] + [(3, 0), (3, 1)], lambda x: x[[2, 0, -1]]),
    "getColumns": ([(3, 4)] + [(0, 4), (5,)], lambda x: x[..., [3, 0, 3]]),
    "pullRows": ([(3, 4)], lambda x: x[:, [1, 0]]),
    "pullNoRows": (MATRICES, lambda x: x[:0]),
    "gather": (CUBES, lambda x: np.take(x, [[2, 0], [1, 1]], 1)),
    "gatherFirst": (CUBES, lambda x: x[1]),
    "gatherNd": (CUBES, lambda x: x[[1, 0], [2, 1]]),
    "listed": (CUBES, lambda x: x[np.ix_([1, 0, 1], [1, 2], [3, 0])]),
    "listedAfterPoint": (CUBES, lambda x: x[1, None][:, [2, 0]]),
    "coordinates": ([(3, 4)], lambda x: x[[2, 0, 1], [1, 3, 3]]),
    "mask": (ALL, lambda x: x[x != 0]),
    "maskRows": ([(3, 4)], lambda x: x[[True, False, True]]),
    "getWhere": (ALL, lambda x: x[x > 4]),
    "putWhere": (ALL, lambda x: np.where(x <= np.flip(x), 1, x)),
    "putWhereWithMask": (ALL, lambda x: np.where(x > 4, 0, x)),
    "where": (ALL, lambda x: np.where(x > 4, x, np.flip(x))),
    "accumulate": (ALL, lambda x: x + np.flip(x) + x),
    "scatterAdd": ([(3, 4)], lambda x: at(np.add, x, [2, 0, 2], x)),
    "scatterMultiply": ([(3, 4)], lambda x: at(np.multiply, x, [2, 0, 2], [1, 2, 3, 0])),
    "scatterMax": ([(3, 4)], lambda x: at(np.maximum, x, [2, 0, 2], x)),
    "scatterMin": ([(3, 4)], lambda x: at(np.minimum, x, [2, 0, 2], x)),
    "scatterSubtract": ([(3, 4)], lambda x: at(np.subtract, x, [1], x[1] > 0)),
    "scatterDivide": ([(3, 4)], lambda x: at(np.floor_divide, x * 4, [1, 1], 2)),
    "segmentSum": ([(3, 4)], lambda x: np.stack([x[:2].sum(0), np.full(4, 0), x[2]])),
    "segmentProd": ([(3, 4)], lambda x: np.stack([x[:2].prod(0), np.full(4, 1), x[2]])),
    "segmentMax": ([(3, 4)], lambda x: np.stack([x[:2].max(0), np.full(4, 0), x[2]])),
    "segmentMin": ([(3, 4)], lambda x: np.stack([x[:2].min(0), np.full(4, 0), x[2]])),
    "unsortedSegmentSum": ([(3, 4)], lambda x: np.stack([x[1], 0 * x[0], x[0] + x[2], 0 * x[0]])),
    "segmentMean": ([(3, 4)], lambda x: np.stack([x[:2].mean(0), x[2]])),
    "segmentSqrtN": ([(4, 2)], lambda x: np.stack([0 * x[0], x.sum(0) / 2])),
    "oneHot": (VECTORS + [(), (2, 1, 3)], lambda x: x[..., None] == np.arange(8)),
    "oneHotFirst": (VECTORS, lambda x: np.where(np.arange(4)[:, None] == x, 5, 1)),
    "sequenceMask": (VECTORS, lambda x: np.arange(6) < x[..., None]),
    "nonzero": (AXED, lambda x: np.argwhere(x)),
    "whereIndices": (MATRICES, lambda x: np.stack(np.nonzero(x))),
    "condGreaterOrEqual": (ALL, lambda x: x >= 7),
    "count": (AXED, lambda x: (x != 3).sum(0)),
    "firstIndex": (CUBES, lambda x: np.where((x > 7).any(1), (x > 7).argmax(1), -1)),
    "lastIndex": (ALL, lambda x: max(np.flatnonzero(x < 3), default=-1)),
    "reverse": (ALL, lambda x: np.flip(x)),
    "rot90": ([(3, 3)], lambda x: np.rot90(x)),
    "putRow": ([(3, 4)], lambda x: put(x, 1, x[2, ::-1])),
    "putColumn": ([(3, 3)], lambda x: put(x, np.s_[:, 2], x[0])),
    "putSlice": (CUBES, lambda x: put(x, 0, x[1])),
    "putiRowVector": ([(3, 3)], lambda x: put(x, ..., x[:, 1])),
    "putiColumnVector": ([(3, 3)], lambda x: put(x, ..., x[1, :, None])),
    "putInterval": (CUBES, lambda x: put(x, np.s_[:, 1:], x[:, :2])),
    "putListed": (CUBES, lambda x: put(x, np.ix_([1, 0], [0, 1, 2], [3, 0]), x[..., :2])),
    "putListedNumber": (CUBES, lambda x: put(x, np.s_[:, [2, 0]], 1)),
    "putMasked": (ALL, lambda x: put(x, x == 0, 1)),
    "scatterAssign": (CUBES, lambda x: put(x, np.s_[..., [3, 1]], x[..., :2])),
    "copyFrom": (ALL, lambda x: np.flip(x)),
    "scatterUpdate": ([(3, 4)], lambda x: at(np.add, x, (slice(None), [3, 3]), x[:, :2])),
    "replaceWhere": (ALL, lambda x: np.where(x > 4, np.flip(x), x)),
    "assignIf": (ALL, lambda x: np.where(np.flip(x) > 4, np.flip(x), x)),
    "swapAxes": (AXED, lambda x: np.swapaxes(x, 0, -1)),
    "transposei": (ALL, lambda x: x.T),
    "permutei": (CUBES, lambda x: x.transpose(2, 0, 1)),
    "basePermute": (ALL, lambda x: x.T),
    "ravelF": (ALL, lambda x: x.ravel("F")),
    "linearView": (ALL, lambda x: x.ravel("F")),
    "tensorAlong": (CUBES, lambda x: x[:, 2]),
    "vectorAlong": (CUBES, lambda x: x[1, :, 3]),
    "sliceVectors": ([(3, 4), (5,)] + CUBES, lambda x: x.reshape(-1, x.shape[-1])),
    "identity": (ALL, lambda x: x),
    "onesLike": (ALL, lambda x: np.ones_like(x)),
    "zerosLike": (ALL, lambda x: np.zeros_like(x)),
    "diagPart": ([(3, 3)], lambda x: np.diag(x)),
    "copy": (ALL, lambda x: np.flip(x)),
    "assignFlat": (MATRICES + CUBES, lambda x: x.T.reshape(x.shape)),
    "chooseFrom": (ALL, lambda x: x[x > np.flip(x)]),
    "scalarMax": (ALL, lambda x: np.maximum(x, 4)),
    "scalarMin": (ALL, lambda x: np.minimum(x, 4)),
    "unsortedSegmentMax": ([(3, 4)], lambda x: np.stack([x[1], x[::2].max(0)])),
    "unsortedSegmentMin": ([(3, 4)], lambda x: np.stack([x[1], x[::2].min(0)])),
    "unsortedSegmentProd": ([(3, 4)], lambda x: np.stack([x[1], x[::2].prod(0), np.ones(4)])),
    "unsortedSegmentMean": ([(3, 4)], lambda x: np.stack([x[1], x[::2].mean(0), np.zeros(4)])),
    "baseNorm1": (AXED, lambda x: x.sum(0)),
    "baseNorm2": ([(1, 4), (1,)], lambda x: np.linalg.norm(x, axis=0)),
    "baseNormmax": (MATRICES[:3], lambda x: x.max(0)),
    "baseSquaredNorm": (AXED, lambda x: (x * x).sum(0, keepdims=True)),
    "baseDeviation": ([(1, 4)] + CUBES, lambda x: x.std(0)),
    "baseProd": ([(1, 4), (0, 4)] + CUBES, lambda x: x.prod(0)),
    "baseArgmin": (MATRICES[:3] + CUBES, lambda x: x.argmin(-1, keepdims=True)),
    "baseAll": (AXED, lambda x: x.all(0)),
    "baseComparisons": (ALL, lambda x: np.stack([x >= 3, x < 3, x <= np.flip(x)])),
    "sizeAt": (AXED, lambda x: x.shape[-1]),
    "match": (ALL, lambda x: x > np.flip(x)),
    "scan": (ALL, lambda x: (x > 4).sum()),
    "allPass": (CUBES, lambda x: (x > 0).all((0, 1))),
    "anyPass": ([(3, 4)], lambda x: (x > 8).any(1)),
    "convertToDoubles": (ALL, lambda x: x),
    "condEqual": (ALL, lambda x: x == 3),
    "condNotEqual": (ALL, lambda x: x != 3),
    "condGreater": (ALL, lambda x: x > 3),
    "condLess": (ALL, lambda x: x < 3),
    "condLessOrEqual": (ALL, lambda x: x <= 3),
    "condNan": (ALL, lambda x: np.isnan(special(x))),
    "condInfinite": (ALL, lambda x: np.isinf(special(x))),
    "condFinite": (ALL, lambda x: np.isfinite(special(x))),
    "condNotFinite": (ALL, lambda x: ~np.isfinite(special(x))),
    "clearNans": (ALL, lambda x: np.nan_to_num(special(x), neginf=-1) == 0),
    "scatterReverseSubtract": ([(3, 4)], lambda x: put(x, 1, 10 - x[1])),
    "scatterReverseDivide": ([(3, 1)], lambda x: put(x, 1, 20 // x[1])),
    "applyWhere": (ALL, lambda x: np.where(x > 4, 1, x)),
    "cumprodi": ([(1, 4), (0, 4)] + CUBES, lambda x: x.cumprod(0)),
    "cumsumi": (AXED, lambda x: x.cumsum(-1)),
    "condi": (ALL, lambda x: x > 4),
}

for name, (shapes, case) in CASES.items():
    for shape in shapes:
        x = np.array((np.arange(np.prod(shape, dtype=int)) * 7 + 3) % 11).reshape(shape)
        result = np.asarray(case(x), dtype=float)
        print(name, *(" ".join(f"{v:g}" for v in part) for part in (shape, result.shape, result.ravel())), sep=";")
