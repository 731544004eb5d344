"""Making games, and bringing people to the same one."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import Join, StartGame
from hearts_engine.events import Event, GameCreated
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Level, Mode, Occupant
from hearts_engine.game.seating import LAST_CALL
from hearts_engine.game.shared_table import Lobby, SharedTable
from hearts_engine.game.state import Game
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import BySeat, Seat, replacing
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_table import actions, invites
from hearts_table.actions import Action
from hearts_table.appends import QUICK_DOOR, Request
from hearts_table.dealing import carried_out, opening
from hearts_table.game_ids import derived_id, id_for
from hearts_table.history import Moment
from hearts_table.tables import Located, Tables

TRIES = 50
_FREE = (Occupant(),) * 4
_TABLE_GONE = {reasons.REASON_TABLE_FULL, reasons.REASON_GAME_ALREADY_STARTED, reasons.REASON_GAME_OVER}
# The request's own twin may have got in first, which the next try will find.
_BEATEN_TO_IT = {*_TABLE_GONE, reasons.REASON_REQUEST_ID_REUSED}


class Options(NamedTuple):
    rules: Rules
    level: Level
    hints_allowed: bool
    turn_time: timedelta | None

    def opening(self, occupants: BySeat[Occupant], lobby: Lobby) -> list[Event]:
        table = SharedTable(self.level, self.turn_time, lobby)
        return opening(GameCreated(self.rules, Mode.ONLINE, occupants, self.hints_allowed, table=table))


@dataclass(frozen=True)
class Lobbies:
    database: Database
    tables: Tables
    game_key: bytes
    turn_time: timedelta
    invite_time: timedelta
    quick_match_wait: timedelta
    _quick_line: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def against_bots(self, level: Level, rules: Rules, request: Request) -> Located:
        occupants = (Occupant(request.player_id), *[Occupant(bot=level)] * 3)
        return await self._create(
            lambda: opening(GameCreated(rules, Mode.BOTS, occupants, hints_allowed=True)), request
        )

    async def host(self, options: Options, request: Request) -> Located:
        # In the rare case that a code is in use, the append loses and is tried again with another.
        return await self._create(lambda: self._hosted(options, request.player_id, seat=0), request)

    async def seat(self, people: BySeat[str | None], options: Options, request: Request) -> Located:
        def started() -> list[Event]:
            events = options.opening(tuple(map(Occupant, people)), Lobby())
            return events + carried_out(fold(events), StartGame())

        return await self._create(started, request)

    async def join(self, code: str, request: Request) -> Located:
        def joins(now: Moment) -> list[Event]:
            lobby = now.game.lobby
            if lobby and lobby.expires_at and lobby.expires_at <= clock.now():
                raise RefusedError(reasons.REASON_INVITE_NOT_FOUND)
            return carried_out(now.game, Join(request.player_id, clock.now()))

        game_id = await self._behind(code)
        if first_answer := await self.tables.first_answer(request):  # the code dies as the game starts
            return first_answer
        if game_id is None:
            raise RefusedError(reasons.REASON_INVITE_NOT_FOUND)
        return await self._perform(game_id, joins, request)

    async def quick_match(self, request: Request) -> Located:
        """There is one open lobby for all replicas, so each sends its callers there one at a time."""
        async with self._quick_line:
            for _ in range(TRIES):
                if first_answer := await self.tables.first_answer(request):
                    return first_answer
                try:
                    game_id = await self._behind(QUICK_DOOR) or str(uuid4())
                    return await self._perform(game_id, self._quick_seat(request.player_id), request)
                except RefusedError as refusal:
                    if refusal.reason not in _BEATEN_TO_IT:
                        raise
        raise RefusedError(reasons.REASON_UNAVAILABLE)

    async def rematch(self, game_id: str, request: Request) -> Located:
        """The new game's id follows from the old one's, so all who ask come to one table."""
        if first_answer := await self.tables.first_answer(request):
            return first_answer
        over = await self.tables.latest(game_id)
        seat = actions.seat_of(request.player_id, over)
        if over.game.daily:
            raise RefusedError(reasons.REASON_NO_REMATCH)
        if not over.game.ending:
            raise RefusedError(reasons.REASON_GAME_NOT_OVER)
        again = self._again(over.game, seat, request.player_id)
        for number in range(TRIES):
            try:
                return await self._perform(
                    derived_id(self.game_key, f"rematch {game_id} {number}"), again, request
                )
            except RefusedError as refusal:
                if refusal.reason not in _TABLE_GONE:  # the rest meet at the next
                    raise
        raise RefusedError(reasons.REASON_GAME_OVER)

    def _quick_seat(self, player_id: str) -> Action:
        tried_to_open = False

        def action(now: Moment) -> list[Event]:
            nonlocal tried_to_open
            if now.version:
                return carried_out(now.game, Join(player_id, clock.now()))
            if tried_to_open:  # another replica has opened a lobby meanwhile
                raise RefusedError(reasons.REASON_TABLE_FULL)
            tried_to_open = True
            options = Options(STANDARD, Level.MEDIUM, hints_allowed=False, turn_time=self.turn_time)
            lobby = Lobby(starts_at=clock.now() + self.quick_match_wait)
            return options.opening(replacing(_FREE, 0, Occupant(player_id)), lobby)

        return action

    def _again(self, over: Game, seat: Seat, player_id: str) -> Action:
        def action(now: Moment) -> list[Event]:
            if now.version:
                return carried_out(now.game, Join(player_id, clock.now(), seat))
            if over.table is None:
                return opening(GameCreated(over.rules, over.mode, over.occupants, over.hints_allowed))
            options = Options(over.rules, over.table.level, over.hints_allowed, over.table.turn_time)
            stayed = tuple(person for person, bot in over.occupants if person and not bot)
            return self._hosted(options, player_id, seat, awaited=stayed)

        return action

    def _hosted(
        self, options: Options, player_id: str, seat: Seat, awaited: tuple[str, ...] = ()
    ) -> list[Event]:
        lobby = Lobby(seat, invites.new_code(), clock.now() + self.invite_time, awaited=awaited)
        if awaited == (player_id,):
            lobby = lobby._replace(starts_at=clock.now() + LAST_CALL)
        return options.opening(replacing(_FREE, seat, Occupant(player_id)), lobby)

    async def _behind(self, door: str) -> str | None:
        rows = await self.database.rows("SELECT game_id::text FROM hearts.games WHERE door = %s", [door])
        return rows[0][0] if rows else None

    async def _create(self, events: Callable[[], list[Event]], request: Request) -> Located:
        return await self._perform(id_for(self.game_key, request), actions.creates(events), request)

    async def _perform(self, game_id: str, action: Action, request: Request) -> Located:
        return Located(game_id, await self.tables.perform(game_id, action, request))
