"""A club player's card. Costs are very roughly in points, and were tuned by self-play."""

from itertools import groupby
from operator import attrgetter

from hearts_ai.blunders import sound_cards_in
from hearts_ai.endgame import own_moon_loses
from hearts_ai.medium.jack import chance_of_the_jack
from hearts_ai.medium.later_tricks import cost_later
from hearts_ai.medium.stakes import Stakes
from hearts_ai.medium.threat import threat_in
from hearts_ai.odds import chance_to_hold, points_to_come, winners
from hearts_ai.ranks import HIGH_SPADES, QUEEN, highest, lowest
from hearts_ai.reading import Reading
from hearts_ai.styles import leaning
from hearts_engine.game.players import Style
from hearts_engine.play.cards import DECK, DIAMONDS, Card, Cards, Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seat_view import PlayView

_NEARLY_EQUAL = 0.6
"""The most that a style pays for a card that it likes."""
_HAVING_TO_LEAD = 0.35
_LOSING_THE_JACK = 4.0
"""Even a jack of diamonds with poor prospects is held to the last."""

_BIG_CARDS = (QUEEN | HIGH_SPADES).adding([JACK_OF_DIAMONDS])
_SUITS = tuple(suit.cards for suit in Suit)
_SUIT = attrgetter("suit")


def play(view: PlayView, style: Style) -> Card:
    if len(legal := view.legal) == 1:
        return highest(legal)
    if view.board.is_settled:
        return highest(legal) if style is Style.PIP else lowest(legal)
    reading = Reading(view)
    cards = sound_cards_in(reading)
    if (moon := reading.moon_makers & cards) and not own_moon_loses(reading):
        return lowest(moon)
    if not reading.trick.cards:
        cards = _live_leads(reading, cards)
    if len(cards) == 1:
        return highest(cards)
    costs = _Costs(reading)
    options = _worth_weighing(reading, cards, with_the_lowest=bool(costs.threat) or style is not Style.HOPS)
    if len(options) == 1:
        return options[0]
    if style is Style.HOPS:
        return min(options, key=costs.of)
    return min(
        options, key=lambda card: costs.of(card) - _NEARLY_EQUAL * leaning(style, view, Cards(card.bit))
    )


def _live_leads(reading: Reading, cards: Cards) -> Cards:
    """A suit that nobody else holds only collects their discards, and leaves the seat to lead again."""
    # The jack of diamonds is always worth cashing.
    live = cards & (reading.cards_to_come - reading.penalty_cards)
    for suit in _SUITS:
        if reading.outstanding & suit:
            live |= cards & suit
    if live == cards:
        return cards
    dear = QUEEN | HIGH_SPADES if reading.queen_is_out else QUEEN
    ways_out = (card for card in live if card not in dear or not reading.outstanding.below(card))
    return live if any(map(reading.may_be_beaten, ways_out)) else cards


def _worth_weighing(reading: Reading, cards: Cards, with_the_lowest: bool) -> list[Card]:
    """The big cards; and of each suit's others the highest, and the best sure loser or else the lowest."""
    options = list(cards & _BIG_CARDS)
    for suit, group in groupby(cards - _BIG_CARDS, _SUIT):
        held = list(group)
        if not reading.trick.cards:
            losers = [card for card in held if not reading.outstanding.mask & card.lower]
        elif suit is reading.trick.led:
            losers = list(cards.below(reading.trick.best) - _BIG_CARDS)
        else:
            losers = held
        options += {held[-1], *losers[-1:], *held[: with_the_lowest or not losers]}
    return sorted(options)


class _Costs:
    """What each card can be expected to cost, in this trick and later."""

    def __init__(self, reading: Reading) -> None:
        view, trick = reading.view, reading.trick
        self._reading = reading
        self._stakes = Stakes(reading) if view.totals else None
        self.threat = threat_in(reading, self._stakes)
        self._takers = DECK.above(trick.best) if trick.cards else DECK
        self._point_cards = Cards.of(trick.cards) & reading.cards_to_come
        self._points = reading.trick_points if self._point_cards else 0
        self._jack_is_to_come = JACK_OF_DIAMONDS in reading.cards_to_come - self._point_cards

    def of(self, card: Card) -> float:
        reading, point_cards, points = self._reading, self._point_cards, self._points
        if card in reading.cards_to_come:
            point_cards, points = point_cards.adding([card]), points + reading.points(card)
        wins = chance_to_hold(reading, card, points) if card in self._takers else 0.0
        to_come = points_to_come(reading, card) if wins else 0.0
        cost = wins * (points + to_come + _HAVING_TO_LEAD * bool(reading.trick.cards))
        cost += cost_later(reading, card)
        if self._stakes and point_cards:
            cost += self._stakes.cost(winners(reading, card, points), point_cards, points)
        if self.threat:
            cost += self.threat.cost(card, wins, bool(point_cards & reading.penalty_cards), to_come)
        if self._jack_is_to_come and card in DIAMONDS:
            own, others = reading.view.hand & DIAMONDS, reading.outstanding & DIAMONDS
            forgone = chance_of_the_jack(own, others) - chance_of_the_jack(own.without(card), others)
            cost -= reading.points(JACK_OF_DIAMONDS) * forgone
            cost += _LOSING_THE_JACK * (1 - wins) * (card is JACK_OF_DIAMONDS)
        return cost
