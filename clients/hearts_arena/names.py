"""How a command line names who plays."""

import shlex

PREFIX = "cmd:"
RANDOM = "random"


def command_in(name: str) -> list[str]:
    """Split as a shell would, but run without one. Empty if the name is not a command."""
    return shlex.split(name.removeprefix(PREFIX)) if name.startswith(PREFIX) else []
