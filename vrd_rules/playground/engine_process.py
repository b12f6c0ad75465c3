"""The process that answers the page's questions. The server can stop it, and it takes none of the server's time."""

import gc
import json
import os
import signal
import zlib

import numpy as np

from vrd_rules.errors import VrdError, cause, log
from vrd_rules.models.runtime.child import Message, serve
from vrd_rules.playground.answers import figure, relate
from vrd_rules.playground.live_rules import live_rules
from vrd_rules.playground.scoreboard import scoreboard
from vrd_rules.rules.presets import preset_paths

_ANSWERS = {"relate": relate, "scores": scoreboard, "figure": figure}


def _prepare(yields: bool) -> Message:
    """The quick lane compiles the presets before anybody waits for one."""
    for name, path in () if yields else preset_paths().items():
        live_rules(path.read_text(encoding="utf-8"))
        live_rules(f"extends: {name}")
    if yields and hasattr(os, "nice"):
        os.nice(10)
    gc.freeze()  # or a collection would go through all of that during somebody's key press
    return {}, []


def _answer(body: np.ndarray, topic: str) -> Message:
    try:
        answer = _ANSWERS[topic](json.loads(body.tobytes()))
        # As ASCII, because a half-typed emoji is no valid UTF-8.
        status, content = 200, answer if isinstance(answer, bytes) else json.dumps(answer).encode()
    except VrdError as error:
        status, content = 400, str(error).encode(errors="replace")
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error) as error:
        status, content = 400, f"the request cannot be read: {cause(error)}".encode(errors="replace")
    return {"status": status}, [np.frombuffer(content, np.uint8)]


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server stops us
    gc.set_threshold(20_000)
    log.disabled = True  # the page shows the notices
    serve(prepare=_prepare, answer=_answer)
