"""The answer to each kind of job that Hard may be given."""

from hearts.internal.v1.bus_pb2 import (
    AdviceAnswer,
    AdviceJob,
    BotAnswer,
    BotJob,
    ReviewJob,
    Verdict,
)
from hearts_ai import bots, review, teacher
from hearts_engine.advice import Advice, Reason
from hearts_engine.game.players import Level
from hearts_engine.play.cards import Card
from hearts_runtime.store.codec import advice_message
from hearts_wire.enums import LEVELS, style_from
from hearts_wire.positions import view_from


def warm_up() -> None:
    """A child that runs this has also imported all that a job needs, so no job's time limit pays for that."""
    bots.warm_up(Level.HARD)


def move(job: BotJob) -> BotAnswer:
    view, level, style = view_from(job.position), LEVELS.members[job.level], style_from(job.style)
    if job.explain:
        chosen = teacher.advise(view, level, job.seed, style)
    else:
        chosen = Advice(bots.choose(view, level, job.seed, style).cards, Reason(""))
    made = BotAnswer.Move(
        seat=job.ticket.seat,
        turn=job.ticket.turn,
        advice=advice_message(chosen),
        level=job.level,
        bot_version=bots.VERSION,
    )
    return BotAnswer(ticket=job.ticket, moves=[made])


def advice(job: AdviceJob) -> AdviceAnswer:
    advised = teacher.advise(
        view_from(job.position), LEVELS.members[job.level], job.seed, style_from(job.style)
    )
    return AdviceAnswer(advice=advice_message(advised), level=job.level, bot_version=bots.VERSION)


def verdict(job: ReviewJob) -> Verdict:
    decision = review.review_decision(view_from(job.position), tuple(map(Card.parse, job.cards)), job.seed)
    figure, played_figure, better_figure = decision.figure or ("", 0, 0)
    return Verdict(
        bot_version=bots.VERSION,
        trick=decision.trick,
        advice=advice_message(decision.advice),
        points_lost=decision.points_lost,
        standard_error=decision.standard_error,
        mistake=decision.is_mistake,
        kind=decision.kind or "",
        chance_lost=decision.chance_lost,
        figure=figure,
        played_figure=played_figure,
        better_figure=better_figure,
    )
