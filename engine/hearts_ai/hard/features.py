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
    DIAMOND,
    GIVEN,
    HAND,
    HEART,
    HEARTS,
    HEARTS_BROKEN,
    IN_TRICK,
    JACK,
    JACK_BIT,
    LED_SPADES,
    PASS_STEP,
    PENALTY_CARDS,
    PLAYED,
    POINT_CARDS,
    QUEEN,
    QUEEN_BIT,
    SHED,
    SPADE,
    SPARED_HER,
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

# The seat's task.
PASSING, LEADING, FOLLOWING, DISCARDING = range(4)
# Where the queen is, or the jack of diamonds; 1 to 3 are the seat that it was passed to.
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
_SUSPECTS = LAYOUT.table(4, 4, 8, 8)
_LOSERS = LAYOUT.table(6, 2, 7, 4)
_EXITS = LAYOUT.table(4, 4, 3, 8)
_STREAK = LAYOUT.table(6, 5, 7, 2)
_JACK = LAYOUT.table(6, 4, 4, 5)

CARD = LAYOUT.table(4, 52)
_CARD_HEIGHT = LAYOUT.table(4, 3, 9, 7)
_CARD_PLACE = LAYOUT.table(4, 3, 4, 4)
_CARD_LENGTH = LAYOUT.table(4, 3, 7, 11)
_CARD_LOW_END = LAYOUT.table(4, 56, 3)
_CARD_HIGH_END = LAYOUT.table(4, 56, 3)
_CARD_TRICK = LAYOUT.table(3, 4, 3, 4, 5)
_CARD_VOIDS = LAYOUT.table(8, 3, 7, 3)
_CARD_MOON = LAYOUT.table(6, 3, 5, 4)
_CARD_GIVEN = LAYOUT.table(5, 4, 2, 3, 3)
_CARD_SUSPECTS = LAYOUT.table(16, 3, 4, 5)
_CARD_SHED = LAYOUT.table(3, 3, 3, 3, 8)
_CARD_JACK = LAYOUT.table(6, 4, 4, 3, 5)


class Situation(NamedTuple):
    task: int
    hand: int
    unseen: int
    given: int
    """The cards that the seat passed, and that have not been played."""
    queen: int
    suspects: int
    """A bit for each seat that has played as if it may have the queen."""
    jack: int
    """`_TAKEN` too where it is worth nothing."""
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
    queen = _place(state, hand, given, QUEEN_BIT)
    suspects = 1 << queen >> 1 & 7 if queen else 7 & ~_next_three(state, SPARED_HER) or 7
    jack = _place(state, hand, given, JACK_BIT) if state[POINT_CARDS] & JACK_BIT else _TAKEN

    takers = 0
    for step in range(4):
        takers |= (state[WON + ((seat + step) & 3)] & state[PENALTY_CARDS] != 0) << step
    threat = shooter = _NO_POINTS if not takers else _SPLIT if takers & (takers - 1) else highest(takers)
    if 1 <= shooter <= 3:
        is_winning = (seat + shooter) & 3 == state[WINNER]
        threat = _YET_TO_PLAY if shooter < 4 - played else _WINNING if is_winning else _BEATEN

    hearts_gone = 13 - count(state[UNPLAYED] & HEARTS)
    stake = 3 if in_trick & QUEEN_BIT else min(count(in_trick & state[PENALTY_CARDS]), 2)
    return Situation(
        task, hand, unseen, given, queen, suspects, jack, shooter, threat, hearts_gone, stake, 7 >> played
    )


@inline
def _place(state: State, hand: int, given: int, card_bit: int) -> int:
    if state[UNPLAYED] & card_bit:
        return _IN_HAND if hand & card_bit else int(state[PASS_STEP]) if given & card_bit else _UNSEEN
    return _IN_THE_TRICK if state[IN_TRICK] & card_bit else _TAKEN


@inline
def position_rows(state: State, seen: Situation) -> tuple[int, ...]:
    task, played = seen.task, state[PLAYED]
    best, winner = (state[BEST], (state[WINNER] - state[TO_PLAY]) & 3) if played else (0, 0)
    points_may_fall = 2 if state[BARRED] and not state[TRICKS] else state[HEARTS_BROKEN]
    spades, unseen_honours = holding(seen.hand, SPADE), holding(seen.unseen, SPADE) >> 10
    queen_and_cover = 1 + (unseen_honours >> 1) if unseen_honours & 1 else 0
    rows: tuple[int, ...] = (
        row(MOMENT, task, 13 - count(seen.hand), state[PASS_STEP] if task == PASSING else played),
        row(_QUEEN, task, seen.queen, played, points_may_fall),
        row(_MOON, seen.shooter, seen.hearts_gone, int(seen.queen == _TAKEN)),
        row(_TRICK, seen.shooter, winner, seen.stake, played),
        row(_LED, task, suit_of(best), count((seen.unseen & suit_mask(best)) >> best), played),
        row(_SPADES, count(spades & 1023), spades >> 10, queen_and_cover, state[PASS_STEP]),
        row(_SUSPECTS, task, played, seen.suspects, _next_three(state, LED_SPADES) & seen.suspects),
        _streak_row(state, seen) if seen.jack == _TAKEN else _jack_row(seen),
    )
    minors = _suit_rows(state, seen, 0) + _suit_rows(state, seen, DIAMOND)
    majors = _suit_rows(state, seen, SPADE) + _suit_rows(state, seen, HEART)
    return rows + _whole_hand_rows(seen) + minors + majors


