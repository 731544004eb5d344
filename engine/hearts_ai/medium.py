"""Medium: a club player's rules of thumb for leading, following and discarding."""

from hearts_ai.blunders import sound_cards_in
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN, highest, lowest
from hearts_ai.reading import Reading
from hearts_engine.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card, Cards, Suit
from hearts_engine.view import PlayView

P = dict(
    alarm=4,
    alarmq=2,
    smoke=1.0,
    keep=2.0,
    pw=1.5,
    void=0.5,
    base=0.5,
    hl=3.0,
    ln=0.15,
    lnq=0.4,
    free=1.0,
    dh=1.5,
    dg=1.5,
    dl=0.2,
    rk=0.0,
    hs=1.0,
    qv=0.33,
)


def play(view: PlayView) -> Card:
    reading = Reading(view)
    cards = sound_cards_in(reading)
    if len(cards) == 1:
        return highest(cards)
    if moon := Cards.of(card for card in cards if reading.shoots_the_moon(card)):
        return lowest(moon)
    led = reading.trick.led
    if led is None:
        return min(cards, key=lambda card: _cost_of_leading(reading, card))
    return _follow(reading, cards) if cards & led.cards else _discard(reading, cards)


def _moon_alarm(reading: Reading) -> bool:
    """Another seat has every point so far, and too many for an accident."""
    shooter = reading.sole_taker
    if shooter is None or shooter == reading.view.seat:
        return False
    has_the_queen = reading.view.board.taken[shooter] > reading.hearts_taken
    return reading.hearts_taken >= (P["alarmq"] if has_the_queen else P["alarm"])


def _cost_of_leading(reading: Reading, card: Card) -> float:
    hand, out = reading.view.hand, reading.outstanding
    lower, higher = len(out.below(card)), len(out.above(card))
    chance = (lower / (lower + higher)) ** P["pw"] if higher else 1.0
    length = len(hand & card.suit.cards)
    if card is QUEEN_OF_SPADES:
        return 13.0 if lower or not higher else -13.0
    stake = _stake(reading, card)
    if _moon_alarm(reading) and card in HEARTS and not higher and not reading.queen_is_out:
        return -5.0
    cost = chance * (stake + P["base"]) - P["rk"] * card.rank
    if card in SPADES:
        if QUEEN_OF_SPADES in hand:
            return cost + P["keep"]
        if reading.queen_is_out and card in LOW_SPADES:
            return cost + (P["hs"] if hand & HIGH_SPADES and length < 5 else -P["smoke"])
    return cost + length * (
        P["lnq"] if hand & (QUEEN | HIGH_SPADES) and QUEEN_OF_SPADES in hand | out else P["ln"]
    )


def _stake(reading: Reading, card: Card) -> float:
    """The points that the seats behind can be expected to add, if this card wins the trick."""
    left = len(reading.outstanding & card.suit.cards)
    stake = 0.0
    holders = sum(QUEEN_OF_SPADES in cards for cards in reading.may_hold)
    for seat in reading.behind:
        void = 1.0 if reading.is_void(seat, card.suit) else (P["void"] + 0.12) ** left
        queen = 13 / holders if QUEEN_OF_SPADES in reading.may_hold[seat] else 0
        if card in HIGH_SPADES:
            stake += queen
        elif card not in SPADES:
            stake += void * queen
        stake += P["hl"] / 3 if card in HEARTS else void * bool(reading.may_hold[seat] & HEARTS)
    return stake


def _follow(reading: Reading, cards: Cards) -> Card:
    trick = reading.trick
    ducks = cards.below(trick.best)
    if QUEEN_OF_SPADES in ducks:
        return QUEEN_OF_SPADES
    cards = (cards - QUEEN) or cards
    top = highest(cards)
    if _moon_alarm(reading) and QUEEN_OF_SPADES not in trick.cards:
        shooter_may_win = reading.sole_taker in (trick.winner, *reading.behind)
        if shooter_may_win and trick.points and top not in ducks and _stake(reading, top) < 4:
            return top
        if shooter_may_win and ducks and top in HEARTS:
            return lowest(ducks)
    first = not reading.view.board.tricks and not reading.view.rules.points_on_first_trick
    if first or (not trick.points and _stake(reading, top) < P["free"]):
        return top
    if top in HIGH_SPADES and reading.queen_is_out and cards & LOW_SPADES:
        return highest(cards & LOW_SPADES)
    if ducks:
        return highest(ducks)
    return lowest(cards) if reading.may_be_beaten(lowest(cards)) else top


def _discard(reading: Reading, cards: Cards) -> Card:
    if _moon_alarm(reading):
        if reading.sole_taker == reading.trick.winner:
            cards = (cards - HEARTS) or cards.without(highest(cards))
        elif cards & HEARTS and QUEEN_OF_SPADES not in cards:
            return highest(cards & HEARTS)
    return max(cards, key=lambda card: _danger(reading, card))


def _danger(reading: Reading, card: Card) -> float:
    hand, out = reading.view.hand, reading.outstanding
    if card is QUEEN_OF_SPADES:
        return 100
    if card in HIGH_SPADES and reading.queen_is_out:
        return 50 if len(hand & LOW_SPADES) < 4 else 2
    if card in SPADES and QUEEN_OF_SPADES in hand | out:
        return -10
    lower, higher = len(out.below(card)), len(out.above(card))
    if not lower:
        return -20 + (card in HEARTS)
    guards = sum(len(out.below(g)) <= 2 + 2 * i for i, g in enumerate(hand.below(card)))
    return (
        6 * lower / (lower + higher)
        - P["dg"] * guards
        + P["dh"] * (card in HEARTS)
        - P["dl"] * len(hand & card.suit.cards)
    )
