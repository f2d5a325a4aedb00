"""Records float8.safetensors: every byte of each 8-bit float, beside its value as ml_dtypes gives it."""

import json
from pathlib import Path

import ml_dtypes
import numpy as np

KINDS = {
    "F8_E4M3": ml_dtypes.float8_e4m3fn,
    "F8_E5M2": ml_dtypes.float8_e5m2,
    "F8_E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "F8_E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "F8_E8M0": ml_dtypes.float8_e8m0fnu,
}

index, data = {}, b""
for kind, dtype in KINDS.items():
    narrow = np.arange(256, dtype="u1").view(dtype)
    for name, stored_as, array in ((kind, kind, narrow), (f"{kind} values", "F32", narrow.astype("<f4"))):
        index[name] = {"dtype": stored_as, "shape": [16, 16], "data_offsets": [len(data), len(data) + array.nbytes]}
        data += array.tobytes()
text = json.dumps(index).encode()
Path(__file__).with_name("float8.safetensors").write_bytes(len(text).to_bytes(8, "little") + text + data)
