"""What is told before and after a deal that is tried again."""

from collections.abc import Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from hearts.v1.game_pb2 import GameView
from hearts_cli.display import scores
from hearts_cli.display.cards import cards_of, face, trick_of
from hearts_cli.display.layout import banner
from hearts_cli.play.display.scene import Scene
from hearts_engine.play.cards import Card
from hearts_locales import Message, Plural

_FROM_THE_PASS = Message("You are back at the pass, where you chose {cards}.")
_FROM_A_TRICK = Message("You are back at trick {trick}, where you played {cards}.")
_TO_BEAT = Plural("The deal then cost you {count} point.", "The deal then cost you {count} points.")
_PRACTICE = Message("This is practice, and counts in no statistic. Type help, hint or quit at any turn.")
_FIRST_TIME, _THIS_TIME = Message("First time"), Message("This time")
_FEWER = Plural(
    "You took {count} point fewer than the first time.", "You took {count} points fewer than the first time."
)
_MORE = Plural(
    "You took {count} point more than the first time.", "You took {count} points more than the first time."
)
_AS_MANY = Message("You took as many points as the first time.")
_INSTEAD = Message("You chose {cards} instead of {first}.")
_THE_SAME = Message("You chose {cards} again.")
_YOU_WOULD_WIN = Message("The game would have ended here, and you would have won it.")
_WOULD_WIN = Message("The game would have ended here, and {name} would have won it.")
_ONE_TRY = Message(
    "The others may have played differently too, so one try does not prove which choice is better."
)


def terms(scene: Scene) -> Iterator[RenderableType]:
    origin, language = scene.view.origin, scene.language
    back = (_FROM_A_TRICK if origin.trick else _FROM_THE_PASS).say(
        language, trick=origin.trick, cards=_faces(cards_of(origin.cards))
    )
    yield Text(f"{back} {_TO_BEAT.say(language, count=origin.points[origin.seat])}", "green")
    yield Text(_PRACTICE.say(language), "dim")


def both_times(scene: Scene) -> RenderableType:
    """The deal's points, by seat."""
    language, score = scene.language, scene.view.scores[-1]
    table = Table(Column(no_wrap=True), box=box.SIMPLE, show_edge=False, collapse_padding=True)
    for name in scene.names:
        table.add_column(Text(name), justify="right", min_width=4, overflow="fold")
    table.add_row(_FIRST_TIME.say(language), *map(str, scene.view.origin.points))
    table.add_row(_THIS_TIME.say(language), *scores.Row(score.points, scores.moon_seat(score)).cells)
    return table


def result(scene: Scene) -> Iterator[RenderableType]:
    view, language = scene.view, scene.language
    saved, chosen, first = points_saved(view), chosen_this_time(view), cards_of(view.origin.cards)
    difference = (_FEWER if saved > 0 else _MORE).filled(count=abs(saved)) if saved else _AS_MANY
    choice = _THE_SAME if set(chosen) == set(first) else _INSTEAD
    text = Text.assemble(
        (f"{difference.say(language)}\n", "bold"),
        choice.say(language, cards=_faces(chosen), first=_faces(first)),
    )
    if view.outcome.HasField("winner"):
        text.append(f"\n{scene.about(view.outcome.winner, _YOU_WOULD_WIN, _WOULD_WIN)}")
    yield banner(text, "green" if saved > 0 else "blue")
    yield Text(_ONE_TRY.say(language), "dim")


def points_saved(view: GameView) -> int:
    return view.origin.points[view.origin.seat] - view.scores[-1].points[view.origin.seat]


def chosen_this_time(view: GameView) -> list[Card]:
    """Of a deal that has been played to its end."""
    if not view.origin.trick:
        return cards_of(view.deal.given_cards)
    return [dict(trick_of(view.deal.tricks[view.origin.trick - 1]).plays())[view.origin.seat]]


def _faces(cards: list[Card]) -> str:
    return " ".join(map(face, cards))
