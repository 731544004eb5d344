"""A hint: thought out by a worker, and stored before it is shown."""

from dataclasses import dataclass

from hearts.internal.v1.bus_pb2 import AdviceAnswer, AdviceJob
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import GiveHint
from hearts_engine.game.decide import against_a_hint
from hearts_engine.game.players import Author, Level
from hearts_engine.game.state import Game
from hearts_engine.play.seat_view import SeatView, view_of
from hearts_engine.play.seats import Seat
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.codec import advice_from
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table import actions
from hearts_table.appends import Request
from hearts_table.day_answers import Answer, DayAnswers
from hearts_table.dealing import carried_out
from hearts_table.history import Moment
from hearts_table.seeds import Seeds
from hearts_table.tables import Tables
from hearts_wire.enums import LEVELS
from hearts_wire.positions import position_of

ADVICE_SECONDS = 5
"""Longer than a worker lets Hard think, so that Medium's answer in its place arrives."""


async def ask_a_worker(bus: Bus, view: SeatView, level: Level, seed: int) -> Answer:
    job = AdviceJob(
        position=position_of(view), level=LEVELS.numbers[level], seed=seed, request_id=REQUEST_ID.get()
    )
    reply = await bus.ask(bus.advice, job.SerializeToString(), ADVICE_SECONDS)
    if not reply:
        raise RefusedError(reasons.REASON_UNAVAILABLE)
    answer = AdviceAnswer.FromString(reply)
    return Answer(advice_from(answer.advice), Author(LEVELS.members[answer.level], answer.bot_version))


@dataclass(frozen=True)
class Hints:
    tables: Tables
    bus: Bus
    day_answers: DayAnswers
    seeds: Seeds

    async def take(self, game_id: str, turn: int, request: Request) -> Moment:
        """The hint's own moment. The game goes on while the worker thinks, so the turn is checked twice."""
        with self.tables.open(game_id) as table:
            now = await table.latest()
            # In this order, a repeat is never refused for a move that was made after its first answer.
            if first_answer := await table.first_answer(request):
                return first_answer
        seat = actions.seat_of(request.player_id, now)
        if refusal := against_a_hint(now.game, seat, turn):
            raise RefusedError.by_the_rules(refusal, led=None)
        hint = GiveHint(seat, turn, *await self._advice(now.game, seat))
        return await self.tables.perform(
            game_id, actions.person_does(request.player_id, lambda _: hint, seat), request
        )

    async def _advice(self, game: Game, seat: Seat) -> Answer:
        if earlier := game.hint_this_turn(seat):
            return Answer(earlier.advice, earlier.author)
        if game.daily and (known := await self.day_answers.known(game, seat)):
            return known
        assert game.deal is not None
        view = view_of(game.deal, seat, game.totals)
        answer = await ask_a_worker(self.bus, view, Level.HARD, self.seeds.for_teaching(game, view))
        if not game.daily:
            return answer
        if answer.author.bot is not Level.HARD:  # it would stand for everyone, and might set par
            raise RefusedError(reasons.REASON_UNAVAILABLE)
        carried_out(game, GiveHint(seat, game.turn, *answer))
        return await self.day_answers.settled(game, seat, answer)
