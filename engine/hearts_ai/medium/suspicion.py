"""Who seems to be going for the moon."""

from math import exp

from hearts_ai.ranks import HIGH_SPADES, QUEEN
from hearts_ai.reading import Reading
from hearts_engine.play.cards import HEARTS, Card
from hearts_engine.play.seats import SEATS, Seat
from hearts_engine.play.trick import Trick

# Each sign adds to the logarithm of the odds that its seat will shoot the moon if it is left alone.
_NO_SIGNS = -3.0
_HAS_EVERY_POINT = 1.1
_EACH_HEART_TAKEN = 0.4
_PASSED_A_LOW_HEART, _PASSED_A_LOW_CARD, _PASSED_A_WINNER = 1.1, 0.3, -0.5
_LED_INTO_POINTS = 0.5
_DUCKED_LOW, _DUCKED_HIGH, _DISCARDED_HIGH = 0.3, -0.5, -1.0

_BIG_SPADES = QUEEN | HIGH_SPADES
_LOW, _MIDDLING, _HIGH, _KING = 5, 7, 10, 13


def suspect(reading: Reading) -> tuple[Seat, float]:
    """While another seat can still shoot the moon: the likeliest one, and the chance that it will."""
    view = reading.view
    signs = [_NO_SIGNS] * 4
    signs[view.direction.giver(view.seat)] += sum(map(_sign_in_a_pass, view.received))
    for trick in (*view.board.tricks, view.board.trick):
        _add_signs(signs, trick)
    if (seat := reading.sole_taker) is None:
        seat = max((other for other in SEATS if other != view.seat), key=signs.__getitem__)
    else:
        signs[seat] += _HAS_EVERY_POINT + _EACH_HEART_TAKEN * reading.hearts_taken
    return seat, 1 / (1 + exp(-signs[seat]))


def _sign_in_a_pass(card: Card) -> float:
    if card.rank >= _KING or card in _BIG_SPADES:
        return _PASSED_A_WINNER
    if card in HEARTS:
        return _PASSED_A_LOW_HEART if card.rank <= _MIDDLING else 0.0
    return _PASSED_A_LOW_CARD if card.rank <= _MIDDLING else 0.0


def _add_signs(signs: list[float], trick: Trick) -> None:
    """A careful player sheds high cards under others' tricks. A shooter saves them, and leads them."""
    seat, cards = trick
    if not cards:
        return
    best = cards[0]
    if best.rank > _HIGH and (best in HEARTS or best in _BIG_SPADES):
        signs[seat] += _LED_INTO_POINTS
    for card in cards[1:]:
        seat = (seat + 1) % 4
        if card.suit is not best.suit:
            signs[seat] += _DISCARDED_HIGH * (card.rank >= _HIGH)
        elif card.rank > best.rank:
            best = card
        elif card.rank <= _LOW:
            signs[seat] += _DUCKED_LOW
        elif card.rank >= _HIGH:
            signs[seat] += _DUCKED_HIGH
