"""Creating games, and bringing people to the same one."""

import asyncio
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import NamedTuple
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import Command, CreateGame, Join, JoinOrCreate
from hearts_engine.game import practice
from hearts_engine.game.players import Level, Mode, Occupant
from hearts_engine.game.seating import LAST_CALL, can_be_rated
from hearts_engine.game.setup import Lobby, SharedTable
from hearts_engine.game.state import Game
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import SEATS, BySeat, Seat
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_runtime.store.ids import derived_id
from hearts_table.games.ids import id_for, new_seed
from hearts_table.games.registry import Found, Games
from hearts_table.lobby import invites
from hearts_table.lobby.lesson import lesson_for
from hearts_table.store.game_append import QUICK_MATCH
from hearts_table.store.writer import CodeTakenError, RequestKey

TRIES = 50
_TABLE_GONE = {reasons.REASON_TABLE_FULL, reasons.REASON_GAME_ALREADY_STARTED, reasons.REASON_GAME_OVER}
_NO_SEAT = {*_TABLE_GONE, reasons.REASON_REMOVED}
# A copy of the same request may have got in first at another replica. The next try finds its answer.
_TRY_AGAIN = {*_TABLE_GONE, reasons.REASON_REQUEST_ID_REUSED}


class TableOptions(NamedTuple):
    rules: Rules
    level: Level
    hints_allowed: bool
    turn_time: timedelta | None
    late_seats: bool = False
    label: str = ""
    rated: bool | None = None
    """Only a studio can give these two."""

    def creation(self, people: BySeat[str | None], lobby: Lobby) -> CreateGame:
        return CreateGame(
            self.rules,
            Mode.ONLINE,
            tuple(map(Occupant, people)),
            self.hints_allowed,
            table=SharedTable(
                self.level,
                self.turn_time,
                lobby,
                self.label,
                self.rated,
                self.late_seats and lobby.host is not None,
            ),
            first_seed=new_seed(),
        )


