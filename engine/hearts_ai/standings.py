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
    if rules.is_over(totals, deals_played):
        return (totals[seat] == min(totals)) / totals.count(min(totals))
    odds = odds_of_winning(rules, totals, deals_played)
    return odds[seat] / sum(odds)


def odds_of_winning(rules: Rules, totals: BySeat[int], deals_played: int) -> list[float]:
    """Each seat's chance against the leader's, in a game that goes on."""
    if rules.deals:
        return odds_over(rules.deals - deals_played, totals)
    to_go = max(rules.target_score - max(totals), 0)
    return odds_over(1 + to_go / (_average_points(rules.scoring) + LEAD_A_DEAL), totals)


def odds_over(deals: float, totals: BySeat[int]) -> list[float]:
    """The same, with about this many deals to play."""
    lowest, gap = min(totals), GAP_A_DEAL * sqrt(deals)
    return [exp((lowest - total) / gap) for total in totals]


@cache
def _average_points(scoring: Scoring) -> float:
    return scoring.value(scoring.point_cards) / 4
