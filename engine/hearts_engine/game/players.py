"""Who sits at a table, who makes a move, and what they can say."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Style(StrEnum):
    """A bot's habits, which leave its strength as it is."""

    HOPS = "hops"
    PIP = "pip"
    SHELLY = "shelly"


class Mode(StrEnum):
    BOTS = "bots"
    ONLINE = "online"
    DAILY = "daily"
    PAR = "par"
    TOURNAMENT = "tournament"


class Occupant(NamedTuple):
    """A person, by id; a bot; both, while the bot keeps the person's seat; or neither, if it is free."""

    player_id: str | None = None
    bot: Level | None = None


class Author(NamedTuple):
    """The bot that chose a move, or nothing for the person in the seat."""

    bot: Level | None = None
    bot_version: str = ""
    timed_out: bool = False
    """Whether the bot moved because the person's time had run out."""


PERSON = Author()


class Phrase(Enum):
    """All that players can say to each other, in the order in which it is offered."""

    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    THANKS = auto()
    OOPS = auto()
    ONE_MOMENT = auto()
    GOOD_GAME = auto()
    THUMBS_UP = auto()
    LAUGH = auto()
    SURPRISE = auto()
    TEAR = auto()
