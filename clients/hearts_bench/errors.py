"""How a load fails."""

from hearts_locales import Text, TranslatableError


class BenchError(TranslatableError):
    def __init__(self, text: Text, code: str = "FAILED") -> None:
        super().__init__(text)
        self.code = code
        """A name for the failure that programs can rely on."""
