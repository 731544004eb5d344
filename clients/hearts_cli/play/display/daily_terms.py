"""What a player is told before a daily deal: its aim, and whether this attempt counts."""

from collections.abc import Iterator
from datetime import UTC

from rich.console import RenderableType
from rich.text import Text

from hearts_cli.display.formats import date_and_time
from hearts_cli.play.display.scene import Scene
from hearts_cli.reports.daily.standing_page import BY_PROGRAM, LATE, PRACTICE, WITH_HINTS, next_deal
from hearts_locales import Message

HINT_WARNING = Message(
    "With a hint this attempt will not count, and only your first can. Type hint to take one all the same."
)
_AIM = Message(
    "One deal, the same for everyone. Each heart costs {heart} and the Q♠ {queen}. Par is what "
    "{name} takes in your seat; try to take less. Type help, hint or quit at any turn."
)
_PAR = Message("Par is {par}.")
_SEEN = Message("This is practice: another player has already seen this deal here.")
_COUNTS = Message("This attempt counts, if you take no hint and finish by {time}.")


def is_at_stake(scene: Scene) -> bool:
    """Whether this is an attempt that can still count."""
    daily = scene.view.daily
    can_count = scene.is_daily and not (daily.practice or scene.is_practice or _is_by_program(scene))
    return can_count and daily.day.cutoff_time.ToDatetime(UTC) > scene.now


def _is_by_program(scene: Scene) -> bool:
    return scene.by_program or any(occupant.by_program for occupant in scene.view.occupants)


def terms(scene: Scene, par: int | None, takes_hints: bool) -> Iterator[RenderableType]:
    day, language = scene.view.daily.day, scene.language
    yield Text(_AIM.say(language, name=scene.teacher, **scene.card_values), "dim")
    if par is not None:
        yield Text(_PAR.say(language, par=par), "bold")
    if scene.view.daily.practice:
        yield Text((_SEEN if scene.was_shown_to_another else PRACTICE).say(language), "yellow")
    elif scene.is_practice or takes_hints:
        yield Text(WITH_HINTS.say(language), "yellow")
    elif _is_by_program(scene):
        yield Text(BY_PROGRAM.say(language), "yellow")
    elif is_at_stake(scene):
        yield Text(_COUNTS.say(language, time=date_and_time(day.cutoff_time, language)), "green")
    else:
        yield Text(LATE.say(language), "yellow")
    yield next_deal(day, scene.now, language)
