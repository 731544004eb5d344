"""Opening a day, starting attempts at it, and keeping its games from those who have yet to play."""

import secrets
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import StartDeal
from hearts_engine.events import Event, GameCreated, SeedCommitted
from hearts_engine.game.daily import DAILY_SEAT, Daily
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Level, Mode, Occupant
from hearts_engine.game.state import Game
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import PassDirection, replacing
from hearts_engine.play.shuffle import Shuffle
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_table import actions
from hearts_table.appends import Request
from hearts_table.dealing import carried_out, new_seed
from hearts_table.game_ids import derived_id, id_for
from hearts_table.limits import Limits
from hearts_table.open_games import OpenGames
from hearts_table.tables import Located, Tables

DIRECTIONS = (PassDirection.LEFT, PassDirection.RIGHT, PassDirection.ACROSS)
HARD_BOTS = (Occupant(bot=Level.HARD),) * 4

_FIND = "SELECT cutoff, par_game_id::text, key FROM hearts.days WHERE date = %s"
_HAS_ENDED = "SELECT ended FROM hearts.games WHERE game_id = %s"
_GUARDED = (
    "SELECT par_game_id::text FROM hearts.days JOIN hearts.games ON game_id = par_game_id WHERE cutoff >= %s"
)
_OPEN = """
    INSERT INTO hearts.days (date, cutoff, par_game_id, key) VALUES (%s, %s, %s, %s)
    ON CONFLICT (date) DO UPDATE SET date = days.date
    RETURNING cutoff, par_game_id::text, key
"""


class Day(NamedTuple):
    cutoff: datetime
    par_game_id: str
    key: bytes

    def first_attempt_id(self, player_id: str) -> str:
        """Two devices that start at once race for one stream, so a player has only one first attempt."""
        return derived_id(self.key, player_id)


class Dailies:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        open_games: OpenGames,
        limits: Limits,
        calendar: Calendar,
        game_key: bytes,
    ) -> None:
        self.calendar = calendar
        self._database = database
        self._tables = tables
        self._open_games = open_games
        self._limits = limits
        self._game_key = game_key

    async def start(self, asked_for: str, request: Request) -> Located:
        """The player's first attempt, new or resumed; or once that has ended, a practice game."""
        if first_answer := await self._tables.first_answer(request):  # perhaps from before midnight
            return first_answer
        now, player_id = clock.now(), request.player_id
        when = self.calendar.asked_for(asked_for, now)
        day, deal = await self._open(when)
        occupants = replacing(HARD_BOTS, DAILY_SEAT, Occupant(player_id))

        def attempt(*, practice: bool) -> list[Event]:
            assert deal.shuffle is not None
            daily = Daily(when, day.cutoff, practice)
            created = GameCreated(deal.rules, Mode.DAILY, occupants, hints_allowed=True, daily=daily)
            return _dealt(created, deal.direction, deal.shuffle)

        game_id, is_past = day.first_attempt_id(player_id), when < self.calendar.today(now)
        if is_past and not await self._database.rows(_HAS_ENDED, [game_id]):
            await self._open_games.require_room(request)
        first = actions.creates_if_absent(attempt(practice=is_past))
        moment = await self._tables.perform(game_id, first, request)
        if moment.game.ending:
            await self._open_games.require_room(request)
            game_id = id_for(self._game_key, request)
            further = actions.creates(lambda: attempt(practice=True))
            moment = await self._tables.perform(game_id, further, request)
        return Located(game_id, moment)

    async def open_for_par(self, asked_for: bytes) -> None:
        """Scoring asks for this when someone wants a par before anyone has played that day."""
        with suppress(RefusedError):  # the asker will be back
            await self._open(self.calendar.asked_for(asked_for.decode(), clock.now()))

    async def admit(self, player_id: str, game: Game) -> None:
        """Until the cut-off, a day's games are open only to their players and to those who have played."""
        daily = game.daily
        if daily is None or game.seat_of(player_id) is not None or clock.now() > daily.cutoff:
            return
        for row in await self._database.rows(_FIND, [daily.date]):
            own_attempt = Day(*row).first_attempt_id(player_id)
            if await self._database.rows(_HAS_ENDED, [own_attempt]) == [(True,)]:
                return
        raise RefusedError(reasons.REASON_DAILY_CLOSED)

    async def admit_record(self, player_id: str, record: Game) -> None:
        """A record made up around the day's hand would get Hops's advice on it, with no mark of a hint."""
        hands = {hand for deal in record.deals for hand in deal.dealt}
        for (par_game_id,) in await self._database.rows(_GUARDED, [clock.now()]):
            par = (await self._tables.latest(par_game_id)).game
            if par.deal and par.deal.dealt[DAILY_SEAT] in hands:
                await self.admit(player_id, par)

    async def _open(self, when: date) -> tuple[Day, Deal]:
        """Each step is won by one replica and followed by the others, also if the winner dies half way."""
        found = await self._database.rows(_FIND, [when])
        if not found and when < self.calendar.today(clock.now()):
            self._limits.open_a_past_day()
        [row] = found or await self._database.rows(
            _OPEN, [when, self.calendar.cutoff(when), uuid4(), secrets.token_bytes(32)]
        )
        day = Day(*row)
        created = GameCreated(mode=Mode.PAR, occupants=HARD_BOTS, daily=Daily(when, day.cutoff))
        events = _dealt(created, secrets.choice(DIRECTIONS), Shuffle(new_seed().seed))
        par = await self._tables.perform(day.par_game_id, actions.creates_if_absent(events))
        assert par.game.deal is not None
        return day, par.game.deal


def _dealt(created: GameCreated, direction: PassDirection, shuffle: Shuffle) -> list[Event]:
    events: list[Event] = [created, SeedCommitted(shuffle.seed)]
    return events + carried_out(fold(events), StartDeal(direction, shuffle.hands, shuffle))
