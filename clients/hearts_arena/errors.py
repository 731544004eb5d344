"""How a match fails."""


class ArenaError(Exception):
    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code
        """A name for the failure that programs can rely on."""


class EngineError(ArenaError):
    """What an outside engine did wrong, with the exchange that shows it."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "ENGINE_FAILED")
