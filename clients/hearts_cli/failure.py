"""How a command gives up."""


class CommandError(Exception):
    """Shown to the user as it is, on standard error, and the exit status is 1."""
