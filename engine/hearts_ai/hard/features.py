"""What the policy notices, as rows of its weights. It reads only what the seat on turn knows.

Other seats are counted in steps to the left, and a card's height by the unseen cards below and above it.
Any change here needs new weights: `make weights`.
"""

from typing import NamedTuple

from hearts_ai.hard.compiler import inline
from hearts_ai.hard.intrinsics import count, highest
from hearts_ai.hard.layout import Layout, row
from hearts_ai.hard.state import (
    BARRED,
    BEST,
    GIVEN,
    HAND,
    HEARTS,
    HEARTS_BROKEN,
    IN_TRICK,
    PASS_STEP,
    PENALTY_CARDS,
    PLAYED,
    QUEEN,
    QUEEN_BIT,
    TO_PASS,
    TO_PLAY,
    TRICKS,
    UNPLAYED,
    VOIDS,
    WINNER,
    WON,
    State,
    holding,
    suit_mask,
    suit_of,
)

_SPADE, _HEART = 2, 3

# The seat's task.
PASSING, LEADING, FOLLOWING, DISCARDING = range(4)
# Where the queen is; 1 to 3 are the seat that she was passed to.
_UNSEEN, _IN_HAND, _IN_THE_TRICK, _TAKEN = 0, 4, 5, 6
# Who has every point so far; 0 to 3 are a seat.
_NO_POINTS, _SPLIT = 4, 5
# That seat's part in this trick, if it is another.
_YET_TO_PLAY, _WINNING, _BEATEN = 1, 2, 3
# Kinds of card. The last three are spades while the queen is still to be played.
_PLAIN, _A_HEART, _THE_QUEEN, _ABOVE_HER, _BELOW_HER = range(5)
# Whether a card would be winning the trick.
_LOSES, _LEADS, _WINS = range(3)

LAYOUT = Layout()
OUTPUTS = LAYOUT.table(4)
"""Not a feature: for each task, the weights from the hidden units to a card's cost."""

# Each of these has the sizes of its arguments to `row` below.
MOMENT = LAYOUT.table(4, 13, 4)
_QUEEN = LAYOUT.table(4, 7, 4, 3)
_MOON = LAYOUT.table(6, 14, 2)
_TRICK = LAYOUT.table(6, 4, 4, 4)
_LED = LAYOUT.table(4, 4, 4, 4)
_SPADES = LAYOUT.table(6, 8, 5, 4)
_LENGTH = LAYOUT.table(4, 8, 11)
_LOW_END = LAYOUT.table(4, 56)
_HIGH_END = LAYOUT.table(4, 56)
_VOIDS = LAYOUT.table(4, 8, 3)

CARD = LAYOUT.table(4, 52)
_CARD_HEIGHT = LAYOUT.table(4, 3, 9, 7)
_CARD_PLACE = LAYOUT.table(4, 3, 4, 4)
_CARD_LENGTH = LAYOUT.table(4, 3, 7, 11)
_CARD_LOW_END = LAYOUT.table(4, 56, 3)
_CARD_HIGH_END = LAYOUT.table(4, 56, 3)
_CARD_TRICK = LAYOUT.table(3, 4, 3, 4, 5)
_CARD_VOIDS = LAYOUT.table(8, 3, 7, 3)
_CARD_MOON = LAYOUT.table(6, 3, 5, 4)
_CARD_GIVEN = LAYOUT.table(5, 4, 4, 4)


class Situation(NamedTuple):
    task: int
    hand: int
    unseen: int
    given: int
    """The cards that the seat passed, and that have not been played."""
    queen: int
    shooter: int
    threat: int
    hearts_gone: int
    stake: int
    """The trick's penalty cards: none, one, more, or the queen."""
    behind: int
    """A bit for each seat that has yet to play to the trick."""


@inline
def situation_of(state: State) -> Situation:
    seat, played, in_trick = state[TO_PLAY], state[PLAYED], state[IN_TRICK]
    hand = state[HAND + seat]
    unseen = state[UNPLAYED] & ~hand
    given = state[GIVEN + seat] & unseen

    if played:
        task = FOLLOWING if hand & suit_mask(state[BEST]) else DISCARDING
    else:
        task = PASSING if state[TO_PASS] else LEADING
    if unseen & QUEEN_BIT:
        queen = state[PASS_STEP] if given & QUEEN_BIT else _UNSEEN
    else:
        queen = _IN_HAND if hand & QUEEN_BIT else _IN_THE_TRICK if in_trick & QUEEN_BIT else _TAKEN

    takers = 0
    for step in range(4):
        takers |= (state[WON + ((seat + step) & 3)] & state[PENALTY_CARDS] != 0) << step
    threat = shooter = _NO_POINTS if not takers else _SPLIT if takers & (takers - 1) else highest(takers)
    if 1 <= shooter <= 3:
        is_winning = (seat + shooter) & 3 == state[WINNER]
        threat = _YET_TO_PLAY if shooter < 4 - played else _WINNING if is_winning else _BEATEN

    hearts_gone = 13 - count(state[UNPLAYED] & HEARTS)
    stake = 3 if in_trick & QUEEN_BIT else min(count(in_trick & state[PENALTY_CARDS]), 2)
    return Situation(task, hand, unseen, given, queen, shooter, threat, hearts_gone, stake, 7 >> played)


