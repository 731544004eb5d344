"""What is told of a day's deal: the terms of an attempt before it, and its standing afterwards."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from math import ceil

from google.protobuf.timestamp_pb2 import Timestamp
from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.game_pb2 import Day
from hearts.v1.scoring_service_pb2 import Streak
from hearts_cli.attempts import Attempt, Standing
from hearts_cli.display.layout import Unbroken, occasion
from hearts_cli.display.scene import Scene
from hearts_cli.display.spread import histogram
from hearts_cli.text import plain
from hearts_locales import Language, Words

WAITING_FOR_PAR = Words("Waiting for par…", "Par bekleniyor…")
HINT_WARNING = Words(
    "With a hint this attempt will not count, and only your first can. Type hint to take one all the same.",
    "İpucu alırsan bu deneme sayılmaz; sayılabilecek tek deneme de bu. Yine de almak için ipucu yaz.",
)

_TITLE = Words("Daily {date}", "Günlük {date}")
_AIM = Words(
    "One deal, the same for everyone. Each heart costs 1 and the Q♠ 13. Par is what {name} takes in your "
    "seat; try to take less. Type help, hint or quit at any turn.",
    "Herkese aynı tek dağıtım. Her kupa 1, maça kızı 13 puan. Par, {name} senin yerinde oynayınca aldığı "
    "puandır; daha azını almaya çalış. Sıra sendeyken yardım, ipucu ya da çık yazabilirsin.",
)
_PAR = Words("Par is {par}.", "Par {par}.")
_COUNTS = Words(
    "This attempt counts, if you take no hint and finish by {time}.",
    "İpucu almadan en geç {time} itibarıyla bitirirsen bu deneme sayılır.",
)
_WITH_HINTS = Words("With hints, this attempt does not count.", "İpucu alındığı için bu deneme sayılmaz.")
_PRACTICE = Words(
    "This is practice: only a first attempt, on the day itself, counts.",
    "Bu bir alıştırma: yalnızca o gün yapılan ilk deneme sayılır.",
)
_LATE = Words("Its time ran out, so this attempt does not count.", "Süresi dolduğu için bu deneme sayılmaz.")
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


def is_at_stake(scene: Scene) -> bool:
    """Whether this is an attempt that can still count."""
    daily = scene.view.daily
    can_count = scene.is_daily and not (daily.practice or scene.is_practice)
    return can_count and daily.day.cutoff_time.ToDatetime(UTC) > scene.now


def terms(scene: Scene, par: int | None, takes_hints: bool) -> Iterator[RenderableType]:
    day, language = scene.view.daily.day, scene.language
    yield Text(_AIM.say(language, name=scene.hops), "dim")
    if par is not None:
        yield Text(_PAR.say(language, par=par), "bold")
    if scene.view.daily.practice:
        yield Text(_PRACTICE.say(language), "yellow")
    elif scene.is_practice or takes_hints:
        yield Text(_WITH_HINTS.say(language), "yellow")
    elif is_at_stake(scene):
        yield Text(_COUNTS.say(language, time=f"{_local(day.cutoff_time):%Y-%m-%d %H:%M}"), "green")
    else:
        yield Text(_LATE.say(language), "yellow")
    yield _next_deal(day, scene.now, language)


def standing_page(standing: Standing, hops: str, now: datetime, language: Language) -> RenderableType:
    is_under_par = standing.to_par is not None and standing.to_par < 0
    verdict = Text("\n").join(_verdict(standing, hops, language))
    parts: list[RenderableType] = [occasion(verdict, "green" if is_under_par else "blue"), ""]
    if standing.figures.spread:
        own = standing.attempt.points if standing.attempt else None
        spread = histogram(standing.figures.spread, own, standing.par, language)
        parts += [Text(_SPREAD.say(language), "bold"), *spread, ""]
    if standing.result:
        parts += [_SHARE.say(language), Unbroken(f"  {plain(standing.result.share_text)}"), ""]
    return Group(*parts, _next_deal(standing.figures.day, now, language))


def streak_line(streak: Streak, language: Language) -> str:
    days = (_DAY if streak.current_days == 1 else _DAYS).say(language, days=streak.current_days)
    return _STREAK.say(language, days=days, longest=streak.longest_days)


def against_par(points: int, par: int | None, language: Language) -> str:
    if par is None:
        return f"{_points(points, language)}."
    words = _UNDER if points < par else _OVER if points > par else _AT
    return words.say(language, points=_points(points, language), by=abs(points - par))


def _verdict(standing: Standing, hops: str, language: Language) -> Iterator[Text]:
    attempt, par = standing.attempt, standing.par
    none = _CUT_SHORT if standing.figures.HasField("result") else _NO_RESULT
    headline = against_par(attempt.points, par, language) if attempt else none.say(language)
    yield Text(headline, "bold")
    yield Text((_PAR_PENDING if par is None else _PAR_BY).say(language, par=par, name=hops))
    if attempt:
        yield from _place(standing, attempt, language)
    if standing.figures.streak.longest_days:
        yield Text(streak_line(standing.figures.streak, language))


def _place(standing: Standing, attempt: Attempt, language: Language) -> Iterator[Text]:
    first = standing.figures.result
    if attempt.practice:
        yield Text(_PRACTICE.say(language), "yellow")
        if first.HasField("rank"):
            stands = _FIRST_STANDS.say(language, points=_points(first.points, language))
            yield Text(f"{stands} {_RANK.say(language, rank=first.rank, players=standing.players)}")
    elif standing.counted:
        yield Text(_RANK.say(language, rank=standing.rank, players=standing.players))
    else:
        why_not = _WITH_HINTS if attempt.assisted else _LATE if standing.result else _UNSCORED
        yield Text(why_not.say(language), "yellow")


def _points(points: int, language: Language) -> str:
    return (_POINT if points == 1 else _POINTS).say(language, points=points)


def _next_deal(day: Day, now: datetime, language: Language) -> Text:
    left = ceil((day.next_reset_time.ToDatetime(UTC) - now) / timedelta(minutes=1))
    if left <= 0:
        return Text(_NEXT_IS_OUT.say(language), "dim")
    hours, minutes = divmod(left, 60)
    span = (_HOURS if hours else _MINUTES).say(language, hours=hours, minutes=minutes)
    return Text(_NEXT.say(language, span=span, time=f"{_local(day.next_reset_time):%H:%M}"), "dim")


def _local(time: Timestamp) -> datetime:
    return time.ToDatetime(UTC).astimezone()
