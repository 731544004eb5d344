"""Medium: a club player's rules of thumb. Costs are very roughly in points, and were tuned by self-play."""

from hearts_ai.blunders import sound_cards_in
from hearts_ai.odds import height, points_to_come
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN, highest, lowest
from hearts_ai.reading import Reading
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards
from hearts_engine.play.seat_view import PlayView

_ENOUGH_GUARDS = 4
"""With this many low spades, the others run out before the ace or king must be played."""
_SAFE_TRICK = 1.1
"""A trick expected to cost less than this is worth taking, to be rid of a high card."""
_PRICE_OF_A_STOP = 4.0
"""The most that it is worth risking on a trick, to stop a moon that is only suspected."""
_MOON_ALL_BUT_SHOT = 9
"""Hearts in one pile."""


def play(view: PlayView) -> Card:
    if len(legal := view.legal) == 1:
        return highest(legal)
    reading = Reading(view)
    cards, led = sound_cards_in(reading), reading.trick.led
    if len(cards) == 1:
        return highest(cards)
    if reading.can_shoot and (moon := Cards.of(filter(reading.shoots_the_moon, cards))):
        return lowest(moon)
    if led is None:
        return _lead(reading, cards)
    return _follow(reading, cards) if cards & led.cards else _discard(reading, cards)


def _suspects_a_moon(reading: Reading) -> bool:
    return reading.sole_taker != reading.view.seat and reading.sole_taker_looks_like_a_shooter


def _lead(reading: Reading, cards: Cards) -> Card:
    if _suspects_a_moon(reading) and (hearts := cards & HEARTS):
        top = highest(hearts)
        if not reading.may_be_beaten(top) and points_to_come(reading, top) < _PRICE_OF_A_STOP:
            return top
    if _suspects_a_moon(reading) and reading.hearts_taken >= _MOON_ALL_BUT_SHOT:
        cards = (cards - reading.penalty_cards) or cards  # the last points are the only way left to stop it
    return min(cards, key=lambda card: _cost_of_leading(reading, card))


def _cost_of_leading(reading: Reading, card: Card) -> float:
    hand, chance_of_winning = reading.view.hand, height(reading, card) ** 2
    if card is QUEEN_OF_SPADES:
        return reading.queen_points if chance_of_winning else -reading.queen_points
    # Of two safe leads the higher goes first, and the lower is kept for ducking.
    cost = chance_of_winning * (points_to_come(reading, card) + 0.5) - 0.04 * card.rank
    if card in SPADES and QUEEN_OF_SPADES in hand:
        return cost + 3.5  # it would strip her guards
    if card in LOW_SPADES and reading.queen_is_out:
        smoking_her_out_is_safe = not hand & HIGH_SPADES or len(hand & LOW_SPADES) >= _ENOUGH_GUARDS
        return cost + (-1.2 if smoking_her_out_is_safe else 1.8)
    return cost + 0.2 * len(hand & card.suit.cards)  # a short suit is soonest a void


def _follow(reading: Reading, cards: Cards) -> Card:
    trick, board = reading.trick, reading.view.board
    ducks = cards.below(trick.best)
    if QUEEN_OF_SPADES in ducks:
        return QUEEN_OF_SPADES
    cards -= QUEEN
    top = highest(cards)
    risk = points_to_come(reading, top)
    if _suspects_a_moon(reading) and reading.sole_taker in (trick.winner, *reading.behind):
        if 0 < reading.trick_points < reading.queen_points and top not in ducks and risk < _PRICE_OF_A_STOP:
            return top
        if ducks & HEARTS:
            return lowest(ducks)  # the high heart may stop the moon later
    points_are_barred = not board.tricks and not board.rules.points_on_first_trick
    if not reading.trick_points and (points_are_barred or risk < _SAFE_TRICK):
        return top
    if top in HIGH_SPADES and reading.queen_is_out and cards & LOW_SPADES:
        return highest(cards & LOW_SPADES)
    if ducks:
        return highest(ducks)
    return lowest(cards) if reading.may_be_beaten(lowest(cards)) else top


def _discard(reading: Reading, cards: Cards) -> Card:
    if _suspects_a_moon(reading) and (hearts := cards & HEARTS):
        if reading.sole_taker == reading.trick.winner:
            cards = (cards - HEARTS) or cards.without(highest(hearts))
        elif reading.sole_taker not in reading.behind and QUEEN_OF_SPADES not in cards:
            return highest(hearts)  # a point for anyone else ends the moon
    return max(cards, key=lambda card: _danger_of_keeping(reading, card))


def _danger_of_keeping(reading: Reading, card: Card) -> float:
    hand, outstanding = reading.view.hand, reading.outstanding
    if card is QUEEN_OF_SPADES:
        return 2 * reading.queen_points
    if card in HIGH_SPADES and reading.queen_is_out:
        return reading.queen_points if len(hand & LOW_SPADES) < _ENOUGH_GUARDS else 2
    if card in SPADES and QUEEN_OF_SPADES in hand | outstanding:
        return -10  # a guard
    if not outstanding.below(card):
        return -20 + reading.points(card)  # it can always duck, or its suit will not be led again
    # Each round of a suit draws about two of the lower cards, so each guard may be higher than the last.
    guards = sum(len(outstanding.below(low)) <= 2 * place for place, low in enumerate(hand.below(card), 1))
    length = len(hand & card.suit.cards)
    return 6 * height(reading, card) + 2 * reading.points(card) - 0.6 * guards - 0.35 * length
