"""How an attempt stands on its day: against par, and among the other players."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from math import ceil

from google.protobuf.timestamp_pb2 import Timestamp
from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.game_pb2 import Day
from hearts.v1.scoring_service_pb2 import Streak
from hearts_cli.display.layout import Unbroken, banner
from hearts_cli.display.text import plain
from hearts_cli.reports.daily.attempts import Attempt, Standing
from hearts_cli.reports.daily.histogram import histogram
from hearts_locales import Language, Words

WAITING_FOR_PAR = Words("Waiting for par…", "Par bekleniyor…")

_TITLE = Words("Daily {date}", "Günlük {date}")
WITH_HINTS = Words("With hints, this attempt does not count.", "İpucu alındığı için bu deneme sayılmaz.")
PRACTICE = Words(
    "This is practice: only a first attempt, on the day itself, counts.",
    "Bu bir alıştırma: yalnızca o gün yapılan ilk deneme sayılır.",
)
LATE = Words("Its time ran out, so this attempt does not count.", "Süresi dolduğu için bu deneme sayılmaz.")
_NEXT = Words("The next deal comes in {span}, at {time}.", "Yeni dağıtım {span} sonra, saat {time}.")
_NEXT_IS_OUT = Words("The next deal is out.", "Yeni dağıtım hazır.")
_HOURS = Words("{hours} h {minutes} min", "{hours} saat {minutes} dakika")
_MINUTES = Words("{minutes} min", "{minutes} dakika")

_POINT, _POINTS = Words("1 point", "1 puan"), Words("{points} points", "{points} puan")
_UNDER = Words("{points}: {by} under par!", "{points}: parın {by} altında!")
_AT = Words("{points}: at par.", "{points}: tam par.")
_OVER = Words("{points}: {by} over par.", "{points}: parın {by} üstünde.")
_PAR_BY = Words("Par is {par}, set by {name}.", "Par {par} (belirleyen: {name}).")
_PAR_PENDING = Words("Par is still pending.", "Par henüz belli değil.")
_NO_RESULT = Words("You have no result on this day.", "Bu gün için bir sonucun yok.")
_CUT_SHORT = Words("Your first attempt was ended early.", "İlk denemen erken bitirildi.")
_UNSCORED = Words("Your rank is still being worked out.", "Sıran henüz hesaplanıyor.")
_RANK = Words("Rank {rank} of {players}.", "Sıra: {rank} / {players}.")
_FIRST_STANDS = Words("Your first attempt stands, with {points}.", "İlk denemen geçerli: {points}.")
_STREAK = Words("Daily streak: {days} (longest {longest}).", "Günlük seri: {days} (en uzun {longest}).")
_DAY, _DAYS = Words("1 day", "1 gün"), Words("{days} days", "{days} gün")
_SPREAD = Words("The day's scores", "Günün puanları")
_SHARE = Words("To share:", "Paylaşmak için:")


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
        parts += [_SHARE.say(language), Unbroken(f"  {plain(standing.result.share_text)}"), ""]
    return Group(*parts, next_deal(standing.figures.day, now, language))


def streak_line(streak: Streak, language: Language) -> str:
    days = (_DAY if streak.current_days == 1 else _DAYS).say(language, days=streak.current_days)
    return _STREAK.say(language, days=days, longest=streak.longest_days)


def against_par(points: int, par: int | None, language: Language) -> str:
    if par is None:
        return f"{_points(points, language)}."
    words = _UNDER if points < par else _OVER if points > par else _AT
    return words.say(language, points=_points(points, language), by=abs(points - par))


def _verdict(standing: Standing, teacher: str, language: Language) -> Iterator[Text]:
    attempt, par = standing.attempt, standing.par
    none = _CUT_SHORT if standing.figures.HasField("result") else _NO_RESULT
    headline = against_par(attempt.points, par, language) if attempt else none.say(language)
    yield Text(headline, "bold")
    yield Text((_PAR_PENDING if par is None else _PAR_BY).say(language, par=par, name=teacher))
    if attempt:
        yield from _place(standing, attempt, language)
    if standing.figures.streak.longest_days:
        yield Text(streak_line(standing.figures.streak, language))


def _place(standing: Standing, attempt: Attempt, language: Language) -> Iterator[Text]:
    first = standing.figures.result
    if attempt.practice:
        yield Text(PRACTICE.say(language), "yellow")
        if first.HasField("rank"):
            stands = _FIRST_STANDS.say(language, points=_points(first.points, language))
            yield Text(f"{stands} {_RANK.say(language, rank=first.rank, players=standing.players)}")
    elif standing.counted:
        yield Text(_RANK.say(language, rank=standing.rank, players=standing.players))
    else:
        why_not = WITH_HINTS if attempt.assisted else LATE if standing.result else _UNSCORED
        yield Text(why_not.say(language), "yellow")


def _points(points: int, language: Language) -> str:
    return (_POINT if points == 1 else _POINTS).say(language, points=points)


def next_deal(day: Day, now: datetime, language: Language) -> Text:
    left = ceil((day.next_reset_time.ToDatetime(UTC) - now) / timedelta(minutes=1))
    if left <= 0:
        return Text(_NEXT_IS_OUT.say(language), "dim")
    hours, minutes = divmod(left, 60)
    span = (_HOURS if hours else _MINUTES).say(language, hours=hours, minutes=minutes)
    return Text(_NEXT.say(language, span=span, time=f"{local_time(day.next_reset_time):%H:%M}"), "dim")


def local_time(time: Timestamp) -> datetime:
    return time.ToDatetime(UTC).astimezone()
