"""What a player is told before a daily deal: its aim, and whether this attempt counts."""

from collections.abc import Iterator
from datetime import UTC

from rich.console import RenderableType
from rich.text import Text

from hearts_cli.play.display.scene import Scene
from hearts_cli.reports.daily.standing_page import LATE, PRACTICE, WITH_HINTS, local_time, next_deal
from hearts_locales import Words

HINT_WARNING = Words(
    "With a hint this attempt will not count, and only your first can. Type hint to take one all the same.",
    "İpucu alırsan bu deneme sayılmaz; sayılabilecek tek deneme de bu. Yine de almak için ipucu yaz.",
)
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


def is_at_stake(scene: Scene) -> bool:
    """Whether this is an attempt that can still count."""
    daily = scene.view.daily
    can_count = scene.is_daily and not (daily.practice or scene.is_practice)
    return can_count and daily.day.cutoff_time.ToDatetime(UTC) > scene.now


def terms(scene: Scene, par: int | None, takes_hints: bool) -> Iterator[RenderableType]:
    day, language = scene.view.daily.day, scene.language
    yield Text(_AIM.say(language, name=scene.teacher), "dim")
    if par is not None:
        yield Text(_PAR.say(language, par=par), "bold")
    if scene.view.daily.practice:
        yield Text(PRACTICE.say(language), "yellow")
    elif scene.is_practice or takes_hints:
        yield Text(WITH_HINTS.say(language), "yellow")
    elif is_at_stake(scene):
        yield Text(_COUNTS.say(language, time=f"{local_time(day.cutoff_time):%Y-%m-%d %H:%M}"), "green")
    else:
        yield Text(LATE.say(language), "yellow")
    yield next_deal(day, scene.now, language)
