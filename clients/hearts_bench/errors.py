"""How a load fails."""


class BenchError(Exception):
    def __init__(self, message: str, code: str = "FAILED") -> None:
        super().__init__(message)
        self.code = code
        """A name for the failure that programs can rely on."""
