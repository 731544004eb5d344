"""A seat's view, as the source of the deals that it might be in."""

from importlib.resources import files
from typing import NamedTuple

import numpy as np

from hearts_ai.hard import playouts, worlds
from hearts_ai.hard.policy import Weights
from hearts_ai.hard.state import GIVEN, HAND, PASS_STEP, TO_PASS, TO_PLAY, Floats, Integers, State, blank
from hearts_ai.reading import Reading
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.seat_view import PassView, SeatView

with files(__package__).joinpath("weights.npz").open("rb") as _file, np.load(_file) as _arrays:
    POLICY: Weights = _arrays["policy"]
    _SHAPES: Floats = _arrays["shapes"].astype(np.float64)

KEPT = 48
"""About how many worlds a batch plays out."""
SAMPLED_PER_KEPT = 4
"""Late in a deal few worlds explain the play so far, so up to this many are sampled for each one kept."""


class Batch(NamedTuple):
    """Moves played out in the same worlds, so that their differences are not the luck of the draw."""

    weights: Floats
    costs: Integers
    """By world and move."""
    scores: Integers
    """By world, move and seat."""
    shooters: Integers
    """By world and move: the seat that shot the moon, or NOBODY."""


class Sampler:
    def __init__(self, view: SeatView, random: np.random.Generator) -> None:
        self._seat, self._random = view.seat, random
        others = [(view.seat + step) % 4 for step in (1, 2, 3)]
        if isinstance(view, PassView):
            plays, hidden = [], DECK - view.hand
            may_hold = [hidden] * 3
        else:
            reading = Reading(view)
            plays, hidden = [card for _, card in view.board.plays()], reading.outstanding
            may_hold = [reading.may_hold[seat] for seat in others]
        self._opening = _opening(view)
        self._plays = np.array([card.index for card in plays], np.int64)
        self._hidden = np.array([card.index for card in hidden], np.int64)
        self._may_hold = np.array([cards.mask for cards in may_hold], np.int64)
        self._ways = worlds.count_ways(self._hidden, self._may_hold)
        sizes = [13 - int(self._opening[HAND + seat]).bit_count() for seat in others]
        if not self._ways[0, sizes[0] + 1, sizes[1] + 1]:
            raise ValueError("no deal fits the view")
        self._odds = worlds.rate_holdings(_SHAPES, self._opening, view.seat, self._may_hold)
        self.work = 0
        """Cards that it has gone through: a measure of effort that, unlike time, is the same everywhere."""

    def worlds(self, number: int) -> tuple[Integers, Floats]:
        self.work += number * (len(self._plays) + len(self._hidden) // 4)
        return worlds.sample(
            POLICY,
            self._opening,
            self._seat,
            self._plays,
            self._hidden,
            self._may_hold,
            self._ways,
            self._odds,
            number,
            int(self._random.integers(2**32)),
        )

    def play_out(self, moves: list[Cards]) -> Batch:
        sampled, likelihoods = self.worlds(KEPT * min(1 + len(self._plays) // 3, SAMPLED_PER_KEPT))
        # An unlikely world is mostly dropped, and counts in full when it is not.
        shares = likelihoods * (KEPT / likelihoods.sum())
        kept = self._random.random(len(shares)) < shares
        masks = np.array([cards.mask for cards in moves])
        costs, scores, shooters = playouts.play_outs(POLICY, sampled[kept], masks)
        self.work += costs.size * (52 - len(self._plays) + 2 * int(self._opening[TO_PASS]))
        return Batch(np.maximum(shares[kept], 1), costs, scores, shooters)


def _opening(view: SeatView) -> State:
    """The state before the pass or the first card, with only the cards that the seat has seen."""
    state = blank(view.rules)
    state[PASS_STEP] = view.direction.receiver(0)
    state[HAND + view.seat] = view.hand.mask
    if isinstance(view, PassView):
        state[TO_PLAY], state[TO_PASS] = view.seat, 12
        return state
    state[TO_PLAY] = (*view.board.tricks, view.board.trick)[0].leader
    state[GIVEN + view.seat] = view.given.mask
    state[GIVEN + view.direction.giver(view.seat)] = view.received.mask
    for seat, card in view.board.plays():
        state[HAND + seat] |= card.bit
    return state
