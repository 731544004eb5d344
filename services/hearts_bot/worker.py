"""Answers jobs, and stands Medium in when Hard fails. Between jobs it keeps only counts for the log."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

import structlog

from hearts.internal.v1.bus_pb2 import AdviceJob, BotJob, ReviewAnswer, ReviewJob, RunJob, Ticket
from hearts.v1.game_pb2 import LEVEL_HARD, LEVEL_MEDIUM
from hearts_bot import answers, metrics, runs
from hearts_bot.faults import Fault, answer_or_fault
from hearts_bot.hard_process import HardProcess
from hearts_runtime.messaging import jobs
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_wire.enums import LEVELS

log = structlog.get_logger()

Job = TypeVar("Job", BotJob, AdviceJob)
Answer = TypeVar("Answer")

HARD_TRIES = 2
"""Counted by the queue as deliveries of the job, so a try that took its worker down counts too."""
CALLER_SECONDS = 1


class Worker:
    def __init__(self, bus: Bus, live: HardProcess, reviewer: HardProcess) -> None:
        self._bus = bus
        self._live = live
        self._reviewer = reviewer
        self._counts: Counter[str] = Counter()

    async def run(self, given: jobs.Job) -> None:
        job = RunJob.FromString(given.message.data)
        REQUEST_ID.set(job.ticket.request_id)
        answer = answer_or_fault(runs.run, job)
        if isinstance(answer, Fault):
            # The job is dropped. The table will ask again, perhaps of a worker that can answer.
            self._note_failure(answer, **_for_the_log(job.ticket))
        else:
            log.debug("chose", moves=len(answer.moves), **_for_the_log(job.ticket))
            await self._bus.publish(job.reply_to, answer.SerializeToString())
        await given.finish()

    async def move(self, given: jobs.Job) -> None:
        job = BotJob.FromString(given.message.data)
        REQUEST_ID.set(job.ticket.request_id)
        where = _for_the_log(job.ticket)
        if job.level == LEVEL_HARD and given.deliveries > HARD_TRIES:
            self._stand_in(job, **where)
        answer = await self._answer(answers.move, job)
        if isinstance(answer, Fault):
            self._note_failure(answer, **where)
            if job.level == LEVEL_HARD:
                # The job stays queued with its count of deliveries, so the table's repeats are dropped.
                await given.give_back()
                return
            # If Medium fails too, the job is dropped. The table will ask again.
        else:
            log.debug("chose", **where)
            await self._bus.publish(job.reply_to, answer.SerializeToString())
        await given.finish()

    async def advise(self, question: bytes) -> bytes:
        """Hard has one try, since a caller is waiting. The answer is empty if there is none."""
        job = AdviceJob.FromString(question)
        REQUEST_ID.set(job.request_id)
        while isinstance(answer := await self._answer(answers.advice, job), Fault):
            self._note_failure(answer, work="advice")
            if job.level != LEVEL_HARD:
                return b""
            self._stand_in(job, work="advice")
        log.debug("chose", work="advice")
        return answer.SerializeToString()

    async def review(self, given: jobs.Job) -> None:
        job = ReviewJob.FromString(given.message.data)
        if await self._bus.is_anyone_at(job.caller, CALLER_SECONDS):
            answer = ReviewAnswer(number=job.number)
            verdict = await self._reviewer.run(answers.verdict, job)
            if isinstance(verdict, Fault):
                self._note_failure(verdict, work="review")
            else:
                answer.verdict.CopyFrom(verdict)
            await self._bus.publish(job.reply_to, answer.SerializeToString())
        else:
            log.debug("dropped a review's job, since its caller has gone")
        await given.finish()

    async def _answer(self, answer: Callable[[Job], Answer], job: Job) -> Answer | Fault:
        with metrics.think_seconds(LEVELS.members.get(job.level, "unknown")).time():
            if job.level == LEVEL_HARD:
                return await self._live.run(answer, job)
            return answer_or_fault(answer, job)  # the other levels take less time than a child's pipes would

    def _note_failure(self, fault: Fault, **where: object) -> None:
        metrics.FAILURES.inc()
        self._count("a bot failed", fault=fault.description, **where)

    def _stand_in(self, job: BotJob | AdviceJob, **where: object) -> None:
        job.level = LEVEL_MEDIUM
        self._count("Medium stood in for Hard", **where)

    def _count(self, event: str, **details: object) -> None:
        self._counts[event] += 1
        log.error(event, count=self._counts[event], **details)


def _for_the_log(ticket: Ticket) -> dict[str, object]:
    return {"work": "move", "game_id": ticket.game_id, "seat": ticket.seat, "turn": ticket.turn}
