"""Advice and reviews in the caller's words. Workers know only codes: names and languages begin here."""

from collections.abc import Sequence

from hearts.v1 import advice_pb2 as api
from hearts.v1.table_service_pb2 import ReviewGameResponse
from hearts_engine import lesson
from hearts_engine.advice import Advice, Figure
from hearts_engine.game.state import Game
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import BySeat, Seat
from hearts_locales import Language
from hearts_runtime.store.codec import advice_from
from hearts_table.bots.reviews import Judged
from hearts_text.advice import comparison, explanation, lesson_step, seat_names
from hearts_text.mistakes import habit

WORST_MISTAKES = 3
_POINTS_A_WIN = 20
"""For ranking mistakes: the smallest that lose points, and that lose the chance of winning, are level."""


def shown(advice: Advice, names: BySeat[str], language: Language) -> api.Advice:
    return api.Advice(
        cards=[card.code for card in advice.cards],
        reason=advice.reason.code,
        message=explanation(advice, _called(names, language), language),
        warning=advice.warning.code if advice.warning else "",
        moon=advice.moon or "",
    )


def hint(advice: Advice, game: Game, player_id: str, names: BySeat[str], language: Language) -> api.Advice:
    message = shown(advice, names, language)
    if game.lesson and game.deal and (seat := game.seat_of(player_id)) is not None:
        steps = lesson.steps(view_of(game.deal, seat))
        message.lesson_steps.extend(lesson_step(step, _called(names, language), language) for step in steps)
    return message


def _called(names: BySeat[str], language: Language) -> BySeat[str]:
    """A person who has been erased is called by their seat."""
    return tuple(name or seat for name, seat in zip(names, seat_names(language), strict=True))


def review(
    seat: Seat, judged: Sequence[Judged], names: BySeat[str], language: Language
) -> ReviewGameResponse:
    decisions = [decision(each, names, language) for each in judged]
    mistakes = sorted((each for each in decisions if each.mistake), key=_cost, reverse=True)
    return ReviewGameResponse(seat=seat, decisions=decisions, mistakes=mistakes[:WORST_MISTAKES])


def decision(judged: Judged, names: BySeat[str], language: Language) -> api.ReviewedDecision:
    choice, verdict = judged
    advice = advice_from(verdict.advice)
    message = api.ReviewedDecision(
        deal=choice.deal,
        trick=verdict.trick,
        cards=[card.code for card in choice.cards],
        advice=shown(advice, names, language),
        points_lost=verdict.points_lost,
        standard_error=verdict.standard_error,
        mistake=verdict.mistake,
        kind=verdict.kind,
        chance_lost=verdict.chance_lost,
    )
    if set(choice.cards) != set(advice.cards):
        figure = Figure(verdict.figure, verdict.played_figure, verdict.better_figure)
        message.advice.message = comparison(advice, choice.cards, figure, _called(names, language), language)
    if verdict.kind:
        message.kind_title, message.kind_tip = (text.say(language) for text in habit(verdict.kind))
    return message


def _cost(mistake: api.ReviewedDecision) -> float:
    return max(mistake.points_lost, _POINTS_A_WIN * mistake.chance_lost)
