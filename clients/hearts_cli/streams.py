"""Standard streams that are closed or full."""

import errno
import os
import sys

from hearts_cli.errors import CommandError
from hearts_locales import Language, Message

_CLOSED = Message("Standard input or output is closed.")
_UNWRITABLE = Message("The output cannot be written ({cause}).")
_UNUSABLE = Message("Cannot use {path}: {cause}.")


def stand_in_for_closed_streams() -> None:
    """Or the next file or socket would get the stream's number. Input and output still fail when used."""
    if sys.stdin is None:
        sys.stdin = os.fdopen(_nothing_as(0, os.O_WRONLY))
    if sys.stdout is None:
        sys.stdout = os.fdopen(_nothing_as(1, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(_nothing_as(2, os.O_WRONLY), "w")


def drop_unwritten_output() -> None:
    """Python flushes once more on exit, and would complain of what it cannot write."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            _nothing_as(stream.fileno(), os.O_WRONLY)


def explained(error: OSError, language: Language) -> CommandError | None:
    """None unless it is about a file or a stream."""
    if error.filename:
        return CommandError(
            _UNUSABLE.say(language, path=error.filename, cause=error.strerror), "FILE_UNUSABLE"
        )
    if error.errno == errno.EBADF:
        return CommandError(_CLOSED.say(language), "STREAM_CLOSED")
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
        return CommandError(_UNWRITABLE.say(language, cause=error.strerror), "FILE_UNWRITABLE")
    return None


def _nothing_as(descriptor: int, flags: int) -> int:
    os.dup2(os.open(os.devnull, flags), descriptor)
    os.set_inheritable(descriptor, True)
    return descriptor
