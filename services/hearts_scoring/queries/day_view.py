"""A day, as one caller may see it."""

from datetime import date, datetime
from typing import NamedTuple

from hearts.v1 import game_pb2
from hearts_engine.game.setup import TournamentKind, public_tournament_id
from hearts_runtime.auth.access import Role
from hearts_runtime.days import Calendar
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.attempts import Attempt
from hearts_scoring.queries.deal_figures import own_attempts

_CUTOFF = "SELECT cutoff FROM hearts.tournaments WHERE tournament_id = %s"


class DayView(NamedTuple):
    tournament_id: str
    message: game_pb2.Day
    attempt: Attempt | None
    shows_games: bool


async def day_view(
    connection: Connection, caller: Caller, day: date, calendar: Calendar, now: datetime
) -> DayView:
    """Nobody need have opened the day."""
    tournament_id = public_tournament_id(TournamentKind.DAILY, day)
    [(cutoff,)] = await rows(connection, _CUTOFF, [tournament_id]) or [(calendar.cutoff(day),)]
    attempt = next(iter(await own_attempts(connection, caller.player_id, tournament_id)), None)
    shows_games = attempt is not None or now > cutoff or caller.role is Role.OPERATOR
    return DayView(tournament_id, calendar.message(day, now, cutoff), attempt, shows_games)
