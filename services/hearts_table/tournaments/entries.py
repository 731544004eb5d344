"""Starting a tournament's games. Each is an ordinary game of one deal, with its par game's cards."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import CreateGame
from hearts_engine.game.players import Level, Mode, Occupant
from hearts_engine.game.setup import ENTRANT_SEAT, TournamentKind
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import BySeat, PassDirection, replacing
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_runtime.tournaments import Tournament, entry_of
from hearts_table.games.ids import id_for, new_seed
from hearts_table.games.registry import Found, Games
from hearts_table.store.open_games import OpenGames
from hearts_table.store.writer import RequestKey
from hearts_table.tournaments.opening import ADD_PLAYER, Openings

PASSES = tuple(PassDirection)
"""In the order of a game's deals, so the last is no pass."""

_FIND_DEAL = """
    SELECT par_game_id::text, hand FROM hearts.tournament_deals WHERE tournament_id = %s AND deal = %s
"""
_ADD_DEAL = """
    INSERT INTO hearts.tournament_deals AS deals VALUES (%s, %s, %s)
    ON CONFLICT (tournament_id, deal) DO UPDATE SET deal = deals.deal
    RETURNING par_game_id::text, hand
"""
_NOTE_HAND = """
    UPDATE hearts.tournament_deals SET hand = %s WHERE tournament_id = %s AND deal = %s RETURNING true
"""
_PREDECESSOR_ERASED = "SELECT erased_at FROM hearts.accounts WHERE player_id = %s AND erased_at IS NOT NULL"


@dataclass(frozen=True)
class Entries:
    database: Database
    openings: Openings
    games: Games
    open_games: OpenGames
    calendar: Calendar
    game_key: bytes

    async def next_deal(self, tournament: Tournament, seen: bool, key: RequestKey) -> Found:
        """The player's unfinished deal, or the one after their last."""
        return await self.games.chosen_once(key, lambda: self._next_deal(tournament, seen, key))

    async def _next_deal(self, tournament: Tournament, seen: bool, key: RequestKey) -> Found:
        if clock.now() > tournament.cutoff:
            raise RefusedError(reasons.REASON_TOURNAMENT_CLOSED)
        entry = await entry_of(self.database.rows, key.player_id, tournament)
        if entry.has_played(tournament.deal_count):
            raise RefusedError(reasons.REASON_ALREADY_PLAYED)
        deal = entry.ended_deals + 1
        if deal > len(entry.game_ids):
            await self.open_games.require_room(key)
        await self.database.rows(ADD_PLAYER, [tournament.tournament_id, key.player_id])
        attempt = await self._attempt(tournament, deal, key.player_id, practice=seen)
        game_id = tournament.game_id(key.player_id, deal)
        return Found(game_id, await self.games.perform(game_id, attempt, key))

    async def daily(self, asked_for: str, seen: Collection[date], key: RequestKey) -> Found:
        """The player's first attempt, new or resumed; or once that has ended, a practice game.

        A first attempt is practice too if its day is past.
        """
        return await self.games.chosen_once(key, lambda: self._daily(asked_for, seen, key))

    async def _daily(self, asked_for: str, seen: Collection[date], key: RequestKey) -> Found:
        now = clock.now()
        when = self.calendar.asked_for(asked_for, now)
        day, is_past = await self.openings.day(when, key.player_id), when < self.calendar.today(now)
        if is_past and not (await entry_of(self.database.rows, key.player_id, day)).game_ids:
            await self.open_games.require_room(key)
        first = await self._attempt(day, 1, key.player_id, practice=is_past or when in seen)
        game_id = day.game_id(key.player_id, 1)
        moment = await self.games.perform(game_id, first, key)
        if not moment.game.ending:
            return Found(game_id, moment)

        await self.open_games.require_room(key)
        practice = replace(first, duplicate=day.duplicate(1, practice=True))
        game_id = id_for(self.game_key, key)
        return Found(game_id, await self.games.perform(game_id, practice, key))

    async def open_for_par(self, asked_for: bytes) -> None:
        """Scoring asks for this when someone wants a par before anyone has played that day."""
        with suppress(RefusedError):  # the asker will be back
            when = self.calendar.asked_for(asked_for.decode(), clock.now())
            await self._dealt(await self.openings.day(when, None), 1)

    async def _attempt(self, tournament: Tournament, deal: int, player_id: str, practice: bool) -> CreateGame:
        """A private tournament's people know each other, so none of its games is taken for practice."""
        dealt, is_daily = await self._dealt(tournament, deal), tournament.kind is TournamentKind.DAILY
        assert dealt.shuffle is not None
        practice = tournament.kind is not TournamentKind.PRIVATE and (
            practice or await self._was_erased_since(tournament.date, player_id)
        )
        return CreateGame(
            dealt.rules,
            Mode.DAILY if is_daily else Mode.TOURNAMENT,
            _seats(tournament, Occupant(player_id)),
            hints_allowed=is_daily,
            duplicate=tournament.duplicate(deal, practice=practice),
            deal_count=1,
            first_seed=dealt.shuffle.seed,
            first_direction=dealt.direction,
        )

    async def _was_erased_since(self, day: date, player_id: str) -> bool:
        """Then they may have seen the cards as the player that they were before."""
        erasures = await self.database.rows(_PREDECESSOR_ERASED, [player_id])
        return any(day <= self.calendar.today(erased_at) for (erased_at,) in erasures)

    async def _dealt(self, tournament: Tournament, deal: int) -> Deal:
        """Each step is won by one replica and followed by the others, also if the winner dies half way."""
        query, which = self.database.rows, [tournament.tournament_id, deal]
        [(par_game_id, hand)] = await query(_FIND_DEAL, which) or await query(_ADD_DEAL, [*which, uuid4()])
        par_game = CreateGame(
            tournament.rules,
            Mode.PAR,
            _seats(tournament, Occupant(bot=Level.HARD)),
            duplicate=tournament.duplicate(deal),
            deal_count=1,
            first_seed=new_seed(),
            first_direction=_direction(tournament, deal),
        )
        dealt = (await self.games.perform(par_game_id, par_game)).game.deal
        assert dealt is not None
        if hand is None:
            await query(_NOTE_HAND, [dealt.dealt[ENTRANT_SEAT].mask, *which])
        return dealt


def _seats(tournament: Tournament, entrant: Occupant) -> BySeat[Occupant]:
    return replacing((Occupant(bot=tournament.level),) * 4, ENTRANT_SEAT, entrant)


def _direction(tournament: Tournament, deal: int) -> PassDirection:
    """A daily always has a pass."""
    if tournament.kind is TournamentKind.DAILY:
        return secrets.choice(PASSES[:-1])
    return PASSES[(deal - 1) % len(PASSES)] if tournament.rules.passing else PassDirection.NONE
