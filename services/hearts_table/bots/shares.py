"""Shares the workers fairly: each player has only a few games in the queue, and the rest wait here."""

import time
from dataclasses import dataclass, field
from typing import TypeAlias

from hearts_engine.game.players import Mode
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat
from hearts_runtime import clock
from hearts_table.games.live_game import BotTurn

GAMES_AT_ONCE = 2
MAX_WAITING = 1000
"""One player's games that wait. One more is dropped, and the sweep asks for it again."""
LOST_SECONDS = 5
"""A job that has been neither answered nor asked for again in this time no longer holds a place."""

People: TypeAlias = frozenset[str]


@dataclass
class _Share:
    asked_at: dict[tuple[str, Seat], float] = field(default_factory=dict)
    """The jobs that are out, by game and seat."""
    waiting: dict[str, dict[Seat, BotTurn]] = field(default_factory=dict)
    """By game, in the order that they came."""

    @property
    def games_out(self) -> set[str]:
        return {game_id for game_id, _ in self.asked_at}


class Shares:
    """The people of a game have one share between them. The par games of past days have one too."""

    def __init__(self) -> None:
        self._shares: dict[People, _Share] = {}
        self._people_of: dict[tuple[str, Seat], People] = {}

    def ask(self, turn: BotTurn) -> list[BotTurn]:
        """Gives the turns whose jobs may go out now: this one, or none."""
        people = _people_in(turn.game)
        share = self._shares.setdefault(people, _Share())
        if turn.game_id in share.games_out or len(share.games_out) < GAMES_AT_ONCE:
            return [self._out(people, turn)]
        if turn.game_id in share.waiting or len(share.waiting) < MAX_WAITING:
            # It is late because it waits here, which is no fault of the queue's.
            share.waiting.setdefault(turn.game_id, {})[turn.seat] = turn._replace(waited=0)
        return []

    def answered(self, game_id: str, seat: Seat) -> list[BotTurn]:
        """Gives the turns that take its place."""
        people = self._people_of.pop((game_id, seat), None)
        if people is None:
            return []
        del self._shares[people].asked_at[game_id, seat]
        return self._next(people)

    def forget_lost(self) -> list[BotTurn]:
        """Gives the turns that take the places of the lost jobs."""
        long_ago = time.monotonic() - LOST_SECONDS
        lost = [job for share in self._shares.values() for job, at in share.asked_at.items() if at < long_ago]
        return [turn for job in lost for turn in self.answered(*job)]

    def _next(self, people: People) -> list[BotTurn]:
        share, turns = self._shares[people], []
        while share.waiting and len(share.games_out) < GAMES_AT_ONCE:
            turns += [
                self._out(people, turn) for turn in share.waiting.pop(next(iter(share.waiting))).values()
            ]
        if not share.asked_at:
            del self._shares[people]
        return turns

    def _out(self, people: People, turn: BotTurn) -> BotTurn:
        self._shares[people].asked_at[turn.game_id, turn.seat] = time.monotonic()
        self._people_of[turn.game_id, turn.seat] = people
        return turn


def _people_in(game: Game) -> People:
    """Open par games have a share for each kind of tournament, so private ones cannot hold up the day's."""
    if game.mode is Mode.PAR and game.duplicate and clock.now() < game.duplicate.cutoff:
        return frozenset({game.duplicate.kind})
    return frozenset(person for person, _ in game.occupants if person)
