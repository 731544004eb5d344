"""The launcher's error, and the cause that another program gives for its own."""

from hearts_locales import Message, Text, TranslatableError, Verbatim

NO_ANSWER = Message("it does not answer")


class LaunchError(TranslatableError):
    """The system cannot be run. The text tells its operator why, and holds no secret."""


def last_line(output: str) -> str:
    """A program that fails usually gives the cause on its last line."""
    return output.strip().rpartition("\n")[2].strip().rstrip(".")


def quoted_cause(line: str) -> Text:
    return Verbatim(line) if line else Message("it gave no reason")
