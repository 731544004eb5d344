"""Contrasts for a card that spoils the seat's own moon, or allows another's."""

from collections.abc import Iterator
from functools import partial

from hearts_ai.comparisons.move import Contrast, Move
from hearts_engine.advice import MistakeKind
from hearts_engine.play.cards import HEARTS

_HIGH = 0.5
"""A card that beats this share of its suit may well win a trick."""


def shooting(played: Move, better: Move) -> Iterator[Contrast]:
    contrast = partial(Contrast, MistakeKind.MISSED_MOON)
    if not played.can_shoot:
        return
    if better.wins_more_than(played) and not played.wins:
        keeps_control = better.says("MOON_WINS") if better.wins else better.says("MOON_WINS_MORE")
    else:
        keeps_control = None
    if played.trick_has_penalties and not played.wins:
        risk = played.says("MOON_RISKS_POINT" if played.could_win else "MOON_LOSES_POINT")
        if not better.trick_has_penalties:
            yield contrast(risk, better.says("MOON_HOLDS_POINTS"))
        elif keeps_control and (better.wins or not played.could_win):
            yield contrast(risk, keeps_control)
    if keeps_control:
        yield contrast(
            played.says("MOON_WINS_LESS" if played.could_win else "MOON_LOSES_TRICK"), keeps_control
        )
    if played.height(played.card) > better.height(better.card):
        if played.height(played.card) >= _HIGH:
            yield contrast(
                played.says("MOON_SPENDS_WINNER"), better.says("MOON_SAVES_WINNER", card=played.card)
            )
        yield contrast(played.says("MOON_KEEPS_LOSER", card=better.card), better.says("MOON_SHEDS_LOSER"))


def stopping(played: Move, better: Move) -> Iterator[Contrast]:
    contrast = partial(Contrast, MistakeKind.ALLOWED_MOON)
    shooter = played.sole_taker
    if len(played.takers) > 1 or shooter == played.view.seat:
        return
    if better.trick_has_penalties and better.wins_more_than(played) and not played.wins:
        change = better.says("TAKES_A_POINT" if better.wins else "MAY_TAKE_A_POINT")
        if shooter is not None and not played.could_win and played.may_win(shooter):
            yield contrast(played.says("LEAVES_TRICK_TO_SHOOTER", seat=shooter), change)
        yield contrast(played.says("AVOIDS_A_POINT"), change)
    if shooter is not None:
        if better.trick_has_penalties and not played.trick_has_penalties and not better.may_win(shooter):
            yield contrast(
                played.says("ADDS_NO_POINT", seat=shooter), better.says("SPLITS_POINTS", seat=shooter)
            )
        is_gift = played.card in played.penalty_cards and played.may_win(shooter)
        if is_gift and better.card not in better.penalty_cards and not _is_a_stopper(played):
            yield contrast(played.says("FEEDS_SHOOTER", seat=shooter), better.says("WITHHOLDS_POINTS"))
    is_a_stopper, would_be = _is_a_stopper(played), _is_a_stopper(better)
    if is_a_stopper > would_be or (is_a_stopper == would_be and played.is_stronger_than(better)):
        yield contrast(played.says("SPENDS_STOPPER"), better.says("SAVES_STOPPER", card=played.card))
    may_get_a_point = any(better.may_hold[seat] & better.penalty_cards for seat in better.behind)
    if may_get_a_point and better.wins_more_than(played) and not better.trick_is_free:
        yield contrast(played.says("AVOIDS_A_POINT"), better.says("MAY_BE_GIVEN_A_POINT"))
    top = max(played.kept.above(played.card), default=None)
    if top and played.suit is not better.suit and 0 < played.height(top) < 1:
        risk = played.says("BARES_STOPPER", suit=played.suit, card=top)
        yield contrast(risk, better.says("SAVES_SUIT", suit=played.suit))


def _is_a_stopper(move: Move) -> bool:
    """A high heart, which has a point in any trick that it wins."""
    return move.card in HEARTS and move.strength >= _HIGH
