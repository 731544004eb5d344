"""What an export says besides its cards: who sat where, and which moves were made for them.

No rule depends on these keys, so whatever is malformed in them is passed over.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearts_engine.play.seats import SEATS, Seat

PASS, MOON_CHOICE = 0, 53
MOVERS = ("clock", "stand-in", "program")


class Sitter(NamedTuple):
    player_id: str
    """Empty for a bot."""
    name: str


class MovedFor(NamedTuple):
    deal: int
    seat: Seat
    play: int
    """From 1 to 52, PASS or MOON_CHOICE."""
    by: str


class Notes(NamedTuple):
    game_id: str = ""
    label: str = ""
    voided: bool = False
    seats: Sequence[Sitter] = ()
    moved_for: Sequence[MovedFor] = ()

    @staticmethod
    def in_record(record: object) -> Notes:
        game = _value(record, "game")
        return Notes(
            _text(game, "id"),
            _text(game, "label"),
            _value(game, "voided") is True,
            _sitters(_list(game, "seats")),
            tuple(_moved_for(_list(record, "deals"))),
        )


def _sitters(seats: list[object]) -> tuple[Sitter, ...]:
    if len(seats) != len(SEATS) or not all(isinstance(seat, dict) for seat in seats):
        return ()
    return tuple(Sitter(_text(seat, "player_id"), _text(seat, "name")) for seat in seats)


def _moved_for(deals: list[object]) -> Iterator[MovedFor]:
    for number, deal in enumerate(deals, 1):
        for move in _list(deal, "moved_for"):
            seat, play, by = _value(move, "seat"), _value(move, "play"), _text(move, "by")
            if type(seat) is int and type(play) is int and by in MOVERS:
                yield MovedFor(number, seat, MOON_CHOICE if _text(move, "moon_choice") else play, by)


def _value(holder: object, key: str) -> object:
    return holder.get(key) if isinstance(holder, dict) else None


def _text(holder: object, key: str) -> str:
    return value if isinstance(value := _value(holder, key), str) else ""


def _list(holder: object, key: str) -> list[object]:
    return value if isinstance(value := _value(holder, key), list) else []
