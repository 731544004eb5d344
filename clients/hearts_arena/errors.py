"""How a match fails."""

from hearts_locales import TranslatableError


class ArenaError(TranslatableError):
    code: str
    """A name for the failure that programs can rely on."""


class EngineError(ArenaError):
    """What an outside engine did wrong, with the exchange that shows it."""

    code = "ENGINE_FAILED"


class WorkerDiedError(ArenaError):
    code = "WORKER_DIED"