@inline
def position_rows(state: State, seen: Situation) -> tuple[int, ...]:
    task, played = seen.task, state[PLAYED]
    best, winner = (state[BEST], (state[WINNER] - state[TO_PLAY]) & 3) if played else (0, 0)
    points_may_fall = 2 if state[BARRED] and not state[TRICKS] else state[HEARTS_BROKEN]
    spades, unseen_honours = holding(seen.hand, _SPADE), holding(seen.unseen, _SPADE) >> 10
    queen_and_cover = 1 + (unseen_honours >> 1) if unseen_honours & 1 else 0
    rows: tuple[int, ...] = (
        row(MOMENT, task, 13 - count(seen.hand), state[PASS_STEP] if task == PASSING else played),
        row(_QUEEN, task, seen.queen, played, points_may_fall),
        row(_MOON, seen.shooter, seen.hearts_gone, int(seen.queen == _TAKEN)),
        row(_TRICK, seen.shooter, winner, seen.stake, played),
        row(_LED, task, suit_of(best), count((seen.unseen & suit_mask(best)) >> best), played),
        row(_SPADES, count(spades & 1023), spades >> 10, queen_and_cover, state[PASS_STEP]),
    )
    minors = _suit_rows(state, seen, 0) + _suit_rows(state, seen, 1)
    return rows + minors + _suit_rows(state, seen, _SPADE) + _suit_rows(state, seen, _HEART)


@inline
def _suit_rows(state: State, seen: Situation, suit: int) -> tuple[int, ...]:
    own, unseen = holding(seen.hand, suit), holding(seen.unseen, suit)
    return (
        row(_LENGTH, suit, count(own), count(unseen)),
        row(_LOW_END, suit, _low_end(own, unseen)),
        row(_HIGH_END, suit, _high_end(own, unseen)),
        row(_VOIDS, suit, _voids(state, suit), count(holding(seen.given, suit))),
    )


@inline
def card_rows(state: State, seen: Situation, suit: int, card: int) -> tuple[int, ...]:
    task, played = seen.task, state[PLAYED]
    own, unseen, given = holding(seen.hand, suit), holding(seen.unseen, suit), holding(seen.given, suit)
    rank = card - 13 * suit
    below = (1 << rank) - 1
    own_below, own_above, unseen_above = count(own & below), count(own >> rank + 1), count(unseen >> rank)

    if suit == _SPADE and seen.queen <= _IN_HAND:
        family, kind = 2, _THE_QUEEN if card == QUEEN else _ABOVE_HER if card > QUEEN else _BELOW_HER
    else:
        family = kind = _A_HEART if suit == _HEART else _PLAIN
    outcome = _LOSES
    if task == LEADING or (task == FOLLOWING and card > state[BEST]):
        outcome = _LEADS if unseen_above and seen.behind else _WINS
    voids_behind = _voids(state, suit_of(state[BEST]) if played else suit) & seen.behind

    return (
        row(CARD, task, card),
        row(_CARD_HEIGHT, task, family, count(unseen & below), unseen_above),
        row(_CARD_PLACE, task, family, own_below, own_above),
        row(_CARD_LENGTH, task, family, count(own) - 1, count(unseen)),
        row(_CARD_LOW_END, task, _low_end(own, unseen), own_below),
        row(_CARD_HIGH_END, task, _high_end(own, unseen), own_above),
        row(_CARD_TRICK, max(task - 1, 0), played, outcome, seen.stake, kind),
        row(_CARD_VOIDS, voids_behind, outcome, seen.queen, family),
        row(_CARD_MOON, seen.threat, outcome, kind, (seen.hearts_gone + 2) >> 2),
        row(_CARD_GIVEN, kind, task, count(given & below), count(given >> rank)),
    )


@inline
def _voids(state: State, suit: int) -> int:
    """A bit for each of the next three seats that has none of the suit."""
    voids = int(state[VOIDS + suit])
    return (voids | voids << 4) >> int(state[TO_PLAY]) + 1 & 7


@inline
def _low_end(own: int, unseen: int) -> int:
    """How well a suit can duck: the unseen cards below each of its three lowest."""
    second = own & (own - 1)
    third = second & (second - 1)
    return _run(
        count(unseen & ~own & (own - 1)),
        count(unseen & ~second & (second - 1)),
        count(unseen & ~third & (third - 1)),
    )


@inline
def _high_end(own: int, unseen: int) -> int:
    """How well a suit can win: the unseen cards above each of its three highest."""
    first = highest(own | 1)
    second = highest(own & ((1 << first) - 1) | 1)
    third = highest(own & ((1 << second) - 1) | 1)
    return _run(count(unseen >> first), count(unseen >> second), count(unseen >> third))


@inline
def _run(a: int, b: int, c: int) -> int:
    """Numbers the 56 runs a <= b <= c <= 5, as a + C(b + 1, 2) + C(c + 2, 3)."""
    a, b, c = min(a, 5), min(b, 5), min(c, 5)
    return a + (b * (b + 1) >> 1) + (c * (c + 1) * (c + 2) * 171 >> 10)
