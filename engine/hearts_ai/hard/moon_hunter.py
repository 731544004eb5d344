"""How a seat plays that wants the moon whatever it holds. Hard recognises and foresees one by it."""

from hearts_ai.hard.compiler import inline, inner
from hearts_ai.hard.intrinsics import count
from hearts_ai.hard.state import (
    BEST,
    HAND,
    HEART,
    IN_TRICK,
    MOON_HUNTERS,
    PENALTY_CARDS,
    PLAYED,
    TO_PASS,
    TO_PLAY,
    TRICKS,
    UNPLAYED,
    WON,
    State,
    suit_mask,
    suit_of,
)

_QUEEN_RANK = 10
_FREE_TRICKS = 3
"""Points are seldom thrown on the first few tricks, so those are the ones to lose."""


@inline
def can_shoot(state: State, seat: int) -> bool:
    others = state[WON + ((seat + 1) & 3)] | state[WON + ((seat + 2) & 3)] | state[WON + ((seat + 3) & 3)]
    return not others & state[PENALTY_CARDS]


@inline
def is_hunting(state: State) -> bool:
    """The seat on turn is a moon hunter, and has not been stopped."""
    return bool(state[MOON_HUNTERS] >> state[TO_PLAY] & 1) and can_shoot(state, state[TO_PLAY])


@inner
def dislike(state: State, card: int) -> float:
    """On the scale of the policy's costs."""
    rank = card - 13 * suit_of(card)
    if state[TO_PASS]:
        return 0.2 * rank - (1.2 if suit_of(card) == HEART and rank < _QUEEN_RANK else 0)

    hand, is_penalty = state[HAND + state[TO_PLAY]], state[PENALTY_CARDS] >> card & 1
    beaters = count((state[UNPLAYED] & ~hand & suit_mask(card)) >> card)
    no_points_yet = not state[PENALTY_CARDS] & ~state[UNPLAYED]
    may_lose_it = no_points_yet and state[TRICKS] < _FREE_TRICKS
    as_a_loser = 0.15 * rank + 4.0 * is_penalty
    as_a_winner = min(0.7 * beaters, 3.0) + (2.0 if is_penalty and beaters else 0)
    if not state[PLAYED]:
        return float(min(as_a_loser, as_a_winner + 0.3) if may_lose_it else as_a_winner)
    if suit_of(card) != suit_of(state[BEST]):
        return float(as_a_loser)
    if card < state[BEST]:
        return float(
            as_a_loser + (4 if state[IN_TRICK] & state[PENALTY_CARDS] else 0 if may_lose_it else 0.7)
        )
    return float(0.05 * rank if state[PLAYED] == 3 else as_a_winner)
