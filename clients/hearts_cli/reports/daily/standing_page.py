"""How an attempt stands on its day: against par, and among the other players."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from math import ceil

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.game_pb2 import Day
from hearts.v1.scoring_service_pb2 import Streak
from hearts_cli.display.formats import time_of_day
from hearts_cli.display.layout import Unbroken, banner
from hearts_cli.display.text import plain
from hearts_cli.reports.daily.attempts import Attempt, Standing
from hearts_cli.reports.daily.histogram import histogram
from hearts_locales import Language, Message, Plural

WAITING_FOR_PAR = Message("Waiting for par…")

_TITLE = Message("Daily {date}")
WITH_HINTS = Message("With hints, this attempt does not count.")
PRACTICE = Message("This is practice: only a first attempt, on the day itself, counts.")
BY_PROGRAM = Message("Played by a program, it does not count.")
LATE = Message("Its time ran out, so this attempt does not count.")
VOIDED = Message("The operator has voided this game, so it counts for nothing.")
_NEXT = Message("The next deal comes in {span}, at {time}.")
_NEXT_IS_OUT = Message("The next deal is out.")
_HOURS = Message("{hours} h {minutes} min")
_MINUTES = Message("{minutes} min")

_POINTS = Plural("{count} point", "{count} points")
_UNDER = Message("{points}: {by} under par!")
_AT = Message("{points}: at par.")
_OVER = Message("{points}: {by} over par.")
_PAR_BY = Message("Par is {par}, set by {name}.")
_PAR_PENDING = Message("Par is still pending.")
_NO_RESULT = Message("You have no result on this day.")
_CUT_SHORT = Message("Your first attempt was ended early.")
UNSCORED = Message("Your rank is still being worked out.")
_RANK = Message("Rank {rank} of {players}.")
_FIRST_STANDS = Message("Your first attempt stands, with {points}.")
_STREAK = Message("Daily streak: {days} (longest {longest}).")
_DAYS = Plural("{count} day", "{count} days")
_SPREAD = Message("The day's scores")
_SHARE = Message("To share:")


def title(day: Day, language: Language) -> str:
    return _TITLE.say(language, date=day.date)


def result_page(standing: Standing, teacher: str, now: datetime, language: Language) -> RenderableType:
    is_under_par = standing.to_par is not None and standing.to_par < 0
    verdict = Text("\n").join(_verdict(standing, teacher, language))
    parts: list[RenderableType] = [banner(verdict, "green" if is_under_par else "blue"), ""]
    if standing.figures.spread:
        own = standing.attempt.points if standing.attempt else None
        spread = histogram(standing.figures.spread, own, standing.par, language)
        parts += [Text(_SPREAD.say(language), "bold"), *spread, ""]
    if standing.result:
        line = f"{standing.result.share_text} {standing.result.share_link}".rstrip()
        parts += [_SHARE.say(language), Unbroken(f"  {plain(line)}"), ""]
    return Group(*parts, next_deal(standing.figures.day, now, language))


def streak_line(streak: Streak, language: Language) -> str:
    days = _DAYS.say(language, count=streak.current_days)
    return _STREAK.say(language, days=days, longest=streak.longest_days)


def against_par(points: int, par: int | None, language: Language) -> str:
    if par is None:
        return f"{_POINTS.say(language, count=points)}."
    words = _UNDER if points < par else _OVER if points > par else _AT
    return words.say(language, points=_POINTS.say(language, count=points), by=abs(points - par))


def par_line(par: int | None, teacher: str, language: Language) -> str:
    return (_PAR_PENDING if par is None else _PAR_BY).say(language, par=par, name=teacher)


def _verdict(standing: Standing, teacher: str, language: Language) -> Iterator[Text]:
    attempt, par = standing.attempt, standing.par
    none = _CUT_SHORT if standing.figures.HasField("result") else _NO_RESULT
    headline = against_par(attempt.points, par, language) if attempt else none.say(language)
    yield Text(headline, "bold")
    yield Text(par_line(par, teacher, language))
    if attempt:
        yield from _place(standing, attempt, language)
    if standing.figures.streak.longest_days:
        yield Text(streak_line(standing.figures.streak, language))


def _place(standing: Standing, attempt: Attempt, language: Language) -> Iterator[Text]:
    first = standing.figures.result
    if attempt.practice:
        yield Text(PRACTICE.say(language), "yellow")
        if first.HasField("rank"):
            stands = _FIRST_STANDS.say(language, points=_POINTS.say(language, count=first.points))
            yield Text(f"{stands} {_RANK.say(language, rank=first.rank, players=standing.players)}")
    elif standing.result and standing.result.voided:
        yield Text(VOIDED.say(language), "yellow")
    elif standing.counted:
        yield Text(_RANK.say(language, rank=standing.rank, players=standing.players))
    elif attempt.by_program and not attempt.assisted:
        yield Text(BY_PROGRAM.say(language), "yellow")
    else:
        why_not = WITH_HINTS if attempt.assisted else LATE if standing.result else UNSCORED
        yield Text(why_not.say(language), "yellow")


def next_deal(day: Day, now: datetime, language: Language) -> Text:
    left = ceil((day.next_reset_time.ToDatetime(UTC) - now) / timedelta(minutes=1))
    if left <= 0:
        return Text(_NEXT_IS_OUT.say(language), "dim")
    hours, minutes = divmod(left, 60)
    span = (_HOURS if hours else _MINUTES).say(language, hours=hours, minutes=minutes)
    return Text(_NEXT.say(language, span=span, time=time_of_day(day.next_reset_time, language)), "dim")
