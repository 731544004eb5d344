"""A hint: thought out by a worker, and stored before it is shown."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.advice import Advice
from hearts_engine.commands import GiveHint, SeatOf
from hearts_engine.game.decide import against_a_hint
from hearts_engine.game.players import Author, Level
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.seats import Seat
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.rpc.refusals import RefusedError
from hearts_table.bots.advice import Answer, ask_a_worker
from hearts_table.bots.seeds import Seeds
from hearts_table.games.registry import Games
from hearts_table.store.writer import RequestKey
from hearts_table.tournaments.answers import SharedAnswers, shares_answers


@dataclass(frozen=True)
class Hints:
    games: Games
    bus: Bus
    shared_answers: SharedAnswers
    seeds: Seeds
    _one_each: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    """A player has one hint at the workers at a time, so that theirs cannot crowd out the others'."""

    async def take(self, game_id: str, turn: int, key: RequestKey) -> tuple[Advice, Game]:
        """The advice, and the game that it is for."""
        game = await self._hinted(game_id, turn, key)
        seat = game.seat_of(key.player_id)
        hint = None if seat is None else game.hint_this_turn(seat)
        assert hint is not None
        return hint.advice, game

    async def _hinted(self, game_id: str, turn: int, key: RequestKey) -> Game:
        """Play goes on while the worker thinks, so the turn is checked twice."""
        with self.games.open(game_id) as live:
            game = (await live.catch_up()).game
            # In this order, a repeat is never refused for a move that was made after its first answer.
            if first_answer := await live.first_answer(key):
                return first_answer.game
        seat = game.seat_of(key.player_id)
        if seat is None:
            raise RefusedError(reasons.REASON_NOT_SEATED if game.exists else reasons.REASON_GAME_NOT_FOUND)
        if refusal := against_a_hint(game, seat, turn):
            raise RefusedError.by_the_rules(refusal, led=None)
        async with self._one_each.setdefault(key.player_id, asyncio.Lock()):
            command = GiveHint(SeatOf(key.player_id, seat), turn, *await self._advice(game, seat))
        return (await self.games.perform(game_id, command, key)).game

    async def _advice(self, game: Game, seat: Seat) -> Answer:
        if earlier := game.hint_this_turn(seat):
            return Answer(earlier.advice, earlier.author)
        if game.phase is Phase.CHOOSING:  # the totals settle it, so it takes no search
            return Answer(game.moon_advice, Author(Level.HARD))
        if not shares_answers(game):
            try:
                return await self._ask(Level.HARD, game, seat)
            except RefusedError:  # no worker answers for Hard, as while a first start compiles it
                return await self._ask(Level.MEDIUM, game, seat)
        if known := await self.shared_answers.known(game, seat):
            return known
        answer = await self._ask(Level.HARD, game, seat)
        if answer.author.bot is not Level.HARD:  # it would stand for everyone, and might set par
            raise RefusedError(reasons.REASON_UNAVAILABLE)
        return await self.shared_answers.settled(game, seat, game.turn, answer)

    async def _ask(self, level: Level, game: Game, seat: Seat) -> Answer:
        view = game.view_of(seat)
        return await ask_a_worker(self.bus, view, level, self.seeds.for_teaching(game, view))
