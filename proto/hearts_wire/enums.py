"""An engine enum and the API's enum for the same thing, matched by name."""

from collections.abc import Iterable
from enum import Enum
from typing import Generic, TypeVar

from hearts.v1 import errors_pb2, game_pb2
from hearts_engine.events import Ending
from hearts_engine.game.maker import Maker
from hearts_engine.game.players import Level, Mode, Phrase, Style
from hearts_engine.game.seating import Admission
from hearts_engine.game.state import Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import PassDirection

Member = TypeVar("Member", bound=Enum)
Number = TypeVar("Number", bound=int)


class EnumMap(Generic[Member, Number]):
    """Looking up a value that has no match raises KeyError."""

    def __init__(self, members: type[Member], prefix: str, numbers: Iterable[tuple[str, Number]]) -> None:
        named = {prefix + member.name: member for member in members}
        self.members = {number: named[name] for name, number in numbers if name in named}
        self.numbers = {member: number for number, member in self.members.items()}


ADMISSIONS = EnumMap(Admission, "ADMISSION_", game_pb2.Admission.items())
DIRECTIONS = EnumMap(PassDirection, "PASS_DIRECTION_", game_pb2.PassDirection.items())
ENDINGS = EnumMap(Ending, "ENDING_", game_pb2.Ending.items())
LEVELS = EnumMap(Level, "LEVEL_", game_pb2.Level.items())
MAKERS = EnumMap(Maker, "MAKER_", game_pb2.Maker.items())
MODES = EnumMap(Mode, "MODE_", game_pb2.Mode.items())
PHASES = EnumMap(Phase, "PHASE_", game_pb2.Phase.items())
PHRASES = EnumMap(Phrase, "PHRASE_", game_pb2.Phrase.items())
REFUSALS = EnumMap(Refusal, "REASON_", errors_pb2.Reason.items())
STYLES = EnumMap(Style, "STYLE_", game_pb2.Style.items())


def level_number(bot: Level | None) -> game_pb2.Level.ValueType:
    return LEVELS.numbers[bot] if bot else game_pb2.LEVEL_UNSPECIFIED


def style_number(style: Style | None) -> game_pb2.Style.ValueType:
    return STYLES.numbers[style] if style else game_pb2.STYLE_UNSPECIFIED


def style_from(number: game_pb2.Style.ValueType) -> Style:
    """Hops's by default."""
    return STYLES.members[number or game_pb2.STYLE_HOPS]
