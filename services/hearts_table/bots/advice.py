"""Asking a worker for a move with its reason, while the caller waits."""

from typing import NamedTuple

from hearts.internal.v1.bus_pb2 import AdviceAnswer, AdviceJob, BotAnswer
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.advice import Advice
from hearts_engine.game.players import Author, Level, Style
from hearts_engine.play.seat_view import SeatView
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.codec import advice_from
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_wire.enums import LEVELS, STYLES
from hearts_wire.positions import position_of

ADVICE_SECONDS = 5
"""Longer than a worker lets Hard think, so that Medium's answer in its place arrives."""


class Answer(NamedTuple):
    advice: Advice
    author: Author


def answer_from(message: AdviceAnswer | BotAnswer.Move) -> Answer:
    return Answer(advice_from(message.advice), Author(LEVELS.members[message.level], message.bot_version))


async def ask_a_worker(
    bus: Bus, view: SeatView, level: Level, seed: int, style: Style = Style.HOPS
) -> Answer:
    job = AdviceJob(
        position=position_of(view),
        level=LEVELS.numbers[level],
        style=STYLES.numbers[style],
        seed=seed,
        request_id=REQUEST_ID.get(),
    )
    subject = bus.hard_advice if level is Level.HARD else bus.quick_advice
    reply = await bus.ask(subject, job.SerializeToString(), ADVICE_SECONDS)
    if not reply:
        raise RefusedError(reasons.REASON_UNAVAILABLE)
    return answer_from(AdviceAnswer.FromString(reply))
