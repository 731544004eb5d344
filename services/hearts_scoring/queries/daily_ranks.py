"""The day's leaderboard: everyone's, or a league's."""

from datetime import date, datetime
from functools import partial

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.days import FIRST_DAY, Calendar
from hearts_runtime.leagues import own_league_id
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.queries.day_view import day_view
from hearts_scoring.queries.deal_figures import DealBoard
from hearts_scoring.queries.lines import names_of

# A token holds its date, so that paging can run on past midnight.
_PAGES = Pages("!iiq", first=(FIRST_DAY.toordinal(), 0, 0), last=(date.max.toordinal(), 0, 0))


async def daily_ranks(
    connection: Connection,
    caller: Caller,
    request: api.ListDailyRanksRequest,
    calendar: Calendar,
    now: datetime,
) -> api.ListDailyRanksResponse:
    (ordinal, *after), size = _PAGES.asked_by(request)
    day, league_id = calendar.asked_for(request.date, now), request.league_id
    if request.page_token:
        paged = date.fromordinal(ordinal)
        if paged > day or (request.date and paged != day):
            raise RefusedError(reasons.REASON_INVALID_PAGE)
        day = paged
    if league_id:
        league_id = await own_league_id(partial(rows, connection), league_id, caller.player_id)
    view = await day_view(connection, caller, day, calendar, now)
    board = DealBoard(view.tournament_id, league_id=league_id)
    spread = await board.spread(connection)
    page, last = await board.page(connection, after, size)

    def line(player_id: str, name: str, game_id: str, points: int) -> api.DailyRank:
        return api.DailyRank(
            rank=spread.rank(points),
            player_id=player_id,
            display_name=name,
            points=points,
            game_id=game_id if view.shows_games else "",
        )

    own, attempt = None, view.attempt
    if attempt and attempt.counted and attempt.points is not None:
        [name] = await names_of(connection, [attempt.player_id])
        own = line(attempt.player_id, name, attempt.game_id, attempt.points)
    return api.ListDailyRanksResponse(
        day=view.message,
        ranks=[line(each.player_id, each.name, each.game_id, each.points) for each in page],
        own_rank=own,
        next_page_token=_PAGES.token((day.toordinal(), *last)) if last else "",
        total_size=spread.finishers,
    )
