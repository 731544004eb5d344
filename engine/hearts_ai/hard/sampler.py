"""A seat's view, as the source of the deals that it might be in."""

from functools import cached_property
from importlib.resources import files

import numpy as np

from hearts_ai.hard import dealing, playouts, worlds
from hearts_ai.hard.intrinsics import aligned
from hearts_ai.hard.policy import Weights
from hearts_ai.hard.state import GIVEN, HAND, PASS_STEP, TO_PASS, TO_PLAY, Floats, Integers, State, blank
from hearts_ai.reading import Reading
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.seat_view import PassView, SeatView

with files(__package__).joinpath("weights.npz").open("rb") as _file, np.load(_file) as _arrays:
    POLICY: Weights = aligned(_arrays["policy"])
    JACK_POLICY: Weights = aligned(_arrays["jack_policy"])
    _SHAPES: Floats = _arrays["shapes"].astype(np.float64)

CHAINS = 16
"""A chain's worlds resemble each other, so it is the differences between chains that measure the noise."""
SETTLING_STEPS_A_PLAY, STEPS_A_WORLD = 0.5, 2


class Sampler:
    def __init__(self, view: SeatView, random: np.random.Generator) -> None:
        others = [(view.seat + step) % 4 for step in (1, 2, 3)]
        if isinstance(view, PassView):
            played, outstanding = [], DECK - view.hand
            may_hold = np.full(3, outstanding.mask)
        else:
            reading = Reading(view)
            played, outstanding = view.board.cards, reading.outstanding
            may_hold = np.array([reading.may_hold[seat].mask for seat in others])
        opening, plays = _opening(view), np.array([card.index for card in played], np.int64)
        hidden = np.array([card.index for card in outstanding], np.int64)
        ways = dealing.count_ways(hidden, may_hold)
        sizes = [13 - int(opening[HAND + seat]).bit_count() for seat in others]
        if not ways[0, sizes[0] + 1, sizes[1] + 1]:
            raise ValueError("no deal fits the view")
        cards_were_passed = not isinstance(view, PassView) and bool(view.given)
        self._known = worlds.Knowledge(
            weights=JACK_POLICY if view.rules.jack_of_diamonds else POLICY,
            viewer=view.seat,
            plays=plays,
            history=worlds.history_of(opening, plays),
            hidden=hidden,
            may_hold=may_hold,
            ways=ways,
            odds=dealing.rate_holdings(_SHAPES * cards_were_passed, opening, view.seat, may_hold),
            remembered_hands=np.zeros(worlds.MEMORY, np.int64),
            remembered_likelihoods=np.empty(worlds.MEMORY),
            regrets=np.empty(13),
            cards=np.empty(26, np.int64),
        )
        self._random = random
        self.work = 0
        """Cards that it has gone through: a measure of effort that, unlike time, is the same everywhere."""

    def regrets(self, first: Cards, cards: Cards) -> tuple[Cards, Floats]:
        """The policy's regret for the highest of each run of equal cards, once `first` is laid aside."""
        state = self._known.history[-1].copy()
        state[TO_PLAY] = self._known.viewer
        tops, regrets = playouts.regrets_after(self._known.weights, state, first.mask, cards.mask)
        return Cards(tops), regrets

    def worlds(self, rounds: int) -> Integers:
        """In each round, a world from every chain."""
        self.work += rounds * CHAINS * (len(self._known.plays) + 8)
        return worlds.sample(self._known, self._chains, rounds, STEPS_A_WORLD, self._seed())

    def play_out(self, moves: list[Cards], rounds: int) -> Integers:
        """Results by world and move. The moves meet the same worlds, so luck does not set them apart."""
        self.work += rounds * CHAINS * len(moves) * (52 - len(self._known.plays))
        masks = np.array([cards.mask for cards in moves])
        return playouts.play_outs(self._known.weights, self.worlds(rounds), masks)

    @cached_property
    def _chains(self) -> Integers:
        steps = worlds.FIRST_DEALS + round(SETTLING_STEPS_A_PLAY * len(self._known.plays))
        return worlds.new_chains(self._known, CHAINS, steps, self._seed())

    def _seed(self) -> int:
        return int(self._random.integers(2**32))


def gaps(results: Floats, reference: int, surprise: float = 13) -> tuple[Floats, Floats]:
    """Each move's mean result minus the reference move's, and the variance of that mean."""
    by_chain = (results - results[:, reference, None]).reshape(-1, CHAINS, results.shape[1]).mean(axis=0)
    # As if one more world had held a surprise: a few that all agree do not prove that none would differ.
    floor = (surprise / len(results)) ** 2
    return by_chain.mean(axis=0), by_chain.var(axis=0, ddof=1) / CHAINS + floor


def _opening(view: SeatView) -> State:
    """The state before the pass or the first card, with only the cards that the seat has seen."""
    state = blank(view.rules)
    state[PASS_STEP] = view.direction.receiver(0)
    state[HAND + view.seat] = view.hand.mask
    if isinstance(view, PassView):
        state[TO_PLAY], state[TO_PASS] = (view.seat + 1) % 4, 12
        return state
    state[TO_PLAY] = (*view.board.tricks, view.board.trick)[0].leader
    state[GIVEN + view.seat] = view.given.mask
    state[GIVEN + view.direction.giver(view.seat)] = view.received.mask
    for seat, card in view.board.plays():
        state[HAND + seat] |= card.bit
    return state
