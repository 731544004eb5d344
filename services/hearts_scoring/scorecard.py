"""A scorecard holds one player's points, a byte for each deal. A sheet is the cards that are read together.

A weekly or private tournament has a sheet. So do a season's dailies and its weekly tournaments, side by side
on each card, so that a season's table reads one row for each player however often they have played.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from hearts_engine.game.setup import TournamentKind
from hearts_runtime.seasons import Season

NOT_ENTERED = 0
UNFINISHED = 255
"""Above any points, since it is worse than any."""

_NO_POINTS = 128
_DAYS_APART = {TournamentKind.DAILY: 1, TournamentKind.WEEKLY: 7}


class Place(NamedTuple):
    """Where a tournament lies on the cards of a sheet."""

    sheet: str
    earlier: int = 0
    """How many tournaments come before it."""
    tournaments: int = 1


def written(points: Iterable[int | None]) -> bytes:
    """A house rule can take points below zero."""
    return bytes(UNFINISHED if taken is None else _NO_POINTS + taken for taken in points)


def sheet_of_season(season: Season, kind: TournamentKind) -> str:
    return f"{season.name} {kind}"


def places_of(tournament_id: str, kind: TournamentKind, opened_on: date) -> list[Place]:
    """A day needs no sheet of its own, since the points on its one deal rank it."""
    places = [] if kind is TournamentKind.DAILY else [Place(tournament_id)]
    if apart := _DAYS_APART.get(kind):
        season = Season.of(opened_on)
        earlier, last = ((day - season.first_day).days // apart for day in (opened_on, season.last_day))
        places.append(Place(sheet_of_season(season, kind), earlier, last + 1))
    return places
