"""How a command line names who plays."""

import shlex

from hearts_engine.game.players import Level, Style

PREFIX = "cmd:"
RANDOM = "random"
MOON = "moon"
BOTS = {str(level): (level, Style.HOPS) for level in Level} | {
    f"{level}:{style}": (level, style) for level in Level for style in Style
}
"""The built-in bots: a level, with or without a style."""
PLAIN_NAMES = (RANDOM, *Level, MOON)
"""All the built-in players, without their styles."""


def command_in(name: str) -> list[str]:
    """Split as a shell would, but run without one. Empty if the name is not a command."""
    return shlex.split(name.removeprefix(PREFIX)) if name.startswith(PREFIX) else []
