"""ONNX Runtime on the CPU. It has no rows of its own: a topic's module asks for a session."""

from os import PathLike
from typing import Any

import onnxruntime

_threads = 1


def describe() -> str:
    return f"ONNX Runtime {onnxruntime.__version__} on the CPU, with all graph optimisations"


def set_threads(threads: int) -> None:
    global _threads
    _threads = threads


class Session:
    """An InferenceSession that is opened again when the number of threads changes, which it cannot follow itself."""

    def __init__(self, model: str | bytes) -> None:
        self._model = model
        self._open()

    def _open(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads = _threads
        self._session = onnxruntime.InferenceSession(self._model, options, providers=["CPUExecutionProvider"])

    def follow_threads(self) -> bool:
        """Returns whether it had to be opened again."""
        changed = self._threads != _threads
        if changed:
            self._open()
        return changed

    def run(self, *arguments: Any) -> list[Any]:
        self.follow_threads()
        return self._session.run(*arguments)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._session, name)


def session(model: str | bytes | PathLike) -> Session:
    """Opens a model from its path or its bytes."""
    return Session(model if isinstance(model, bytes) else str(model))
