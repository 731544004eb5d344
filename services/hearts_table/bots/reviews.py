"""The table's side of a review: a job for each decision that has no verdict yet, a few at a time."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple
from uuid import uuid4

from hearts.internal.v1.bus_pb2 import ReviewAnswer, ReviewJob, Verdict
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.game.state import Game
from hearts_engine.play.cards import Card
from hearts_engine.play.seat_view import PassView, SeatView
from hearts_engine.play.seats import Seat
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.messaging.jobs import JobQueue
from hearts_runtime.rpc.refusals import RefusedError, over_limit
from hearts_runtime.settings import LimitSettings
from hearts_table.bots.seeds import Seeds
from hearts_table.store.verdicts import Place, Verdicts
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

    @property
    def trick(self) -> int:
        """Counted from 1; 0 for the pass."""
        return 0 if isinstance(self.view, PassView) else len(self.view.board.tricks) + 1


class Subject(NamedTuple):
    """Some of one seat's choices in a game."""

    game_id: str
    game: Game
    choices: Sequence[Choice]

    def place_of(self, choice: Choice) -> Place:
        return Place(self.game_id, choice.view.seat, choice.deal, choice.trick)


class Question(NamedTuple):
    place: Place
    game: Game
    choice: Choice


class Judged(NamedTuple):
    choice: Choice
    verdict: Verdict


class Reviews:
    def __init__(
        self, bus: Bus, queue: JobQueue, seeds: Seeds, verdicts: Verdicts, limits: LimitSettings
    ) -> None:
        self._verdicts = verdicts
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

    async def judge(self, game_id: str, game: Game, seat: Seat, asked_for: range | None) -> list[Judged]:
        """The seat's decisions, in order. `game_id` is empty for a record."""
        choices = [each for deal in _deal_numbers(game, asked_for) for each in choices_of(game, seat, deal)]
        verdicts = await self.verdicts([subject := Subject(game_id, game, choices)])
        return [Judged(choice, verdicts[subject.place_of(choice)]) for choice in choices]

    async def verdicts(
        self, subjects: Sequence[Subject], deadline: float | None = None
    ) -> dict[Place, Verdict]:
        """On every choice, or on as many as there is time for. `deadline` is by the event loop's clock."""
        wanted = {each.place_of(choice): (each.game, choice) for each in subjects for choice in each.choices}
        version = await self._bus.ask(self._bus.workers, b"", PING_SECONDS)
        known = await self._verdicts.known(wanted, None if version is None else version.decode())
        new: dict[Place, Verdict] = {}
        if missing := [Question(place, *wanted[place]) for place in wanted if place not in known]:
            if version is None:
                raise RefusedError(reasons.REASON_UNAVAILABLE)
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(deadline):
                        await self._ask_workers(missing, new)
            finally:  # so that a caller who gave up need not start again
                await self._verdicts.keep(new)
        return known | new

    async def _ask_workers(self, questions: Sequence[Question], verdicts: dict[Place, Verdict]) -> None:
        """Fills in `verdicts`. Once this is cancelled, workers drop the jobs that it left."""
        waiting = enumerate(questions)
        key, inbox, caller = uuid4().hex, self._bus.client.new_inbox(), self._bus.client.new_inbox()
        answers: asyncio.Queue[bytes] = asyncio.Queue(MAX_ANSWERS)
        asked: dict[int, Question] = {}

        def hear(answer: bytes) -> None:
            with suppress(asyncio.QueueFull):
                answers.put_nowait(answer)

        async def ask(wanted: dict[int, Question], waited: float = 0) -> None:
            asked.update(wanted)
            for number, (_, game, choice) in wanted.items():
                job = _job(number, choice, self._seeds.for_teaching(game, choice.view), inbox, caller)
                await self._queue.put(f"{key}.{number}", job, waited=waited)

        async with self._bus.subscribed(inbox, hear), self._bus.present_at(caller):
            await ask(dict(islice(waiting, WINDOW)))
            while asked:
                try:
                    async with asyncio.timeout(QUIET_SECONDS):
                        answer = ReviewAnswer.FromString(await answers.get())
                except TimeoutError:  # the workers are busy or gone, or a message was lost
                    await self._require_a_worker()
                    await ask(dict(asked), waited=QUIET_SECONDS)
                    continue
                if question := asked.pop(answer.number, None):
                    if not answer.HasField("verdict"):
                        raise RefusedError(reasons.REASON_INTERNAL)
                    verdicts[question.place] = answer.verdict
                    await ask(dict(islice(waiting, 1)))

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


def choices_of(game: Game, seat: Seat, deal: int) -> list[Choice]:
    return [Choice(deal, view, cards) for view, cards in game.decisions(deal, seat)]


def _job(number: int, choice: Choice, seed: int, reply_to: str, caller: str) -> ReviewJob:
    position = position_of(choice.view)
    cards = [card.code for card in choice.cards]
    return ReviewJob(
        number=number, position=position, cards=cards, seed=seed, reply_to=reply_to, caller=caller
    )
