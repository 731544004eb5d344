"""What a check finds."""

from typing import NamedTuple


class Fault(NamedTuple):
    """Names no card, since its game may be under way."""

    subject: str
    """A game, as "game ID", or a table."""
    message: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.message}"