@inline
def _streak_row(state: State, seen: Situation) -> int:
    """How steadily the seat with every point has been winning tricks, and whether it has the queen."""
    won = state[WON + ((state[TO_PLAY] + seen.shooter) & 3)] if seen.shooter < _NO_POINTS else 0
    lost = state[TRICKS] - (count(won) >> 2) if won else 0
    return row(_STREAK, seen.shooter, lost, count(won) >> 2, int(won & QUEEN_BIT != 0))


@inline
def _jack_row(seen: Situation) -> int:
    own, unseen = holding(seen.hand, DIAMOND), holding(seen.unseen, DIAMOND)
    return row(_JACK, seen.jack, count(own >> 10), count(unseen >> 10), count(own & 511))


@inline
def _whole_hand_rows(seen: Situation) -> tuple[int, ...]:
    """The tricks that the hand would lose on the way to a moon, and its ways of giving up the lead."""
    losers = heart_losers = exits = dead_suits = 0
    for suit in range(4):
        own, unseen = holding(seen.hand, suit), holding(seen.unseen, suit)
        heart_losers = max(min(count(own), count(unseen)) - count(own >> highest(unseen) + 1), 0)
        losers += heart_losers
        exits += (own != 0) & (own & -own < unseen & -unseen)
        dead_suits += (own != 0) & (unseen == 0)
    return (
        row(_LOSERS, seen.shooter, int(seen.task == PASSING), losers, heart_losers),
        row(_EXITS, seen.task, exits, dead_suits, count(seen.hand) - 2),
    )


@inline
def _suit_rows(state: State, seen: Situation, suit: int) -> tuple[int, ...]:
    own, unseen = holding(seen.hand, suit), holding(seen.unseen, suit)
    return (
        row(_LENGTH, suit, count(own), count(unseen)),
        row(_LOW_END, suit, _low_end(own, unseen)),
        row(_HIGH_END, suit, _high_end(own, unseen)),
        row(_VOIDS, suit, _next_three(state, VOIDS + suit), count(holding(seen.given, suit))),
    )


@inline
def card_rows(state: State, seen: Situation, suit: int, card: int) -> tuple[int, ...]:
    task, played = seen.task, state[PLAYED]
    own, unseen, given = holding(seen.hand, suit), holding(seen.unseen, suit), holding(seen.given, suit)
    rank = card - 13 * suit
    below = (1 << rank) - 1
    own_below, own_above, unseen_above = count(own & below), count(own >> rank + 1), count(unseen >> rank)

    if suit == SPADE and seen.queen <= _IN_HAND:
        family, kind = 2, _THE_QUEEN if card == QUEEN else _ABOVE_HER if card > QUEEN else _BELOW_HER
    else:
        family = kind = _A_HEART if suit == HEART else _PLAIN
    outcome = _LOSES
    if task == LEADING or (task == FOLLOWING and card > state[BEST]):
        outcome = _LEADS if unseen_above and seen.behind else _WINS
    led = suit_of(state[BEST]) if played else suit
    voids_behind = _next_three(state, VOIDS + led) & seen.behind
    shed_behind = _next_three(state, SHED + led) & seen.behind & ~voids_behind
    receiver_is_behind = 1 << int(state[PASS_STEP]) >> 1 & seen.behind != 0 and given != 0
    suspects = seen.suspects & seen.behind
    queen_risk = count(suspects) << 2 | (suspects != seen.suspects) << 1 | (suspects & voids_behind != 0)
    to_the_jack = 1 + (card >= JACK) + (card > JACK) if suit == DIAMOND else 0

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
        row(_CARD_GIVEN, kind, task, int(receiver_is_behind), count(given & below), count(given >> rank)),
        row(_CARD_SUSPECTS, queen_risk, outcome, max(kind - 1, 0), count(unseen) >> 1),
        row(_CARD_SHED, family, outcome, count(voids_behind), count(shed_behind), count(unseen))
        if seen.jack == _TAKEN
        else row(_CARD_JACK, seen.jack, task, to_the_jack, outcome, played + (played > 0 and led == DIAMOND)),
    )


@inline
def _next_three(state: State, field: int) -> int:
    """A field that has a bit for each seat, as the bits of the next three seats."""
    seats = int(state[field])
    return (seats | seats << 4) >> int(state[TO_PLAY]) + 1 & 7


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
