"""What each bot likes to do when several moves are worth nearly the same.

Hops plays by the book. Pip plays high and keeps the queen. Shelly plays low and hunts the queen.
"""

from hearts_ai.ranks import LOW_SPADES
from hearts_engine.game.players import Style
from hearts_engine.play.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.seat_view import PassView, PlayView, SeatView

_EARLY_TRICKS = 5
"""Pip likes to win these. Later, the lead is hard to get rid of."""


def leaning(style: Style, view: SeatView, move: Cards) -> float:
    """How much the style likes a pass or a card, from 0 to 1. A pass is liked as its cards are on average."""
    if style is Style.HOPS:
        return 0.0
    if isinstance(view, PassView):
        return sum(_to_pass(style, card) for card in move) / len(move)
    [card] = move
    return _to_play(style, view, card)


def _to_pass(style: Style, card: Card) -> float:
    return float((card is QUEEN_OF_SPADES) == (style is Style.SHELLY))


def _to_play(style: Style, view: PlayView, card: Card) -> float:
    trick = view.board.trick
    if trick.led not in (None, card.suit):
        return 0.0  # a discard wins nothing, however high it is
    if style is Style.PIP:
        is_bold = not trick.cards or (card > trick.best and len(view.board.tricks) < _EARLY_TRICKS)
        return _height(card) if is_bold else _height(card) / 4
    if not trick.cards and card in LOW_SPADES and QUEEN_OF_SPADES in view.outstanding:
        return 1 - _height(card) / 4
    return (1 - _height(card)) / (1 if trick.cards else 4)


def _height(card: Card) -> float:
    """0 for a two, and 1 for an ace."""
    return (card.rank - 2) / 12
