"""Starting a day's games. Each is an ordinary game of one deal, dealt from the day's seed."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from hearts_engine.commands import CreateGame
from hearts_engine.game.players import Level, Mode, Occupant
from hearts_engine.game.setup import DAILY_SEAT, Daily
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import PassDirection, replacing
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.refusals import RefusedError
from hearts_table.accounts.limits import Limits
from hearts_table.daily.days import Day, Days
from hearts_table.games.ids import id_for, new_seed
from hearts_table.games.registry import Found, Games
from hearts_table.store.open_games import OpenGames
from hearts_table.store.writer import RequestKey

DIRECTIONS = (PassDirection.LEFT, PassDirection.RIGHT, PassDirection.ACROSS)
HARD_BOTS = (Occupant(bot=Level.HARD),) * 4


@dataclass(frozen=True)
class Attempts:
    days: Days
    games: Games
    open_games: OpenGames
    limits: Limits
    calendar: Calendar
    game_key: bytes

    async def start(self, asked_for: str, seen: Collection[date], key: RequestKey) -> Found:
        """The player's first attempt, new or resumed; or once that has ended, a practice game.

        A first attempt is practice too if its day is past, or if they may have seen it as another player.
        """
        return await self.games.chosen_once(key, lambda: self._start(asked_for, seen, key))

    async def _start(self, asked_for: str, seen: Collection[date], key: RequestKey) -> Found:
        now = clock.now()
        when = self.calendar.asked_for(asked_for, now)
        day, deal = await self._open(when, key.player_id)

        game_id, is_past = day.first_attempt_id(key.player_id), when < self.calendar.today(now)
        if is_past and await self.days.has_ended(game_id) is None:
            await self.open_games.require_room(key)
        erased_at = await self.days.came_back_after(key.player_id)
        may_have_seen = when in seen or (erased_at is not None and when <= self.calendar.today(erased_at))
        first = _attempt(key.player_id, Daily(when, day.cutoff, practice=is_past or may_have_seen), deal)
        moment = await self.games.perform(game_id, first, key)
        if not moment.game.ending:
            return Found(game_id, moment)

        await self.open_games.require_room(key)
        practice = replace(first, daily=Daily(when, day.cutoff, practice=True))
        game_id = id_for(self.game_key, key)
        return Found(game_id, await self.games.perform(game_id, practice, key))

    async def open_for_par(self, asked_for: bytes) -> None:
        """Scoring asks for this when someone wants a par before anyone has played that day."""
        with suppress(RefusedError):  # the asker will be back
            await self._open(self.calendar.asked_for(asked_for.decode(), clock.now()), None)

    async def _open(self, when: date, player_id: str | None) -> tuple[Day, Deal]:
        """Each step is won by one replica and followed by the others, also if the winner dies half way."""
        day = await self.days.find(when)
        if day is None:
            if when < self.calendar.today(clock.now()):
                self.limits.open_a_past_day(player_id)
            day = await self.days.add(when, self.calendar.cutoff(when))
        par_game = CreateGame(
            mode=Mode.PAR,
            occupants=HARD_BOTS,
            daily=Daily(when, day.cutoff),
            deal_count=1,
            first_seed=new_seed(),
            first_direction=secrets.choice(DIRECTIONS),
        )
        deal = (await self.games.perform(day.par_game_id, par_game)).game.deal
        assert deal is not None
        return day, deal


def _attempt(player_id: str, daily: Daily, par_deal: Deal) -> CreateGame:
    assert par_deal.shuffle is not None
    return CreateGame(
        par_deal.rules,
        Mode.DAILY,
        replacing(HARD_BOTS, DAILY_SEAT, Occupant(player_id)),
        hints_allowed=True,
        daily=daily,
        deal_count=1,
        first_seed=par_deal.shuffle.seed,
        first_direction=par_deal.direction,
    )
