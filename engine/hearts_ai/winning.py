"""A seat's chance of winning the game, between two deals."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import Seat

# Both fit games in which four equal bots play to 100.
GAP_A_DEAL = 6.3
"""With one deal left, a seat that is this far behind another has about a third of its chance."""
LEAD_A_DEAL = 1.8
"""How much faster the highest total grows than the average one."""


def chance_of_winning(rules: Rules, totals: ArrayLike, deals_played: int, seat: Seat) -> NDArray[np.float64]:
    """`totals` is four numbers, or any array of fours. Seats that tie at the end share the win."""
    totals = np.asarray(totals)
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
    chance: NDArray[np.float64] = odds[..., seat] / odds.sum(axis=-1)
    return chance
