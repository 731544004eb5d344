"""Lists of games, from the summaries that each append keeps up to date."""

from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from psycopg.rows import TupleRow

from hearts.v1.game_pb2 import MODE_PAR, GameSummary
from hearts.v1.table_service_pb2 import ListGamesRequest
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.fields import PageRequest, TimePages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.codec import UnreadableEventError
from hearts_runtime.store.database import Database
from hearts_table.accounts.players import Players
from hearts_table.bots.styles import styles_of
from hearts_table.games.registry import Games
from hearts_table.store.game_append import status
from hearts_table.views.game import summary
from hearts_wire.enums import style_number
from hearts_wire.times import set_time

_PAGES = TimePages()

_LINES = "hearts.games JOIN hearts.streams ON stream_id = game_id"
# Joined on the time too, the planner would expect few rows, and so sort all of a player's games for one page.
_OF_A_PLAYER = """
    hearts.seats JOIN (SELECT game_id, summary, label FROM hearts.games) AS games USING (game_id)
    JOIN hearts.streams ON stream_id = game_id
"""
_GAMES = """
    SELECT created_at, game_id::text, updated_at, summary, status,
        EXISTS (SELECT FROM hearts.voids WHERE voids.game_id = games.game_id OFFSET 0)
    FROM {source} WHERE {conditions}
    ORDER BY created_at DESC, games.game_id DESC
    LIMIT %(limit)s
"""
_RENEW = """
    WITH head AS (
        UPDATE hearts.streams SET status = %(status)s WHERE stream_id = %(id)s AND version = %(version)s
        RETURNING stream_id
    )
    UPDATE hearts.games SET summary = %(summary)s WHERE game_id IN (TABLE head) RETURNING true
"""


class Page(NamedTuple):
    games: list[GameSummary]
    next_token: str


@dataclass(frozen=True)
class Listing:
    database: Database
    calendar: Calendar
    games: Games
    players: Players

    async def page(
        self,
        request: PageRequest,
        *player_ids: str,
        unfinished_only: bool = False,
        overdue_by: timedelta | None = None,
        label: str = "",
    ) -> Page:
        """Newest first. The games of these players, if any are named."""
        before, last_id, size = _PAGES.asked_by(request)
        conditions = {
            "(created_at, game_id) < (%(created_at)s, %(game_id)s)": True,
            "player_id = %(player_id)s": len(player_ids) == 1,  # which the index gives in order
            "player_id = ANY(%(player_ids)s::uuid[])": len(player_ids) > 1,
            "unfinished" if player_ids else "NOT ended": unfinished_only,
            "sweep_at IS NOT NULL AND due_at <= %(due_at)s": overdue_by is not None,
            "label = %(label)s": label,
        }
        values: Mapping[str, object] = {
            "player_id": next(iter(player_ids), None),
            "player_ids": list(player_ids),
            "created_at": before,
            "game_id": last_id,
            "due_at": clock.now() - (overdue_by or timedelta()),
            "label": label,
            "limit": size + 1,
        }
        query = _GAMES.format(
            source=_OF_A_PLAYER if player_ids else _LINES,
            conditions=" AND ".join(condition for condition, applies in conditions.items() if applies),
        )
        rows = await self.database.rows(query, values)
        games = await self._lines(rows[:size], player_ids)
        if len(rows) <= size:
            return Page(games, "")
        created_at, game_id, *_ = rows[size - 1]
        return Page(games, _PAGES.token(created_at, game_id))

    async def all(self, player_id: str, *, unfinished_only: bool = False) -> AsyncIterator[GameSummary]:
        request = ListGamesRequest(page_size=100)
        while True:
            games, request.page_token = await self.page(request, player_id, unfinished_only=unfinished_only)
            for game in games:
                yield game
            if not request.page_token:
                return

    async def with_ids(self, game_ids: Collection[str], *player_ids: str) -> dict[str, GameSummary]:
        query = _GAMES.format(source=_LINES, conditions="game_id = ANY(%(ids)s::uuid[])")
        rows = await self.database.rows(query, {"ids": list(game_ids), "limit": len(game_ids)})
        return {line.game_id: line for line in await self._lines(rows, player_ids)}

    async def _lines(self, rows: list[TupleRow], player_ids: Collection[str]) -> list[GameSummary]:
        lines = [await self._line(*row) for _, *row in rows]
        names = await self.players.names_of(each.player_id for line in lines for each in line.occupants)
        for line in lines:
            people, is_par = [each.player_id for each in line.occupants], line.mode == MODE_PAR
            styles = styles_of(((each.player_id, each.bot_level) for each in line.occupants), is_par=is_par)
            for seat, name in enumerate(names.of_seats(people, styles, is_par=is_par) if people else ()):
                line.occupants[seat].display_name = name
                line.occupants[seat].bot_style = style_number(styles[seat])
                if line.occupants[seat].player_id in player_ids:
                    line.seat = seat
        return lines

    async def _line(
        self, game_id: str, updated_at: datetime, stored: bytes, turn: bytes | None, voided: bool
    ) -> GameSummary:
        line = GameSummary.FromString(stored)
        if not line.occupants:
            with suppress(UnreadableEventError, RefusedError):
                line, turn = await self._renewed(game_id)
        line.game_id, line.voided = game_id, voided
        line.turn.MergeFromString(turn or b"")
        set_time(line.update_time, updated_at)
        if line.HasField("daily"):
            day = line.daily.day
            cutoff = day.cutoff_time.ToDatetime(UTC)
            day.CopyFrom(self.calendar.message(date.fromisoformat(day.date), clock.now(), cutoff))
        return line

    async def _renewed(self, game_id: str) -> tuple[GameSummary, bytes]:
        """Format 1 stored neither the seats nor the turn. They are filled in when a game is first listed."""
        now = await self.games.latest(game_id)
        line, turn = summary(now), status(now)
        values = {"id": game_id, "version": now.version, "summary": line.SerializeToString(), "status": turn}
        await self.database.rows(_RENEW, values)
        return line, turn