@dataclass(frozen=True)
class Lobbies:
    database: Database
    games: Games
    game_key: bytes
    turn_time: timedelta
    invite_time: timedelta
    quick_match_wait: timedelta
    player_tables: bool
    _one_quick_match: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def create(self, game: CreateGame, key: RequestKey) -> Found:
        return await self._perform(id_for(self.game_key, key), game, key)

    async def against_bots(self, level: Level, rules: Rules, key: RequestKey) -> Found:
        occupants = (Occupant(key.player_id), *[Occupant(bot=level)] * 3)
        create = CreateGame(rules, Mode.BOTS, occupants, hints_allowed=True, first_seed=new_seed())
        return await self.create(create, key)

    async def lesson(self, key: RequestKey) -> Found:
        return await self.create(lesson_for(key.player_id), key)

    async def host(self, options: TableOptions, key: RequestKey, by_program: bool) -> Found:
        while True:
            create = _marked(self._hosted(options, key.player_id, seat=0), 0, by_program)
            try:
                return await self.create(create, key)
            except CodeTakenError:
                continue  # with another invite code

    async def seat(self, people: BySeat[str | None], options: TableOptions, key: RequestKey) -> Found:
        if options.rated and not can_be_rated(
            sum(map(bool, people)), options.turn_time, options.hints_allowed
        ):
            raise RefusedError(reasons.REASON_CANNOT_BE_RATED)
        create = replace(options.creation(people, Lobby()), skips_lobby=True)
        return await self.create(create, key)

    async def quick_match(self, key: RequestKey, by_program: bool) -> Found:
        """There is one open lobby for all replicas, so each sends its callers there one at a time."""
        async with self._one_quick_match:
            for _ in range(TRIES):
                if first_answer := await self.games.first_answer(key):
                    return first_answer
                try:
                    if game_id := await self.game_with(QUICK_MATCH):
                        return await self._perform(game_id, Join(key.player_id, by_program=by_program), key)
                    create = _marked(self._new_quick_match(key.player_id), 0, by_program)
                    return await self._perform(str(uuid4()), create, key)
                except CodeTakenError:
                    continue  # another replica has just opened the lobby
                except RefusedError as refusal:
                    if refusal.reason not in _TRY_AGAIN:
                        raise
        raise RefusedError(reasons.REASON_UNAVAILABLE)

    async def rematch(self, game_id: str, key: RequestKey, by_program: bool) -> Found:
        """The new game's id follows from the old one's, so all who ask come to one table."""
        return await self.games.chosen_once(key, lambda: self._rematch(game_id, key, by_program))

    async def _rematch(self, game_id: str, key: RequestKey, by_program: bool) -> Found:
        over = (await self.games.latest(game_id)).game
        seat = over.seat_of(key.player_id)
        if seat is None:
            raise RefusedError(reasons.REASON_NOT_SEATED)
        if over.mode not in (Mode.BOTS, Mode.ONLINE):
            raise RefusedError(reasons.REASON_NO_REMATCH)
        if not over.ending:
            raise RefusedError(reasons.REASON_GAME_NOT_OVER)
        number = 0
        while number < TRIES:
            next_id = derived_id(self.game_key, f"rematch {game_id} {number}")
            create = _marked(self._again(game_id, over, key.player_id, seat), seat, by_program)
            command = JoinOrCreate(Join(key.player_id, seat, by_program=by_program), create)
            try:
                return await self._perform(next_id, command, key)
            except CodeTakenError:
                continue  # with another invite code
            except RefusedError as refusal:
                if refusal.reason not in _NO_SEAT:
                    raise
                if await self._is_the_rematch(next_id, over):
                    raise RefusedError(refusal.reason, metadata={"game_id": next_id}) from None
                number += 1
        raise RefusedError(reasons.REASON_GAME_OVER)

    async def _is_the_rematch(self, game_id: str, over: Game) -> bool:
        """A table that has closed is not, and nor is one that only leavers have started."""
        again = (await self.games.latest(game_id)).game
        return not again.ending and any(again.seat_of(person) is not None for person in _stayers(over))

    def _new_quick_match(self, player_id: str) -> CreateGame:
        options = TableOptions(STANDARD, Level.MEDIUM, hints_allowed=False, turn_time=self.turn_time)
        return options.creation(_alone(player_id, 0), Lobby(starts_at=clock.now() + self.quick_match_wait))

    def _again(self, over_id: str, over: Game, player_id: str, seat: Seat) -> CreateGame:
        if over.origin:
            return practice.once_more(over)
        if over.table is None:
            return CreateGame(
                over.rules, over.mode, over.occupants, over.hints_allowed, first_seed=new_seed()
            )
        table = over.table
        options = TableOptions(over.rules, table.level, over.hints_allowed, table.turn_time, table.late_seats)
        return self._hosted(options, player_id, seat, _stayers(over), over_id)

    def _hosted(
        self,
        options: TableOptions,
        player_id: str,
        seat: Seat,
        awaited: tuple[str, ...] = (),
        rematch_of: str = "",
    ) -> CreateGame:
        if not self.player_tables:
            raise RefusedError(reasons.REASON_PLAYER_TABLES_OFF)
        lobby = Lobby(
            seat, invites.new_code(), clock.now() + self.invite_time, awaited=awaited, rematch_of=rematch_of
        )
        if awaited == (player_id,):
            lobby = lobby._replace(starts_at=clock.now() + LAST_CALL)
        return options.creation(_alone(player_id, seat), lobby)

    async def game_with(self, code: str) -> str | None:
        rows = await self.database.rows("SELECT game_id::text FROM hearts.lobbies WHERE code = %s", [code])
        return rows[0][0] if rows else None

    async def _perform(self, game_id: str, command: Command, key: RequestKey) -> Found:
        after = await self.games.perform(game_id, command, key)
        if after.at == after.created_at:
            self.games.connections.opened(game_id, after.game, after.at)
        return Found(game_id, after)


def _marked(create: CreateGame, seat: Seat, by_program: bool) -> CreateGame:
    return replace(create, programs=(seat,)) if by_program else create


def _stayers(over: Game) -> tuple[str, ...]:
    return tuple(person for person, bot in over.occupants if person and not bot)


def _alone(player_id: str, seat: Seat) -> BySeat[str | None]:
    return tuple(player_id if each == seat else None for each in SEATS)
