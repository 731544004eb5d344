"""A day's figures, as one player may see them."""

from datetime import date, datetime

from hearts.v1 import scoring_service_pb2 as api
from hearts_locales import Language
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Connection
from hearts_scoring.attempts import Attempt
from hearts_scoring.matchpoints import Spread
from hearts_scoring.queries.day_view import day_view
from hearts_scoring.queries.deal_figures import DealBoard, pars_of, score_counts
from hearts_scoring.queries.statistics import streak
from hearts_scoring.sharing import share_line


async def daily(
    connection: Connection, caller: Caller, day: date, calendar: Calendar, now: datetime
) -> api.GetDailyResponse:
    view = await day_view(connection, caller, day, calendar, now)
    pars = await pars_of(connection, view.tournament_id, [1])
    par, par_game_id = (pars[0].points, pars[0].game_id) if pars else (None, "")
    spread = await DealBoard(view.tournament_id).spread(connection)
    return api.GetDailyResponse(
        day=view.message,
        par=par,
        par_game_id=par_game_id if view.shows_games else "",
        spread=score_counts(spread),
        result=_result(view.attempt, par, spread, caller.language) if view.attempt else None,
        streak=await streak(connection, caller.player_id, calendar) if caller.player_id else None,
    )


def _result(attempt: Attempt, par: int | None, spread: Spread, language: Language) -> api.DailyResult:
    result = api.DailyResult(
        game_id=attempt.game_id,
        assisted=attempt.assisted,
        counted=attempt.counted,
        practice=attempt.practice,
        ending=attempt.ending,
        late=attempt.late,
        by_program=attempt.by_program,
        voided=attempt.voided,
    )
    if attempt.points is not None:
        result.points = attempt.points
        if par is not None:
            result.to_par = attempt.points - par
        if attempt.counted:
            result.rank = spread.rank(attempt.points)
        result.share_text = share_line(attempt.date, result, language)
    return result
