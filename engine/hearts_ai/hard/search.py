"""Hard's choice: the policy proposes a few moves, and they race through sampled deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hearts_ai.blunders import sound_cards
from hearts_ai.hard.playouts import regrets_after
from hearts_ai.hard.sampler import POLICY, Batch, Sampler
from hearts_ai.hard.stakes import game_is_at_stake, losses
from hearts_ai.hard.state import NOBODY, Floats, State
from hearts_engine.play.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.seat_view import PassView, PlayView, SeatView

WORK = 60_000
"""The most that a choice may take, in `Sampler.work`."""
MOST_BATCHES = 16
MOST_MOVES = 6
POLICY_ERROR, POLICY_ERROR_AT_GAME_END = 1.0, 3.0
"""How many points the policy is typically off by. It knows nothing of the game's totals."""
RACE_MARGIN = 1.5
"""A move stays in the race while it is within this many standard deviations of the leader."""
NEGLIGIBLE_POINTS = 0.05
"""Points that are not worth racing for."""

JUDGING_WORK, JUDGING_BATCHES = 150_000, 40
CLEAR = 3
"""Standard errors. A review makes a hundred comparisons, so two would call several sound moves mistakes."""
FORECAST_BATCHES = 3


class Verdict(NamedTuple):
    best: tuple[Card, ...]
    points_lost: float
    standard_error: float
    is_clear: bool


class Forecast(NamedTuple):
    """The chances that this seat, and that another, shoots the moon."""

    own_moon: float
    other_moon: float


def choose(view: SeatView, seed: int) -> tuple[Card, ...]:
    cards = view.hand if isinstance(view, PassView) else sound_cards(view)
    if len(cards) == 1 or (isinstance(view, PlayView) and view.board.is_settled):
        return (min(cards),)
    sampler = Sampler(view, np.random.default_rng([seed % 2**64, 0]))
    policy_error = POLICY_ERROR_AT_GAME_END if game_is_at_stake(view) else POLICY_ERROR
    [state], _ = sampler.worlds(1)  # the policy reads nothing of it that the seat does not know
    proposals = _proposals(state, cards, 3 if isinstance(view, PassView) else 1, within=3 * policy_error)
    return tuple(_race(view, sampler, proposals, policy_error))


def judge(view: SeatView, cards: Sequence[Card], seed: int) -> Verdict:
    """How much more the cards cost than Hard's choice, in other deals than those that it was chosen by."""
    best = choose(view, seed)
    if Cards.of(best) == Cards.of(cards):
        return Verdict(best, 0.0, 0.0, False)
    sampler, batches = Sampler(view, np.random.default_rng([seed % 2**64, 1])), list[Batch]()
    while sampler.work < JUDGING_WORK and len(batches) < JUDGING_BATCHES:
        batches.append(sampler.play_out([Cards.of(best), Cards.of(cards)]))
    batch = _joined(batches)
    (_, points), (_, variance) = _gaps(view, batch.weights, batch.costs.astype(np.float64), 0)
    (_, loss), (_, loss_variance) = _gaps(view, batch.weights, losses(view, batch), 0)
    # Points given up to win the game are no mistake.
    is_clear = points > CLEAR * variance**0.5 and loss > CLEAR * loss_variance**0.5
    return Verdict(best, float(points), float(variance**0.5), bool(is_clear))


def forecast(view: SeatView, cards: Sequence[Card], seed: int) -> Forecast:
    sampler = Sampler(view, np.random.default_rng([seed % 2**64, 2]))
    batch = _joined([sampler.play_out([Cards.of(cards)]) for _ in range(FORECAST_BATCHES)])
    shooters = batch.shooters[:, 0]
    is_moon, is_own = shooters != NOBODY, shooters == view.seat
    return Forecast(
        *(float(np.average(is_moon & whose, weights=batch.weights)) for whose in (is_own, ~is_own))
    )


def _proposals(state: State, cards: Cards, picks: int, within: float) -> dict[Cards, float]:
    """The moves that the policy regrets least, best first. A pass is picked one card at a time."""
    moves = {Cards(): 0.0}
    for _ in range(picks):
        longer: dict[Cards, float] = {}
        for chosen, so_far in moves.items():
            options, regrets = regrets_after(POLICY, state, chosen.mask, cards.mask)
            for card, regret in zip(Cards(options), regrets.tolist(), strict=True):
                move = chosen | Cards(card.bit)
                longer[move] = min(so_far + regret, longer.get(move, np.inf))
        best_first = sorted(longer.items(), key=lambda proposal: proposal[1])
        moves = {move: regret for move, regret in best_first[:MOST_MOVES] if regret <= within}
    return moves


def _race(view: SeatView, sampler: Sampler, proposals: dict[Cards, float], policy_error: float) -> Cards:
    """The policy is the prior and the playouts are the evidence, so only a clear margin overrules it."""
    moves, prior = list(proposals), np.array(list(proposals.values()))
    weights, results, leader = np.empty(0), np.empty((0, len(moves))), 0
    for _ in range(MOST_BATCHES):
        if len(moves) == 1 or sampler.work >= WORK:
            break
        batch = sampler.play_out(moves)
        weights, results = np.append(weights, batch.weights), np.vstack([results, losses(view, batch)])

        gaps, variances = _gaps(view, weights, results, leader)
        trust = policy_error**2 / (policy_error**2 + variances)
        beliefs = trust * gaps + (1 - trust) * (prior - prior[leader])
        best = int(beliefs.argmin())
        spreads = np.sqrt(trust * variances)
        stays = (
            RACE_MARGIN * np.maximum(spreads, spreads[best]) - (beliefs - beliefs[best]) > NEGLIGIBLE_POINTS
        )
        stays[best] = True
        leader = int(stays[:best].sum())
        moves = [move for move, does_stay in zip(moves, stays, strict=True) if does_stay]
        prior, results = prior[stays], results[:, stays]
    return moves[leader]


def _gaps(view: SeatView, weights: Floats, results: Floats, reference: int) -> tuple[Floats, Floats]:
    """Each move's mean result minus the reference move's, and the variance of that mean."""
    gaps, shares = results - results[:, reference, None], weights / weights.sum()
    means = (shares[:, None] * gaps).sum(axis=0)
    # As if one more world had differed by a queen: a few that all agree do not prove that none would differ.
    floor = (view.rules.scoring.values[QUEEN_OF_SPADES] / weights.sum()) ** 2
    squares = (shares[:, None] ** 2 * (gaps - means) ** 2).sum(axis=0) + floor
    return means, squares


def _joined(batches: list[Batch]) -> Batch:
    return Batch(*(np.concatenate(parts) for parts in zip(*batches, strict=True)))
