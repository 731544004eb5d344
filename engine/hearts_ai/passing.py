"""A club player's pass: the three cards that leave the safest hand."""

from functools import cache
from itertools import combinations

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES
from hearts_engine.cards import QUEEN_OF_SPADES, Card, Cards, Suit

P = dict(
    q0=14,
    qg=2.8,
    qmin=1,
    h0=5,
    hg=1.2,
    low=0.4,
    base=4,
    step=2.5,
    hw=0.45,
    sw=0.25,
    short=0.6,
    stop=1.0,
    club=0.8,
)


def pass_from(hand: Cards) -> tuple[Card, ...]:
    suits = [hand & suit.cards for suit in Suit]
    # A low card is never worth passing before a higher one of its suit, so few passes need weighing.
    ways = [
        [
            (Cards.of(gone), _danger(suit, cards - Cards.of(gone)))
            for n in range(4)
            for gone in combinations(list(cards)[-4:], n)
        ]
        for suit, cards in zip(Suit, suits)
    ]
    best = [
        [min(((d, g.mask) for g, d in w if len(g) == n), default=(1e9, 0)) for n in range(4)] for w in ways
    ]
    _, mask = min(
        (
            best[0][a][0] + best[1][b][0] + best[2][c][0] + best[3][3 - a - b - c][0],
            best[0][a][1] | best[1][b][1] | best[2][c][1] | best[3][3 - a - b - c][1],
        )
        for a in range(4)
        for b in range(4 - a)
        for c in range(4 - a - b)
    )
    return tuple(Cards(mask))


@cache
def _danger(suit: Suit, cards: Cards) -> float:
    if suit is Suit.SPADES:
        guards = len(cards & LOW_SPADES)
        high = len(cards & HIGH_SPADES)
        if QUEEN_OF_SPADES in cards:
            return max(P["q0"] - P["qg"] * (guards + high), P["qmin"]) - P["low"] * guards
        return high * max(P["h0"] - P["hg"] * guards, 0.3) - P["low"] * guards
    exposure = sum(max(card.rank - P["base"] - P["step"] * i, 0) for i, card in enumerate(cards))
    if suit is Suit.HEARTS:
        return P["hw"] * exposure - P["stop"] * (len(cards) > 1 and max(cards).rank >= 11)
    return P["sw"] * exposure * (P["club"] if suit is Suit.CLUBS else 1) + P["short"] * min(len(cards), 3)
