"""The table's side of a review: a job for each decision, a few at a time."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple
from uuid import uuid4

from hearts.internal.v1.bus_pb2 import ReviewAnswer, ReviewJob, Verdict
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.game.state import Game
from hearts_engine.play.board import NO_POINTS
from hearts_engine.play.cards import Card
from hearts_engine.play.seat_view import SeatView, decisions
from hearts_engine.play.seats import Seat
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.messaging.jobs import JobQueue
from hearts_runtime.rpc.refusals import RefusedError, over_limit
from hearts_runtime.settings import LimitSettings
from hearts_table.bots.seeds import Seeds
from hearts_wire.positions import position_of

MAX_DEALS = 50
WINDOW = 16
"""One review's jobs on the queue at once: enough for many workers, and few enough that reviews take turns."""
MAX_ANSWERS = 2 * WINDOW
"""That wait to be read, with room for repeats. One more is dropped, and its job is put again."""
QUIET_SECONDS = 2
PING_SECONDS = 5


class Choice(NamedTuple):
    deal: int
    view: SeatView
    cards: tuple[Card, ...]


class Judged(NamedTuple):
    choice: Choice
    verdict: Verdict


class Reviews:
    def __init__(self, bus: Bus, queue: JobQueue, seeds: Seeds, limits: LimitSettings) -> None:
        self._bus = bus
        self._queue = queue
        self._seeds = seeds
        self._limits = limits
        self._callers: list[str] = []

    @contextmanager
    def place_for(self, player_id: str) -> Iterator[None]:
        if self._callers.count(player_id) >= self._limits.max_reviews:
            raise over_limit("max_reviews", reasons.REASON_TOO_MANY_REVIEWS)
        if len(self._callers) >= self._limits.max_replica_reviews:
            raise over_limit("max_replica_reviews", reasons.REASON_TOO_MANY_REVIEWS)
        self._callers.append(player_id)
        try:
            yield
        finally:
            self._callers.remove(player_id)

    async def judge(self, game: Game, seat: Seat, asked_for: range | None) -> list[Judged]:
        """The seat's decisions, in order. Once this is cancelled, workers drop the jobs that it left."""
        choices = enumerate(_choices(game, seat, _deal_numbers(game, asked_for)))
        key, inbox, caller = uuid4().hex, self._bus.client.new_inbox(), self._bus.client.new_inbox()
        answers: asyncio.Queue[bytes] = asyncio.Queue(MAX_ANSWERS)
        asked: dict[int, Choice] = {}
        judged: dict[int, Judged] = {}

        def hear(answer: bytes) -> None:
            with suppress(asyncio.QueueFull):
                answers.put_nowait(answer)

        async def ask(wanted: dict[int, Choice], waited: float = 0) -> None:
            asked.update(wanted)
            for number, choice in wanted.items():
                job = _job(number, choice, self._seeds.for_teaching(game, choice.view), inbox, caller)
                await self._queue.put(f"{key}.{number}", job, waited=waited)

        await self._require_a_worker()
        async with self._bus.subscribed(inbox, hear), self._bus.present_at(caller):
            await ask(dict(islice(choices, WINDOW)))
            while asked:
                try:
                    async with asyncio.timeout(QUIET_SECONDS):
                        answer = ReviewAnswer.FromString(await answers.get())
                except TimeoutError:  # the workers are busy or gone, or a message was lost
                    await self._require_a_worker()
                    await ask(dict(asked), waited=QUIET_SECONDS)
                    continue
                if choice := asked.pop(answer.number, None):
                    if not answer.HasField("verdict"):
                        raise RefusedError(reasons.REASON_INTERNAL)
                    judged[answer.number] = Judged(choice, answer.verdict)
                    await ask(dict(islice(choices, 1)))
        return [judged[number] for number in sorted(judged)]

    async def _require_a_worker(self) -> None:
        if not await self._bus.is_anyone_at(self._bus.workers, PING_SECONDS):
            raise RefusedError(reasons.REASON_UNAVAILABLE)


def _deal_numbers(game: Game, asked_for: range | None) -> range:
    finished = range(1, len(game.scored) + 1)
    if not finished:
        raise RefusedError(reasons.REASON_NO_FINISHED_DEAL)
    numbers = finished if asked_for is None else asked_for
    if not numbers or numbers[0] not in finished or numbers[-1] not in finished:
        raise RefusedError(reasons.REASON_DEAL_NOT_FINISHED)
    if len(numbers) > MAX_DEALS:
        raise RefusedError(reasons.REASON_REVIEW_TOO_LARGE)
    return numbers


def _choices(game: Game, seat: Seat, numbers: range) -> Iterator[Choice]:
    for number in numbers:
        totals_before = game.scores[number - 2].totals if number > 1 else NO_POINTS
        for view, cards in decisions(game.scored[number - 1], seat, totals_before):
            yield Choice(number, view, cards)


def _job(number: int, choice: Choice, seed: int, reply_to: str, caller: str) -> ReviewJob:
    position = position_of(choice.view)
    cards = [card.code for card in choice.cards]
    return ReviewJob(
        number=number, position=position, cards=cards, seed=seed, reply_to=reply_to, caller=caller
    )
