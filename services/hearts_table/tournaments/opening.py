"""Opening a tournament: a day's or a week's when it is first wanted, and a private one when a player asks."""

import secrets
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
from typing import NamedTuple

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.game.players import Level
from hearts_engine.game.setup import TournamentKind, public_tournament_id
from hearts_engine.game.state import UNTIMED
from hearts_engine.play.rules import Rules
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_runtime.leagues import own_league_id
from hearts_runtime.rpc.refusals import RefusedError, over_limit
from hearts_runtime.seasons import Season
from hearts_runtime.store.database import Connection, Database, Query, rows
from hearts_runtime.store.ids import derived_id_of_no_game
from hearts_runtime.store.reader import Reader
from hearts_runtime.tournaments import Tournament, tournament_with_id
from hearts_table.accounts.limits import Limits
from hearts_table.lobby.invites import new_code
from hearts_table.store.transactions import append_or_refuse, receipt_of
from hearts_table.store.writer import Append, RequestKey
from hearts_wire.rules import rules_message

WEEKLY_DEALS = 8
USUAL_TIME = timedelta(days=7)
LONGEST_TIME = timedelta(days=60)
MAX_IN_A_LEAGUE = 200
"""In one season, which bounds the work of reading its table."""
KEY_BYTES = 32

ADD_PLAYER = """
    INSERT INTO hearts.tournament_players SELECT player_id, %s FROM hearts.players WHERE player_id = %s
    FOR KEY SHARE ON CONFLICT DO NOTHING RETURNING true
"""
_ADD = """
    INSERT INTO hearts.tournaments VALUES (
        %(tournament_id)s, %(kind)s, %(code)s, %(date)s, %(cutoff)s, %(deal_count)s, %(rules)s, %(level)s,
        %(key)s, nullif(%(league_id)s, '')::uuid, nullif(%(maker_id)s, '')::uuid, %(name)s, %(created_at)s
    ) ON CONFLICT DO NOTHING RETURNING true
"""
_LOCK_MAKER = "SELECT FROM hearts.players WHERE player_id = %s FOR NO KEY UPDATE"
_LOCK_LEAGUE = "SELECT FROM hearts.leagues WHERE league_id = %s FOR NO KEY UPDATE"
_OPEN_OF_A_MAKER = "SELECT count(*) FROM hearts.tournaments WHERE maker_id = %s AND cutoff >= %s"
_OF_A_LEAGUE = "SELECT count(*) FROM hearts.tournaments WHERE league_id = %s AND date >= %s"

_TOO_MANY = Message("You have made {limit} tournaments that are still open. Wait until one closes.")
_LEAGUE_HAS_ALL = Message("A league can hold {limit} tournaments in a season, and this one has.")


class TournamentOptions(NamedTuple):
    name: str
    deal_count: int
    rules: Rules
    level: Level
    close_at: datetime | None
    league_id: str


def week_code(day: date) -> str:
    return f"{day:%G-W%V}"


@dataclass(frozen=True)
class Openings:
    database: Database
    limits: Limits
    calendar: Calendar
    game_key: bytes

    async def day(self, when: date, player_id: str | None) -> Tournament:
        kind, now = TournamentKind.DAILY, clock.now()
        if opened := await tournament_with_id(self.database.rows, public_tournament_id(kind, when)):
            return opened
        if when < self.calendar.today(now):
            self.limits.open_a_past_day(player_id)
        return await self._public(kind, when.isoformat(), when, self.calendar.cutoff(when), 1)

    async def this_week(self) -> Tournament:
        kind, today = TournamentKind.WEEKLY, self.calendar.today(clock.now())
        monday = today - timedelta(days=today.weekday())
        if opened := await tournament_with_id(self.database.rows, public_tournament_id(kind, monday)):
            return opened
        cutoff = self.calendar.close(monday + timedelta(days=6))
        return await self._public(kind, week_code(monday), monday, cutoff, WEEKLY_DEALS)

    async def _public(
        self, kind: TournamentKind, code: str, day: date, cutoff: datetime, deal_count: int
    ) -> Tournament:
        """Replicas that open it together all get the first one's."""
        tournament_id, key = public_tournament_id(kind, day), secrets.token_bytes(KEY_BYTES)
        async with self.database.connection() as connection, connection.transaction():
            await _add(
                connection, Tournament(tournament_id, kind, code, day, cutoff, key, clock.now(), deal_count)
            )
        return await _stored(self.database.rows, tournament_id)

    async def private(self, options: TournamentOptions, request: RequestKey) -> Tournament:
        maker_id, now = request.player_id, clock.now()
        tournament = Tournament(
            derived_id_of_no_game(self.game_key, f"tournament {maker_id} {request.request_id}"),
            TournamentKind.PRIVATE,
            new_code(),
            self.calendar.today(now),
            options.close_at or now + USUAL_TIME,
            secrets.token_bytes(KEY_BYTES),
            now,
            options.deal_count,
            options.rules,
            options.level,
            options.league_id,
            maker_id,
            options.name,
        )
        async with self.database.connection() as connection, connection.transaction():
            query = partial(rows, connection)
            if not await query(_LOCK_MAKER, [maker_id]):
                raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
            if receipt := await receipt_of(Reader(query), request):
                return await _stored(query, receipt.stream_id)
            await self._check(query, tournament)
            if not await _add(connection, tournament, request):  # its code is taken; a retry draws another
                raise RefusedError(reasons.REASON_UNAVAILABLE)
            await query(ADD_PLAYER, [tournament.tournament_id, maker_id])
        return tournament

    async def _check(self, query: Query, tournament: Tournament) -> None:
        now, most = tournament.created_at, self.limits.settings.max_open_tournaments
        if not now < tournament.cutoff <= now + LONGEST_TIME:
            raise RefusedError(reasons.REASON_INVALID_CLOSE_TIME)
        [(made,)] = await query(_OPEN_OF_A_MAKER, [tournament.maker_id, now])
        if made >= most:
            too_many = _TOO_MANY.filled(limit=made)
            raise over_limit("max_open_tournaments", reasons.REASON_TOO_MANY_TOURNAMENTS, too_many)
        if league_id := tournament.league_id:
            await query(_LOCK_LEAGUE, [league_id])
            await own_league_id(query, league_id, tournament.maker_id)
            [(held,)] = await query(_OF_A_LEAGUE, [league_id, Season.of(tournament.date).first_day])
            if held >= MAX_IN_A_LEAGUE:
                raise RefusedError(reasons.REASON_TOO_MANY_TOURNAMENTS, _LEAGUE_HAS_ALL.filled(limit=held))


async def _add(connection: Connection, tournament: Tournament, request: RequestKey | None = None) -> bool:
    """Its row and its event, unless its id or its code is taken."""
    rules = rules_message(tournament.rules).SerializeToString()
    as_stored = {"kind": str(tournament.kind), "level": str(tournament.level), "rules": rules}
    if not await rows(connection, _ADD, tournament._asdict() | as_stored):
        return False
    events, at = [tournament.event().SerializeToString()], tournament.created_at
    opened = Append(tournament.tournament_id, "tournament", 0, UNTIMED, events, at, ended=True, key=request)
    await append_or_refuse(connection, opened)
    return True


async def _stored(query: Query, tournament_id: str) -> Tournament:
    tournament = await tournament_with_id(query, tournament_id)
    assert tournament is not None
    return tournament
