"""A tournament's standings, as they would be if it closed now."""

import numpy as np

from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.store.database import Connection
from hearts_scoring.fast_matchpoints import matchpoints_of
from hearts_scoring.matchpoints import percent, possible_matchpoints
from hearts_scoring.queries.deal_figures import pars_of, spreads_of
from hearts_scoring.queries.deal_results import own_results
from hearts_scoring.queries.ranking import Line, ranked_page
from hearts_scoring.queries.sheets import read_sheets
from hearts_scoring.queries.tournament_view import TournamentView
from hearts_scoring.scorecard import UNFINISHED

_PAGES = Pages("!i", first=(0,), last=(2**31 - 1,))


async def standings(
    connection: Connection, view: TournamentView, request: api.ListStandingsRequest
) -> api.ListStandingsResponse:
    tournament_id = view.tournament.tournament_id
    response = await _ranked(connection, view, request)
    spreads = await spreads_of(connection, tournament_id, view.played_deals)
    response.own_results.extend(await own_results(connection, view, spreads, response.total_size))
    response.pars.extend(await pars_of(connection, tournament_id, view.open_deals))
    response.pending = await view.is_pending(connection, view.played_deals)
    return response


async def _ranked(
    connection: Connection, view: TournamentView, request: api.ListStandingsRequest
) -> api.ListStandingsResponse:
    (start,), size = _PAGES.asked_by(request)
    sheets = await read_sheets(connection, [view.tournament.tournament_id])
    if not sheets:
        return api.ListStandingsResponse()
    [sheet], end = sheets, start + size
    earned, entrants = matchpoints_of(sheet.points), len(sheet.players)
    possible = possible_matchpoints(sheet.deal_count, entrants)
    page, own = await ranked_page(connection, sheet.players, earned, slice(start, end), view.player_id)

    def standing(line: Line) -> api.Standing:
        finished = int(np.count_nonzero(sheet.points[line.row] != UNFINISHED))
        return api.Standing(
            rank=line.rank,
            player_id=line.player_id,
            display_name=line.name,
            percent=percent(earned.item(line.row), possible, finished / sheet.deal_count),
            matchpoints=earned.item(line.row),
            finished_deals=finished,
            by_program=sheet.by_program.item(line.row),
        )

    return api.ListStandingsResponse(
        standings=map(standing, page),
        own_standing=standing(own) if own else None,
        next_page_token=_PAGES.token((end,)) if end < entrants else "",
        total_size=entrants,
        possible_matchpoints=possible,
    )
