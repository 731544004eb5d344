"""What a deal's outcome is worth when it could end the game."""

import numpy as np

from hearts_ai.hard.sampler import Batch
from hearts_ai.hard.state import Floats, Integers
from hearts_engine.play.seat_view import SeatView

WIN = 40
"""A win, in points: at a level table a point is about a fortieth of one."""
POINTS_STILL_COUNT = 0.1
"""So that a seat whose game is as good as won or lost still plays well."""
POINTS_A_DEAL = 8
"""About how fast the highest total grows, and how far one deal moves the gap between two seats."""


def game_is_at_stake(view: SeatView) -> bool:
    rules = view.rules
    return view.totals is not None and max(view.totals) + rules.scoring.most_points >= rules.target_score


def losses(view: SeatView, batch: Batch) -> Floats:
    """What the seat minimises, by world and move."""
    if not game_is_at_stake(view):
        return batch.costs.astype(np.float64)
    chance = _chance_of_winning(np.array(view.totals) + batch.scores, view.seat, view.rules.target_score)
    return POINTS_STILL_COUNT * batch.costs - WIN * chance


def _chance_of_winning(totals: Integers, seat: int, target: int) -> Floats:
    behind = totals - totals.min(axis=-1, keepdims=True)
    to_go = target - totals.max(axis=-1, keepdims=True)
    is_over = (to_go <= 0) & ((behind == 0).sum(axis=-1, keepdims=True) == 1)
    deals_left = 1 + np.maximum(to_go, 0) / POINTS_A_DEAL
    odds = np.where(is_over, behind == 0, np.exp(-behind / (POINTS_A_DEAL * np.sqrt(deals_left))))
    chance: Floats = odds[..., seat] / odds.sum(axis=-1)
    return chance
