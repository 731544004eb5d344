"""The shooter's choice: what each answer would do, and which was given."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.game_pb2 import PHASE_CHOOSING, MoonOption
from hearts_cli.display import scores
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.play.display.scene import Scene
from hearts_engine.play.rules import Moon
from hearts_locales import Message

HOW_TO_CHOOSE = Message("Type 1 to add, or 2 to subtract.")

_ANSWERS: dict[str, Message] = {
    Moon.ADDS: Message("Add {points} to each of the others"),
    Moon.SUBTRACTS: Message("Subtract {points} from your own total"),
}
_ASKED = Message("Your choice, 1 or 2")
_ENTER = Message("Enter takes the one marked ★")
_GOES_ON = Message("the game goes on")
_ENDS_WITH_YOU = Message("the game ends, with you lowest")
_ENDS_WITH = Message("the game ends, with {name} lowest")
_ENDS_TIED = Message("the game ends in a tie")
_IS_CHOOSING = Message("{name} shot the moon, and is choosing how it is scored.")


def answer(scene: Scene, moon: str) -> Text:
    return Text(_ANSWERS[moon].say(scene.language, points=scene.moon_size))


def options(scene: Scene, offered: Sequence[MoonOption], advised: str) -> RenderableType:
    lines: list[RenderableType] = ["", Heading(scores.YOU_SHOOT.say(scene.language))]
    for number, option in enumerate(offered, 1):
        mark = "★" if option.moon == advised else " "
        totals = [Text(f"{name} {total}") for name, total in zip(scene.names, option.totals, strict=True)]
        lines += [
            Text.assemble(f" {number}{mark} ", answer(scene, option.moon), style="bold"),
            Flow([Text("  "), *totals, *_consequence(scene, option)]),
        ]
    return Group(*lines)


def _consequence(scene: Scene, option: MoonOption) -> Iterator[Text]:
    if scene.is_second_try and not option.ends_game:  # the first game would go on, but this one will not
        return
    lowest = [seat for seat, total in enumerate(option.totals) if total == min(option.totals)]
    if not option.ends_game:
        said = _GOES_ON.say(scene.language)
    elif len(lowest) > 1:
        said = _ENDS_TIED.say(scene.language)
    else:
        said = scene.about(lowest[0], _ENDS_WITH_YOU, _ENDS_WITH)
    yield Text(f"→ {said}", "yellow" if option.ends_game else "dim")


def question(scene: Scene, is_advised: bool) -> Text:
    on_enter = f" ({_ENTER.say(scene.language)})" if is_advised else ""
    return Text.assemble((_ASKED.say(scene.language), "bold"), (on_enter, "dim"), " ›")


def who_is_choosing(scene: Scene) -> Iterator[Text]:
    """Only another person keeps the table waiting."""
    if scene.view.phase == PHASE_CHOOSING:
        for seat in scene.people_awaited:
            yield Text(_IS_CHOOSING.say(scene.language, name=scene.names[seat]), "yellow")
