"""Giving the terminal back in order at Ctrl-Z and Ctrl-\\, and taking it again afterwards."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from types import FrameType

_SIGNALS = (signal.SIGTSTP, signal.SIGQUIT)

_changes: list[Callable[[], AbstractContextManager[object]]] = []


@contextmanager
def undone_while_suspended(undone: Callable[[], AbstractContextManager[object]]) -> Iterator[None]:
    """`undone` is entered before the process stops, and left when it goes on."""
    for number in _SIGNALS:
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _suspend)
    _changes.append(undone)
    try:
        yield
    finally:
        _changes.remove(undone)


def _suspend(number: int, _: FrameType | None) -> None:
    with ExitStack() as stack:
        for undone in reversed(_changes):
            stack.enter_context(undone())
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
        signal.signal(number, _suspend)
