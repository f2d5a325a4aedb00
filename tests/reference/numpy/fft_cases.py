"""Fourier transforms."""

import numpy as np
from record import SOME_TYPES, Recorder

ONE_AXIS = ["fft", "ifft", "rfft", "irfft", "hfft", "ihfft"]
SEVERAL = [name + suffix for name in ONE_AXIS[:4] for suffix in "2n"]
CLOSE = {"tolerance": 32, "scaled": True}


def record(r: Recorder) -> None:
    for name in ONE_AXIS + SEVERAL:
        kinds = [np.float64] if name.startswith(("rfft", "ihfft")) else [np.float64, np.complex128]
        for dtype in [*SOME_TYPES, *([np.complex64] if len(kinds) > 1 else [])]:
            r.case("fft." + name, r.array((2, 4), dtype), **CLOSE)
        for dtype in kinds:
            a = r.array((3, 2, 4), dtype)
            for norm in ["backward", "ortho", "forward", "both"]:
                r.case("fft." + name, a[0], norm=norm, **CLOSE)
            for shape in [(0, 2, 4), (2, 0), (1, 1)]:
                r.case("fft." + name, r.array(shape, dtype), **CLOSE)
            if name in ONE_AXIS:
                for n in [1, 2, 3, 4, 5, 6, 8, 10, 17, 24]:
                    r.case("fft." + name, r.array((n,), dtype), **CLOSE)
                for n, axis in [(2, 0), (5, -2), (7, -1), (1, 1), (0, 0), (-1, 0), (4, 3)]:
                    r.case("fft." + name, a, n, axis, **CLOSE)
                r.case("fft." + name, a, axis=0, **CLOSE)
                # Here NumPy's irfft and hfft return memory that they never wrote.
                zeros = (lambda a, n: np.zeros((2, n))) if name in ["irfft", "hfft"] else None
                r.case("fft." + name, r.array((2, 0), dtype), n=2, function=zeros, **CLOSE)
                r.case("fft." + name, r.array((), dtype))
                continue
            r.case("fft." + name, a, **CLOSE)
            for axes in [(0, 2), (2, 0), (-2, 0), (1,), (0, 1, 2), (0, 3)]:
                r.case("fft." + name, a, axes=axes, **CLOSE)
            for lengths in [(3, 5), (1, 2), (-1, 3), (2, 0), (2,)]:
                r.case("fft." + name, a, lengths, (1, -1), **CLOSE)
            r.case("fft." + name, a, s=(3, 3), **CLOSE)
        if name in ["fft2", "fftn"]:
            r.case("fft." + name, r.array((2, 3)), axes=(1, 1), **CLOSE)
    r.case("fft.fft", r.array((4,), np.float16), **CLOSE)
    r.case("fft.irfft", np.array([[np.nan, 1, 2], [1, 2, 3]], complex), **CLOSE)
    for name in ["fft.fftfreq", "fft.rfftfreq"]:
        for n in [0, 1, 2, 5, 8]:
            r.case(name, n)
            r.case(name, n, d=0.3)
        r.case(name, 4, 0.0)
    for name in ["fft.fftshift", "fft.ifftshift"]:
        for dtype in [*SOME_TYPES, np.complex64]:
            r.case(name, r.array((3, 4), dtype, nan=0.2))
        for axes in [0, -1, (0, 2), (0, 0), 3]:
            r.case(name, r.array((3, 1, 5), np.complex128), axes)
        r.case(name, r.array((3, 5)), axes=1)
        r.case(name, r.array((0, 3)))
        r.case(name, r.array((1,)))
