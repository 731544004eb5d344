"""A day's figures, as one player may see them."""

from datetime import date, datetime

from hearts.v1 import scoring_service_pb2 as api
from hearts_locales import Language
from hearts_runtime.auth.access import Role
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.queries.day_figures import Spread, cutoff_of, first_attempt, spread_of
from hearts_scoring.queries.statistics import streak
from hearts_scoring.sharing import share_line
from hearts_scoring.tables.dailies import Attempt


async def daily(
    connection: Connection, caller: Caller, day: date, calendar: Calendar, now: datetime
) -> api.GetDailyResponse:
    pars = await rows(connection, "SELECT points, game_id::text FROM pars WHERE date = %s", [day])
    par, par_game_id = pars[0] if pars else (None, "")
    cutoff = await cutoff_of(connection, day, calendar)
    spread = await spread_of(connection, day)
    attempt = await first_attempt(connection, caller.player_id, day)
    return api.GetDailyResponse(
        day=calendar.message(day, now, cutoff),
        par=par,
        par_game_id=par_game_id if attempt or now > cutoff or caller.role is Role.OPERATOR else "",
        spread=[api.ScoreCount(points=points, attempts=players) for points, players in spread.items()],
        result=_result(attempt, par, spread, caller.language) if attempt else None,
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
