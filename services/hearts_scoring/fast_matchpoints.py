"""Everyone's matchpoints at once, from their scorecards. A property test holds this to `matchpoints`."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts_scoring.matchpoints import possible_matchpoints
from hearts_scoring.scorecard import NOT_ENTERED, UNFINISHED

Points: TypeAlias = NDArray[np.uint8]
"""A row for each player and a column for each deal, in a scorecard's bytes."""
Counts: TypeAlias = NDArray[np.int64]


def matchpoints_of(points: Points) -> NDArray[np.float64]:
    """Over one tournament, whose entrants are all the rows."""
    totals = np.zeros(len(points))
    for deal in points.T:
        equal = np.bincount(deal, minlength=UNFINISHED + 1)
        worse = len(deal) - equal.cumsum()
        earned = worse + (equal - 1) / 2
        earned[UNFINISHED] = 0
        totals += earned.take(deal)
    return totals


def percentages_of(points: Points, deal_count: int) -> tuple[Counts, Counts]:
    """Over tournaments that lie side by side: each player's sum in hundredths, and how many it comes from."""
    hundredths, tournaments = np.zeros((2, len(points)), np.int64)
    for first in range(0, points.shape[1], deal_count):
        entrants = np.flatnonzero(points[:, first] != NOT_ENTERED)
        if possible := possible_matchpoints(deal_count, len(entrants)):
            earned = matchpoints_of(points[entrants, first : first + deal_count])
            hundredths[entrants] += np.rint(10_000 * earned / possible).astype(np.int64)
            tournaments[entrants] += 1
    return hundredths, tournaments
