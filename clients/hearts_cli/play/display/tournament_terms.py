"""What a player is told before a tournament's deal, and before giving one up."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from hearts_cli.display.formats import date_and_time
from hearts_cli.play.display.scene import Scene
from hearts_locales import Message

SPENDS_THE_WEEK = Message(
    "The weekly ranks people only. With a program you are not ranked, and it uses up your one attempt."
)
_AIM = Message("Each heart costs {heart} and the Q♠ {queen}. Type help or quit at any turn.")
_PRACTICE = Message("This is practice, and you are not ranked: another player here has seen these cards.")
_LEAVING_COSTS_THE_DEAL = Message(
    "If you leave, this deal earns no matchpoints, and you cannot play it again. With quit you can still "
    "finish it by {time}. Type leave again to give it up."
)


def terms(scene: Scene) -> Iterator[RenderableType]:
    deal, language = scene.view.tournament, scene.language
    if not scene.by_program:
        yield Text(_AIM.say(language, **scene.card_values), "dim")
    if deal.weekly and scene.by_program:
        yield Text(SPENDS_THE_WEEK.say(language), "yellow")
    elif deal.practice:
        yield Text(_PRACTICE.say(language), "yellow")


def leave_warning(scene: Scene) -> Text:
    closes = date_and_time(scene.view.tournament.close_time, scene.language)
    return Text(_LEAVING_COSTS_THE_DEAL.say(scene.language, time=closes), "yellow")
