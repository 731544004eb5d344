"""Who sits at a table, and who makes a move."""

from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Mode(StrEnum):
    BOTS = "bots"


class Occupant(NamedTuple):
    """A person, by id, or a bot."""

    player_id: str | None = None
    bot: Level | None = None


class Author(NamedTuple):
    """The bot that chose a move, or nothing for the person in the seat."""

    bot: Level | None = None
    bot_version: str = ""


PERSON = Author()
