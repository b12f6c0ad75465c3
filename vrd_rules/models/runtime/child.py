"""Runs a library in a child process, and passes arrays to and from it.

A message is a JSON header with any number of arrays, so nothing is ever unpickled.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import numpy as np

from vrd_rules.errors import ModelError, cause

Message = tuple[dict[str, Any], list[np.ndarray]]
_START = "import sys, runpy; sys.path[:] = {path!r}; runpy.run_module({module!r}, run_name='__main__')"


def _send(stream: IO[bytes], header: Mapping[str, Any], arrays: list[np.ndarray]) -> None:
    shapes = [(array.dtype.str, array.shape) for array in arrays]
    stream.write(json.dumps([header, shapes]).encode() + b"\n")
    for array in arrays:
        stream.write(np.ascontiguousarray(array).ravel().view(np.uint8).data)
    stream.flush()


def _receive(stream: Any) -> Message:
    line = stream.readline()
    if not line:
        raise EOFError
    header, shapes = json.loads(line)
    arrays = [np.empty(shape, dtype) for dtype, shape in shapes]
    if any(stream.readinto(array.ravel().view(np.uint8)) < array.nbytes for array in arrays):
        raise EOFError
    return header, arrays


def serve(**commands: Callable[..., Message]) -> None:
    """In the child: answer calls until the parent goes away."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not mix with the answers
    with suppress(EOFError, BrokenPipeError):
        while True:
            header, arrays = _receive(sys.stdin.buffer)
            try:
                answer = commands[header.pop("command")](*arrays, **header)
            except Exception as error:
                answer = {"error": cause(error)}, []
            _send(answers, *answer)


class Child:
    """A process that runs `module` in a scratch folder. `about` starts its error messages."""

    def __init__(self, module: str, about: str, environment: Mapping[str, str]) -> None:
        self._about, self._lock = about, threading.Lock()
        scratch = tempfile.TemporaryDirectory(prefix="vrd-rules-", ignore_cleanup_errors=True)
        self._log = Path(scratch.name, "log")
        # The parent's import path, less the current folder, whose files must not shadow a library.
        path = [*(str(Path(entry).resolve()) for entry in sys.path if entry), str(Path(__file__).parents[3])]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _START.format(path=path, module=module)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=scratch.name,
                env={**os.environ, **environment},
            )
        self.close = weakref.finalize(self, _stop, self._process, scratch)

    def call(self, command: str, *arrays: np.ndarray, **arguments: Any) -> Message:
        with self._lock:
            assert self._process.stdin
            if not self.close.alive:
                raise ModelError(f"{self._about}: its process has ended; load the model again")
            try:
                _send(self._process.stdin, {"command": command, **arguments}, list(arrays))
                header, results = _receive(self._process.stdout)
            except (EOFError, OSError) as error:
                last_words = self._log.read_text(errors="replace").strip().rpartition("\n")[2]
                raise ModelError(f"{self._about}: its process stopped: {last_words or 'killed'}") from error
            except KeyboardInterrupt:
                self.close()  # the answer to this call would be taken for the next one's
                raise
        if "error" in header:
            raise ModelError(f"{self._about}: {header['error']}")
        return header, results


def _stop(process: subprocess.Popen[bytes], scratch: tempfile.TemporaryDirectory[str]) -> None:
    process.kill()
    with suppress(OSError), process:
        pass
    scratch.cleanup()


def check_device(device: str) -> None:
    import torch

    kind, _, index = device.partition(":")
    if kind != "cpu" and getattr(torch, kind).device_count() <= int(index or 0):
        raise ModelError(f'torch finds no device "{device}" on this machine; leave out the device to use the CPU')
