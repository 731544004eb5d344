"""Lists of games, from the summaries that each append keeps up to date."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from hearts.v1.game_pb2 import GameSummary
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.fields import PageRequest, Pages
from hearts_runtime.store.database import Database
from hearts_wire.times import timestamp

_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)
_PAGES = Pages("!q16s", first=((datetime(9999, 1, 1, tzinfo=UTC) - _EPOCH) // _MICROSECOND, bytes(16)))

_LINES = "hearts.games JOIN hearts.streams ON stream_id = game_id"
_OF_A_PLAYER = f"{_LINES} JOIN hearts.seats USING (game_id, created_at) WHERE player_id = %(player_id)s AND"
_OF_ANYONE = f"{_LINES}, (VALUES (NULL::smallint)) AS nobody (seat) WHERE"
_GAMES = """
    SELECT created_at, game_id, seat, updated_at, summary
    FROM {source} (created_at, game_id) < (%(created_at)s, %(game_id)s) {conditions}
    ORDER BY created_at DESC, game_id DESC
    LIMIT %(limit)s
"""


class Page(NamedTuple):
    games: list[GameSummary]
    next_token: str


@dataclass(frozen=True)
class Listing:
    database: Database
    calendar: Calendar

    async def page(
        self,
        request: PageRequest,
        player_id: str | None,
        *,
        unfinished_only: bool = False,
        overdue_by: timedelta | None = None,
    ) -> Page:
        """Newest first."""
        (micros, last_id), size = _PAGES.asked_by(request)
        conditions = "AND unfinished" if unfinished_only else ""
        if overdue_by is not None:
            conditions += " AND sweep_at IS NOT NULL AND due_at <= %(due_at)s"
        values: Mapping[str, object] = {
            "player_id": player_id,
            "created_at": _EPOCH + micros * _MICROSECOND,
            "game_id": UUID(bytes=last_id),
            "due_at": clock.now() - (overdue_by or timedelta()),
            "limit": size + 1,
        }
        query = _GAMES.format(source=_OF_A_PLAYER if player_id else _OF_ANYONE, conditions=conditions)
        rows = await self.database.rows(query, values)
        games = [self._line(*row) for _, *row in rows[:size]]
        if len(rows) <= size:
            return Page(games, "")
        created_at, game_id, *_ = rows[size - 1]
        return Page(games, _PAGES.token(((created_at - _EPOCH) // _MICROSECOND, game_id.bytes)))

    def _line(self, game_id: UUID, seat: int | None, updated_at: datetime, summary: bytes) -> GameSummary:
        line = GameSummary(game_id=str(game_id), seat=seat, update_time=timestamp(updated_at))
        line.MergeFromString(summary)
        if line.HasField("daily"):
            day = line.daily.day
            cutoff = day.cutoff_time.ToDatetime(UTC)
            day.CopyFrom(self.calendar.message(date.fromisoformat(day.date), clock.now(), cutoff))
        return line
