"""The names by which the seats and the teacher are shown."""

from rich.text import Text

from hearts.v1 import game_pb2
from hearts_cli.display import scores
from hearts_cli.display.text import plain
from hearts_locales import Language, Message

TEACHER = "Hops"
LONGEST_NAME = 12
YOU = Message("You")


def names_at(view: game_pb2.GameView, language: Language) -> list[str]:
    names = []
    for seat, occupant in enumerate(view.occupants):
        name = Text(plain(occupant.display_name) or scores.SEAT.say(language, number=seat))
        name.truncate(LONGEST_NAME, overflow="ellipsis")
        names.append(name.plain)
    # Names are not unique, and nobody may pass for another, or for "You".
    taken = [*names, YOU.say(language)]
    return [f"{name}#{seat}" if taken.count(name) > 1 else name for seat, name in enumerate(names)]


def teacher_at(view: game_pb2.GameView, language: Language) -> str:
    """The first bot speaks for the rules and gives the advice, whatever the operator has named it."""
    seated = zip(names_at(view, language), view.occupants, strict=True)
    return next((name for name, occupant in seated if occupant.bot_level and not occupant.player_id), TEACHER)
