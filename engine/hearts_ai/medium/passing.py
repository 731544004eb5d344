"""A club player's pass: the three cards that leave the safest hand. Danger is very roughly in points."""

from functools import cache
from itertools import combinations, product

from hearts_ai.medium.jack import chance_of_the_jack
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, stopping_power
from hearts_ai.styles import leaning
from hearts_engine.game.players import Style
from hearts_engine.play.cards import DIAMONDS, HEARTS, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seat_view import PassView

_NEARLY_EQUAL = 10.0
"""The most danger that a style accepts for a pass that it likes."""
_WORTH_PASSING = 4
"""Only this many of a suit's top cards are weighed."""
_SPLITS = [counts for counts in product(range(4), repeat=4) if sum(counts) == 3]
"""How many cards may go from each suit."""
_A_STOPPER = 1.8
"""What a heart that is sure to take a trick from a shooter is worth."""


def pass_from(view: PassView, style: Style) -> tuple[Card, ...]:
    # The suits' dangers add up, so each suit's best ways to give up 0 to 3 cards are found by themselves.
    clubs, diamonds, spades, hearts = (_best_ways(view, style, suit) for suit in Suit)
    passes = ((clubs[c], diamonds[d], spades[s], hearts[h]) for c, d, s, h in _SPLITS)
    best = min(passes, key=lambda ways: ways[0][0] + ways[1][0] + ways[2][0] + ways[3][0])
    return tuple([card for _, cards in best for card in cards])


def _best_ways(view: PassView, style: Style, suit: Suit) -> list[tuple[float, tuple[Card, ...]]]:
    held, jack_points = view.hand & suit.cards, view.rules.scoring.values[JACK_OF_DIAMONDS]
    tops = list(held)[-_WORTH_PASSING:]
    liking = {card: _NEARLY_EQUAL / 3 * leaning(style, view, Cards(card.bit)) for card in tops}

    def weighed(passed: tuple[Card, ...]) -> tuple[float, tuple[Card, ...]]:
        kept, liked = held.mask, 0.0
        for card in passed:
            kept, liked = kept - card.bit, liked + liking[card]
        return _danger(suit, kept, jack_points) - liked, passed

    impossible = (float("inf"), ())
    return [min(map(weighed, combinations(tops, count)), default=impossible) for count in range(4)]


@cache
def _danger(suit: Suit, mask: int, jack_points: int) -> float:
    """Of keeping these cards of a suit."""
    cards = Cards(mask)
    if suit is Suit.SPADES:
        return _spade_danger(cards)
    if suit is Suit.HEARTS:
        return 0.55 * _exposure(cards) - _A_STOPPER * stopping_power(cards, HEARTS - cards)
    rounds_before_a_discard = min(len(cards), 3)
    jack = jack_points * chance_of_the_jack(cards, DIAMONDS - cards) if suit is Suit.DIAMONDS else 0.0
    return 0.3 * _exposure(cards) + 0.5 * rounds_before_a_discard + jack


def _spade_danger(spades: Cards) -> float:
    """Low spades guard the queen, the king and the ace against spade leads, and are always worth keeping."""
    guards, high = len(spades & LOW_SPADES), len(spades & HIGH_SPADES)
    if QUEEN_OF_SPADES in spades:
        return max(14 - 2.5 * (guards + high), 1) - 0.6 * guards
    return high * max(6.5 - guards, 0.3) - 0.6 * guards


def _exposure(cards: Cards) -> float:
    """How far the cards stand above a holding that ducks every round, such as 4, 7, 9 and queen."""
    return sum(max(card.rank - (4.5 + 2.5 * place), 0) for place, card in enumerate(cards))
