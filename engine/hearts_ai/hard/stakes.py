"""What a deal's outcome is worth: the chance of winning the game, or the points if the deal stands alone."""

import numpy as np

from hearts_ai.hard.playouts import COST, POINTS_TAKEN, SHOOTER
from hearts_ai.hard.state import NOBODY, Floats, Integers
from hearts_ai.standings import GAP_A_DEAL, LEAD_A_DEAL
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import SeatView
from hearts_engine.play.seats import SEATS, Seat

POINTS_STILL_COUNT = 0.05
"""So that a seat whose game is as good as won or lost still plays well."""
MOST_POINTS_A_WIN = 20_000
LEAST_SPREAD = 2.0
"""In points: what the game counts for when every outcome costs the seat itself the same."""


def chances(view: SeatView, results: Integers) -> Floats:
    """Of winning the game, after each playout. All zero if there is no game."""
    if view.totals is None:
        return np.zeros(results.shape[:-1])
    rules, shooters = view.rules, results[..., SHOOTER]
    penalties = rules.scoring.value(rules.scoring.penalty_cards)
    totals = view.totals + results[..., POINTS_TAKEN] - penalties * (shooters[..., None] == SEATS)
    scored = np.array([[*map(rules.scoring_with(moon).moon, SEATS), (0, 0, 0, 0)] for moon in rules.moons])
    after = totals + scored[0, shooters]
    if len(rules.moons) > 1:
        # As in `Rules.best_moon`, only a shooter that will be lowest adds.
        own = np.take_along_axis(after, shooters[..., None], axis=-1)
        subtracts = (shooters[..., None] != NOBODY) & (own > after.min(axis=-1, keepdims=True))
        after = np.where(subtracts, totals + scored[1, shooters], after)
    return chances_of_winning(rules, after, view.deals_played + 1, view.seat)


def chances_of_winning(rules: Rules, totals: Integers, deals_played: int, seat: Seat) -> Floats:
    """`standings.chance_of_winning`, for many totals at once."""
    behind = totals - totals.min(axis=-1, keepdims=True)
    if rules.deals:
        is_over, deals_left = (
            np.array(deals_played >= rules.deals),
            np.array(max(rules.deals - deals_played, 1)),
        )
    else:
        to_go = rules.target_score - totals.max(axis=-1, keepdims=True)
        is_over = (to_go <= 0) & ((behind == 0).sum(axis=-1, keepdims=True) == 1)
        average = rules.scoring.value(rules.scoring.point_cards) / 4
        deals_left = 1 + np.maximum(to_go, 0) / (average + LEAD_A_DEAL)
    odds = np.where(is_over, behind == 0, np.exp(-behind / (GAP_A_DEAL * np.sqrt(deals_left))))
    return np.asarray(odds[..., seat] / odds.sum(axis=-1))


def losses(view: SeatView, results: Integers, chances: Floats) -> Floats:
    """What the seat minimises. The chances are stretched until they vary as much as the points do."""
    costs = results[..., COST]
    if view.totals is not None:
        # A moon that loses the game is no consolation.
        loses_the_game = (results[..., SHOOTER] == view.seat) & (chances == 0)
        costs = np.where(loses_the_game, view.rules.scoring.most_points, costs)
    spread, chance_spread = max(costs.std(), LEAST_SPREAD), chances.std()
    win = spread / max(chance_spread, spread / MOST_POINTS_A_WIN)
    return np.asarray(max(1 - win * chance_spread / spread, POINTS_STILL_COUNT) * costs - win * chances)
