"""Checks how a game is listed, found and swept against what its events give."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from google.protobuf.message import DecodeError

from hearts.v1.game_pb2 import GameSummary
from hearts_locales import Message, Text
from hearts_runtime import clock
from hearts_runtime.store.database import Connection, rows
from hearts_table.games.history import Moment
from hearts_table.store.game_append import code_of, needs_the_server_at, status
from hearts_table.views.game import summary

_DIFFERS = Message("{column} is not what its events give")

_LISTINGS = """
    SELECT stream_id::text, due_at, sweep_at <= greatest(due_at, %(soon)s), status,
        created_at, summary, label,
        ARRAY(SELECT code FROM hearts.lobbies WHERE game_id = stream_id),
        created_at < (SELECT applied_at FROM hearts.migrations WHERE name = '0003_streams')
    FROM hearts.streams LEFT JOIN hearts.games ON game_id = stream_id
    WHERE stream_id = ANY(%(ids)s::uuid[])
"""
_SEATS = """
    SELECT game_id::text, player_id::text, seat, created_at, unfinished
    FROM hearts.seats WHERE game_id = ANY(%s::uuid[])
"""
_FIELDS_OF_FORMAT_1 = (
    "mode",
    "level",
    "phase",
    "finished_deals",
    "totals",
    "outcome",
    "create_time",
    "daily",
)


class Listed(NamedTuple):
    due_at: datetime | None
    will_be_swept: bool | None
    status: bytes | None
    created_at: datetime | None
    summary: bytes | None
    label: str | None
    codes: list[str]
    began_in_format_1: bool | None
    seats: set[tuple[object, ...]]

    def against(self, now: Moment) -> Iterator[Text]:
        game, due_at, code = now.game, needs_the_server_at(now), code_of(now.game)
        people = [(person, seat) for seat, (person, _) in enumerate(game.occupants) if person]
        agrees = {
            "hearts.streams.due_at": self.due_at == due_at,
            "hearts.streams.sweep_at": self.will_be_swept or due_at is None,
            "hearts.streams.status": self.status == status(now)
            or (self.began_in_format_1 and not self.status),
            "hearts.games.created_at": self.created_at == now.created_at,
            "hearts.games.summary": self._has_summary(summary(now)),
            "hearts.games.label": self.label == (game.label or None),
            "hearts.seats": self.seats == {(*each, now.created_at, not game.ending) for each in people},
            # Format 1 let a code go when its game started.
            "hearts.lobbies": self.codes == ([code] if code else [])
            or (self.began_in_format_1 and game.deal and not self.codes),
        }
        return (_DIFFERS.filled(column=column) for column, is_right in agrees.items() if not is_right)

    def _has_summary(self, expected: GameSummary) -> bool:
        try:
            stored = GameSummary.FromString(self.summary or b"")
        except DecodeError:
            return False
        if self.began_in_format_1 and not stored.occupants:
            return all(getattr(stored, name) == getattr(expected, name) for name in _FIELDS_OF_FORMAT_1)
        return stored == expected


async def listings(connection: Connection, game_ids: list[str]) -> dict[str, Listed]:
    # A sweep puts an overdue game off for up to half a minute.
    values = {"ids": game_ids, "soon": clock.now() + timedelta(minutes=5)}
    listed = {
        game_id: Listed._make([*row, set()]) for game_id, *row in await rows(connection, _LISTINGS, values)
    }
    for game_id, *seat in await rows(connection, _SEATS, [game_ids]):
        listed[game_id].seats.add(tuple(seat))
    return listed
