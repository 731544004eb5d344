"""A person who plays through the SDK, and writes down all that they are told."""

import asyncio
import copy
import time
from collections.abc import Awaitable, Callable
from random import Random
from typing import TypeAlias

from hearts_client import Client, Game, RefusedError, Turn
from hearts_engine.play.cards import DECK
from tests.chaos.journal import Acknowledged, Choice, Glimpse, Journal, Sitting
from tests.chaos.proxy import Proxy

THINKING_SECONDS = (0.2, 0.8)
HINTED = 0.1
ILLEGAL = 0.02

Send: TypeAlias = Callable[[], Awaitable[int | None]]
Ambush: TypeAlias = Callable[[str, Choice, Send], Awaitable[int | None]]
"""Sends a move in a game, and does something to it on the way."""


class Person:
    def __init__(self, client: Client, proxy: Proxy, journal: Journal, random: Random) -> None:
        self.client = client
        self.proxy = proxy
        self.glimpses: list[Glimpse] = []
        self.in_a_hurry = False
        self.ambush: Ambush | None = None
        """Takes their next legal move."""
        self._journal = journal
        self._random = random

    async def watch(self, game_id: str) -> None:
        await self.play(await self.client.open_game(game_id))

    async def play(self, game: Game) -> None:
        """Moves are made beside the loop, so that each update is noted as it comes."""
        sitting = Sitting(copy.deepcopy(game.view), game.view)
        self._journal.sittings.append(sitting)
        taken: int | None = None
        try:
            async with asyncio.TaskGroup() as moves:
                while not game.view.HasField("outcome"):
                    if (turn := game.turn) and turn.number != taken:
                        taken = turn.number
                        moves.create_task(self._take(turn, sitting))
                    update = await anext(game.updates())
                    sitting.shown.append(update)
                    if update.HasField("card_played") or update.HasField("cards_passed"):
                        self.glimpses.append(Glimpse(update.event_time.ToMicroseconds() / 1e6, time.time()))
                    elif update.WhichOneof("event") is None:
                        taken = None  # the game has gone back, and may ask for that turn again
        finally:
            game.close()

    async def _take(self, turn: Turn, sitting: Sitting) -> None:
        random, view = self._random, sitting.last_view
        if not self.in_a_hurry:
            await asyncio.sleep(random.uniform(*THINKING_SECONDS))
        cards = random.sample(turn.legal, 3 if turn.passing else 1)
        # With a clock, someone who waits for a hint spends their own time.
        may_ask = view.hints_allowed and not view.HasField("turn_time")
        if may_ask and random.random() < HINTED and (advice := await turn.hint()):
            cards = list(advice.cards)
            sitting.hints.append(Choice(turn.number, sitting.seat, frozenset(cards)))
        if random.random() < ILLEGAL:
            illegal = random.choice([card for card in DECK.codes if card not in turn.legal])
            try:
                await self._move(turn, sitting, [illegal, *cards[1:]], ambush=None)
            except RefusedError:
                sitting.refused.append(sitting.sent[-1])
        ambush, self.ambush = self.ambush, None
        await self._move(turn, sitting, cards, ambush)

    async def _move(self, turn: Turn, sitting: Sitting, cards: list[str], ambush: Ambush | None) -> None:
        def send() -> Awaitable[int | None]:
            return turn.pass_cards(cards) if turn.passing else turn.play(cards[0])

        sitting.sent.append(move := Choice(turn.number, sitting.seat, frozenset(cards)))
        number = await (ambush(sitting.game_id, move, send) if ambush else send())
        if number is None:
            sitting.refused.append(move)
        else:
            sitting.acknowledged.append(Acknowledged(move, number))
