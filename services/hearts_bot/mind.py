"""The child process in which Hard thinks. `thinker.py` is the other end of its pipes."""

import os
import pickle
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from hearts_ai import bots
from hearts_engine.game.players import Level

HEADER_BYTES = 4


class Fault(NamedTuple):
    """An exception's kind and place. Not its text, which could quote a hidden card into a log."""

    description: str


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(HEADER_BYTES) + data


def main() -> None:
    """Says None when it is ready, then answers each `(function, job)` with the result or a Fault."""
    questions: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[questions], daemon=True).start()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library's stray print must not land among the answers
    bots.warm_up(Level.HARD)
    answer: object = None
    with suppress(BrokenPipeError):  # the worker has gone
        while True:
            answers.write(framed(answer))
            answers.flush()
            answer = _answer(questions.get())
    os._exit(0)


def _listen(questions: SimpleQueue[bytes]) -> None:
    """In a thread, so that the process ends with its worker even in the middle of a thought."""
    with os.fdopen(os.dup(0), "rb") as pipe:
        while header := pipe.read(HEADER_BYTES):
            questions.put(pipe.read(int.from_bytes(header)))
    os._exit(0)


def _answer(question: bytes) -> object:
    think, job = pickle.loads(question)
    try:
        return think(job)
    except Exception as error:
        return fault_in(error)


def fault_in(error: Exception) -> Fault:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return Fault(f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}")
