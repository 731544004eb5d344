"""What may be said of a bot's failure."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")


class Fault(NamedTuple):
    """An exception's kind and place. Not its text, which could quote a hidden card into a log."""

    description: str


def answer_or_fault(answer: Callable[[Job], Answer], job: Job) -> Answer | Fault:
    try:
        return answer(job)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return Fault(f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}")
