"""Functions of complex arrays."""

import numpy as np
from record import Recorder


def record(r: Recorder) -> None:
    for shape in [(2, 3), (), (0, 2)]:
        for name in ["conj", "conjugate", "iscomplexobj"]:
            r.case(name, r.array(shape, np.complex64))
    r.case("iscomplexobj", r.array((2,)))
