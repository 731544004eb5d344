"""A seat's chance of winning the game between two deals, without numpy, which only Hard may load."""

from functools import cache
from math import exp, sqrt

from hearts_engine.play.rules import Rules
from hearts_engine.play.scoring import Scoring
from hearts_engine.play.seats import BySeat, Seat

# Both fit games in which four equal bots play to 100.
GAP_A_DEAL = 6.3
"""With one deal left, a seat that is this far behind another has about a third of its chance."""
LEAD_A_DEAL = 1.8
"""How much faster the highest total grows than the average one."""


def chance_of_winning(rules: Rules, totals: BySeat[int], deals_played: int, seat: Seat) -> float:
    """Seats that tie at the end share the win."""
    lowest = min(totals)
    if rules.is_over(totals, deals_played):
        return (totals[seat] == lowest) / totals.count(lowest)
    if rules.deals:
        deals_left = float(rules.deals - deals_played)
    else:
        to_go = max(rules.target_score - max(totals), 0)
        deals_left = 1 + to_go / (_average_points(rules.scoring) + LEAD_A_DEAL)
    return chance_over(deals_left, totals, seat)


def chance_over(deals: float, totals: BySeat[int], seat: Seat) -> float:
    """Of being lowest after about this many more deals."""
    lowest, gap = min(totals), GAP_A_DEAL * sqrt(deals)
    odds = [exp((lowest - total) / gap) for total in totals]
    return odds[seat] / sum(odds)


@cache
def _average_points(scoring: Scoring) -> float:
    return scoring.value(scoring.point_cards) / 4
