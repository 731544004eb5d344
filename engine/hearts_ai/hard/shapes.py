"""How plausible a hand is after the pass, suit by suit.

Passing leaves voids, and queens in long suits, far more often than a shuffle does. Any change here needs
new weights: `make weights`.
"""

from hearts_ai.hard.compiler import inline
from hearts_ai.hard.intrinsics import count, lowest
from hearts_ai.hard.layout import Layout, row
from hearts_ai.hard.state import GIVEN, ONE_SUIT, PASS_STEP, State, holding

LAYOUT = Layout()
_LENGTH = LAYOUT.table(4, 4, 8, 4)
_HONOURS = LAYOUT.table(4, 4, 8, 16)
_LOW_CARDS = LAYOUT.table(4, 4, 8, 4)
_AROUND_THE_PASS = LAYOUT.table(4, 14, 4, 4)
_BESIDE_THE_PASS = LAYOUT.table(4, 2, 5, 16, 5)


@inline
def shape_rows(state: State, viewer: int, seat: int, suit: int, cards: int) -> tuple[int, ...]:
    """The rows whose sum is the log-odds, for the viewer, that the seat began play with this holding."""
    is_giver = (seat + state[PASS_STEP]) & 3 == viewer
    is_receiver = (viewer + state[PASS_STEP]) & 3 == seat
    role = is_giver + 2 * is_receiver
    kept = cards & ~holding(state[GIVEN + viewer], suit)
    passed = holding(state[GIVEN + seat], suit) if is_giver else 0
    lowest_passed = lowest(passed | 1 << 13)
    kept_above = count(kept >> lowest_passed)
    # A seat that can spare a low card of one suit has little to fear in the others.
    given = state[GIVEN + seat] if is_giver else 0
    mildest = lowest((given | given >> 13 | given >> 26 | given >> 39) & ONE_SUIT | 1 << 12) // 3
    return (
        row(_LENGTH, role, suit, count(kept), count(passed)),
        row(_HONOURS, role, suit, count(kept), kept >> 9),
        row(_LOW_CARDS, role, suit, count(kept), count(kept & 15)),
        row(_AROUND_THE_PASS, suit, lowest_passed, kept_above, count(kept) - kept_above),
        row(_BESIDE_THE_PASS, suit, count(passed), mildest, kept >> 9, count(kept) >> 1),
    )
