"""The Python half: reads the frame in one file, and writes it to another with each column's mean removed.

    flatc --python --gen-onefile --gen-all -I schema schema/example/frame.fbs
    PYTHONPATH=.:schema python schema/example/centre.py request.frame reply.frame
"""

import sys
from pathlib import Path

import flatarray
import flatbuffers
import frame_generated as schema


def centre(request: bytes) -> bytearray:
    frame = schema.Frame.GetRootAs(request)
    pixels = flatarray.from_table(frame.Pixels()._tab)

    builder = flatbuffers.Builder()
    camera = builder.CreateString(frame.Camera() + b", centred")
    centred = flatarray.add(builder, pixels - pixels.mean(axis=0))
    schema.FrameStart(builder)
    schema.FrameAddCamera(builder, camera)
    schema.FrameAddPixels(builder, centred)
    builder.Finish(schema.FrameEnd(builder))
    return builder.Output()


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(centre(Path(sys.argv[1]).read_bytes()))
