"""A season's table over its dailies, its weekly tournaments, or a league's tournaments."""

from datetime import date
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_engine.game.setup import TournamentKind
from hearts_locales import Message
from hearts_runtime.days import FIRST_DAY
from hearts_runtime.leagues import own_league_id
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.unknown_fields import bad_field
from hearts_runtime.seasons import Season
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.fast_matchpoints import Counts, percentages_of
from hearts_scoring.queries.lines import NOT_BANNED
from hearts_scoring.queries.ranking import Ids, Line, ids_of, ranked_page
from hearts_scoring.queries.sheets import Sheet, read_sheets
from hearts_scoring.scorecard import sheet_of_season

# A token holds its season's first day, so that paging can run on past the season's end.
_PAGES = Pages("!iI", first=(FIRST_DAY.toordinal(), 0), last=(date.max.toordinal(), 0))
_PUBLIC = {
    api.SERIES_UNSPECIFIED: TournamentKind.DAILY,
    api.SERIES_DAILY: TournamentKind.DAILY,
    api.SERIES_WEEKLY: TournamentKind.WEEKLY,
}

_NO_SUCH_SERIES = Message("{field} is not a series that this server knows.")
_ONLY_FOR_A_LEAGUE = Message("{field} goes only with SERIES_LEAGUE.")

_MEMBERS = f"SELECT player_id::text FROM hearts.league_members AS line WHERE league_id = %s AND {NOT_BANNED}"
_TOURNAMENTS = (
    "SELECT tournament_id::text FROM hearts.tournaments WHERE league_id = %s AND date BETWEEN %s AND %s"
)


class Totals(NamedTuple):
    players: Ids
    hundredths: Counts
    tournaments: Counts
    by_program: NDArray[np.bool_]


async def season_ranks(
    connection: Connection, player_id: str, request: api.ListSeasonRanksRequest, today: date
) -> api.ListSeasonRanksResponse:
    (ordinal, start), size = _PAGES.asked_by(request)
    season, end = Season.asked_for(request.season, today), start + size
    if request.page_token:
        paged = Season.of(date.fromordinal(ordinal))
        if paged > season or (request.season and paged != season):
            raise RefusedError(reasons.REASON_INVALID_PAGE)
        season = paged
    if request.series == api.SERIES_LEAGUE:
        totals = await _of_a_league(connection, player_id, request.league_id, season)
    else:
        totals = await _of_everyone(connection, request, season)
    page, own = await ranked_page(connection, totals.players, totals.hundredths, slice(start, end), player_id)
    is_last = end >= len(totals.players)
    return api.ListSeasonRanksResponse(
        season=season.message(today),
        ranks=[_season_rank(line, totals) for line in page],
        own_rank=_season_rank(own, totals) if own else None,
        next_page_token="" if is_last else _PAGES.token((season.first_day.toordinal(), end)),
        total_size=len(totals.players),
    )


async def _of_everyone(connection: Connection, request: api.ListSeasonRanksRequest, season: Season) -> Totals:
    if request.series not in _PUBLIC:
        raise bad_field(_NO_SUCH_SERIES, "series")
    if request.league_id:
        raise bad_field(_ONLY_FOR_A_LEAGUE, "league_id")
    sheets = await read_sheets(connection, [sheet_of_season(season, _PUBLIC[request.series])])
    return _totals(np.concatenate([ids_of([]), *(sheet.players for sheet in sheets)]), sheets)


async def _of_a_league(connection: Connection, player_id: str, named: str, season: Season) -> Totals:
    """Its members score against everyone who entered, as in each tournament's own standings."""
    league_id = await own_league_id(partial(rows, connection), named, player_id)
    members = await rows(connection, _MEMBERS, [league_id])
    held = await rows(connection, _TOURNAMENTS, [league_id, season.first_day, season.last_day])
    sheets = await read_sheets(connection, [tournament_id for (tournament_id,) in held])
    totals = _totals(ids_of(member for (member,) in members), sheets)
    return totals if totals.tournaments.any() else _totals(ids_of([]), [])  # or everyone would be first


def _totals(listed: Ids, sheets: list[Sheet]) -> Totals:
    players = np.unique(listed)
    zeros = np.zeros(len(players), np.int64)
    totals = Totals(players, zeros, zeros.copy(), zeros.astype(np.bool_))
    for sheet in sheets:
        hundredths, tournaments = percentages_of(sheet.points, sheet.deal_count)
        _, lines, cards = np.intersect1d(players, sheet.players, assume_unique=True, return_indices=True)
        totals.hundredths[lines] += hundredths[cards]
        totals.tournaments[lines] += tournaments[cards]
        totals.by_program[lines] |= sheet.by_program[cards] & (tournaments[cards] > 0)
    return totals


def _season_rank(line: Line, totals: Totals) -> api.SeasonRank:
    hundredths, tournaments = totals.hundredths.item(line.row), totals.tournaments.item(line.row)
    return api.SeasonRank(
        rank=line.rank,
        player_id=line.player_id,
        display_name=line.name,
        total=hundredths / 100,
        tournaments=tournaments,
        mean_percent=round(hundredths / tournaments) / 100 if tournaments else 0,
        by_program=totals.by_program.item(line.row),
    )
