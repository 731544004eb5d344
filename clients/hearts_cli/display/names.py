"""The names by which the seats and the teacher are shown."""

import unicodedata
from collections.abc import Sequence

from hearts.v1 import game_pb2
from hearts_cli.display import scores
from hearts_cli.display.text import JOINERS, plain
from hearts_locales import Language, Message

TEACHER = "Hops"
YOU = Message("You")
PROGRAM = Message("program", context="who made a move")


def names_at(game: game_pb2.GameView | game_pb2.GameSummary, language: Language) -> list[str]:
    return told_apart([occupant.display_name for occupant in game.occupants], language)


def marked(names: Sequence[str], view: game_pb2.GameView, language: Language) -> list[str]:
    """With a word beside each program at a table that people share."""
    is_shared = view.mode == game_pb2.MODE_ONLINE
    return [
        f"{name} ({PROGRAM.say(language)})" if is_shared and occupant.by_program else name
        for name, occupant in zip(names, view.occupants, strict=True)
    ]


def told_apart(by_seat: Sequence[str], language: Language) -> list[str]:
    names = [plain(name) or scores.SEAT.say(language, number=seat) for seat, name in enumerate(by_seat)]
    # Names are not unique, and nobody may pass for another, or for "You".
    taken = [_as_it_looks(name) for name in (*names, YOU.say(language))]
    return [f"{name}#{seat}" if taken.count(taken[seat]) > 1 else name for seat, name in enumerate(names)]


def _as_it_looks(name: str) -> list[str]:
    return "".join(each for each in unicodedata.normalize("NFKC", name) if each not in JOINERS).split()


def teacher_at(view: game_pb2.GameView, language: Language) -> str:
    """The first bot speaks for the rules and gives the advice, whatever the operator has named it."""
    seated = zip(names_at(view, language), view.occupants, strict=True)
    return next((name for name, occupant in seated if occupant.bot_level and not occupant.player_id), TEACHER)
