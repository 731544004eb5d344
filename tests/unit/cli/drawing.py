"""A table to draw, and what it looks like as text."""

import io

from rich.console import Console, Group

from hearts.v1 import game_pb2
from hearts_cli.play.display.scene import Scene
from hearts_locales import Language

HAND = ["2C", "TC", "4D", "TD", "JD", "2S", "TS", "QS", "KS", "3H", "TH", "QH", "AH"]
RULES = {"target_score": 100, "passing": True}
TURKISH = Language("tr")


def scene(language=Language.ENGLISH, names=("Ada", "Hops", "Pip", "Shelly"), **fields):
    view = game_pb2.GameView(
        seat=0,
        occupants=[{"display_name": name, "bot_level": min(seat, 1)} for seat, name in enumerate(names)],
        hand={"cards": HAND, "legal_cards": ["2C", "TC"]},
        deal={
            "number": 1,
            "direction": "PASS_DIRECTION_LEFT",
            "points": [0] * 4,
            "current_trick": {"leader": 3, "cards": ["9C"]},
        },
        **{"phase": "PHASE_PLAYING", "rules": RULES, "turn": {"seats": [0]}, "totals": [0] * 4} | fields,
    )
    return Scene(view, language)


def drawn(*parts, width=80):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    console.print(Group(*parts))
    return console.file.getvalue()


def in_words(*parts):
    """On one line, and without the sides of a banner."""
    return " ".join(drawn(*parts).replace("│", "").split())
