"""What is wrong with a record, and where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from hearts_engine.play.refusal import Refusal


class Fault(Enum):
    """Finer than an error's code, which several faults share."""

    EMPTY_FILE = auto()
    NO_RECORDS = auto()
    NOT_JSON = auto()
    JSON_TOO_LARGE = auto()
    NOT_AN_OBJECT = auto()
    UNKNOWN_FORMAT = auto()
    BAD_DEALS = auto()
    BAD_RULES = auto()
    UNKNOWN_RULE = auto()
    BAD_NUMBER = auto()
    BAD_SWITCH = auto()
    BAD_CHOICE = auto()
    BAD_START = auto()
    BAD_TOTALS = auto()
    BAD_DEALS_PLAYED = auto()
    STARTS_AFTER_THE_END = auto()
    BAD_DEAL = auto()
    BAD_DIRECTION = auto()
    NOT_BY_SEAT = auto()
    BAD_PLAYS = auto()
    BAD_SHUFFLE = auto()
    WRONG_SEED_HASH = auto()
    NOT_A_CARD = auto()
    WRONG_HAND_SIZE = auto()
    DEALT_TWICE = auto()
    TOO_MANY_PLAYS = auto()

    # The rules refuse a step of the game. The error's `refusal` says why.
    DEAL_REFUSED = auto()
    PASS_REFUSED = auto()
    PLAY_BEFORE_PASS = auto()
    PLAY_REFUSED = auto()
    MOON_REFUSED = auto()
    NO_MOON_CHOICE = auto()


_CODES = {
    Fault.NOT_JSON: "INVALID_JSON",
    Fault.JSON_TOO_LARGE: "INVALID_JSON",
    Fault.UNKNOWN_FORMAT: "UNKNOWN_FORMAT",
    Fault.BAD_RULES: "INVALID_RULES",
    Fault.UNKNOWN_RULE: "INVALID_RULES",
    Fault.BAD_NUMBER: "INVALID_RULES",
    Fault.BAD_SWITCH: "INVALID_RULES",
    Fault.BAD_CHOICE: "INVALID_RULES",
    Fault.WRONG_SEED_HASH: Refusal.WRONG_SHUFFLE.name,
    Fault.NOT_A_CARD: "INVALID_CARD",
    Fault.WRONG_HAND_SIZE: "INVALID_HANDS",
    Fault.DEALT_TWICE: "INVALID_HANDS",
    Fault.TOO_MANY_PLAYS: "TOO_MANY_PLAYS",
}


@dataclass
class RecordError(Exception):
    """Lines, deals and plays are counted from 1, and are None where the fault is in none."""

    fault: Fault
    facts: Mapping[str, object] = field(default_factory=dict)
    refusal: Refusal | None = None
    deal: int | None = None
    play: int | None = None
    line: int | None = None

    @property
    def code(self) -> str:
        """What the API and the command's JSON call it."""
        return _CODES.get(self.fault, "INVALID_RECORD") if self.refusal is None else self.refusal.name

    def __str__(self) -> str:
        return self.code
