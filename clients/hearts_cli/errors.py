"""How a command gives up."""


class CommandError(Exception):
    """Shown to the user as it is, on standard error, and the exit status is 1."""

    def __init__(self, message: str, code: str = "FAILED") -> None:
        super().__init__(message)
        self.code = code
        """What `--json` calls it."""
