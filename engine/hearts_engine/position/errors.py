"""Why no deal could reach a position."""

from enum import Enum, auto
from typing import NamedTuple

from hearts_engine.play.cards import Suit
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat


class Fault(Enum):
    NO_SUCH_SEAT = auto()
    NO_DIRECTION = auto()
    TABLE_WITHOUT_PASSING = auto()
    BAD_TOTALS = auto()
    BAD_DEALS_PLAYED = auto()
    GAME_OVER = auto()
    WRONG_CARD_COUNT = auto()
    CARD_REPEATED = auto()
    GIVEN_NOT_DEALT = auto()
    RECEIVED_AND_DEALT = auto()
    PLAYS_BEFORE_PASS = auto()
    NO_FIRST_LEADER = auto()
    DEAL_OVER = auto()
    NOT_ON_TURN = auto()
    NOT_THE_OPENER = auto()
    NO_ARRANGEMENT = auto()
    NO_HOLDER = auto()
    IMPOSSIBLE_PLAY = auto()
    """The error's `objection` says why."""


class Conflict(Enum):
    """How a play conflicts with what is already known of the cards."""

    PLAYED_TWICE = auto()
    NOT_HELD = auto()
    HELD_BY_ANOTHER = auto()
    SHOWN_VOID = auto()
    HAS_ONLY_POINTS = auto()
    HAS_ONLY_HEARTS = auto()
    OPENS_WITHOUT_THE_TWO = auto()


class Objection(NamedTuple):
    """Why a seat cannot have played a card: a rule, or a conflict."""

    reason: Refusal | Conflict
    led: Suit | None = None
    holder: Seat | None = None
    """The seat that has the card."""
    earlier: int | None = None
    """The number of the play that showed what the seat holds."""


class ImpossiblePositionError(Exception):
    def __init__(self, fault: Fault, objection: Objection | None = None, **facts: object) -> None:
        super().__init__(fault.name)
        self.fault = fault
        self.objection = objection
        self.facts = facts
