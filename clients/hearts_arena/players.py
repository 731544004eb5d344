"""The players of a match: a built-in bot, random play, or an outside engine."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from random import Random
from typing import Protocol

from hearts_ai.bots import choose, warm_up
from hearts_arena.moon_hunter import hunt
from hearts_arena.names import BOTS, MOON, RANDOM, command_in
from hearts_arena.protocol.outside_engine import OutsideEngine
from hearts_arena.seeds import seed_for
from hearts_engine.play.cards import Card
from hearts_engine.play.rules import Moon
from hearts_engine.play.seat_view import PassView, PlayView, SeatView


class Player(Protocol):
    def choose(self, view: SeatView) -> tuple[Card, ...]: ...

    def choose_moon(self, view: PlayView) -> Moon:
        """How the moon that the player has just shot is scored, where the rules let it choose."""

    def show(self, view: SeatView) -> None:
        """Shows the player a position in which it has no move to make."""

    def cpu_seconds(self) -> float:
        """The CPU time that this player has used so far."""


class Bot:
    def __init__(self, strategy: Callable[[SeatView, int], tuple[Card, ...]], seed: int) -> None:
        self._strategy, self._seed = strategy, seed
        self._cpu_seconds = 0.0

    def choose(self, view: SeatView) -> tuple[Card, ...]:
        seed = seed_for(view, self._seed)
        start = time.process_time()
        cards = self._strategy(view, seed)
        self._cpu_seconds += time.process_time() - start
        return cards

    def choose_moon(self, view: PlayView) -> Moon:
        return view.best_moon

    def show(self, view: SeatView) -> None:
        """A bot remembers nothing between its turns."""

    def cpu_seconds(self) -> float:
        return self._cpu_seconds


def prepare(name: str) -> None:
    if name in BOTS:
        level, _ = BOTS[name]
        warm_up(level)


def player_named(name: str, seed: int, timeout: float, stack: ExitStack) -> Player:
    if command := command_in(name):
        return stack.enter_context(closing(OutsideEngine(command, timeout)))
    if name == RANDOM:
        return Bot(_at_random, seed)
    if name == MOON:
        return Bot(hunt, seed)
    level, style = BOTS[name]
    return Bot(lambda view, seed: choose(view, level, seed, style).cards, seed)


def _at_random(view: SeatView, seed: int) -> tuple[Card, ...]:
    cards, wanted = (view.hand, 3) if isinstance(view, PassView) else (view.legal, 1)
    return tuple(Random(seed).sample(list(cards), wanted))
