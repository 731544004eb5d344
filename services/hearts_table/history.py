"""A game's stream as a run of moments: each event, with the game as it left it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from hearts_engine.events import Event, GameCreated, HintGiven
from hearts_engine.evolve import evolve
from hearts_engine.game import Game
from hearts_runtime.store import Stored


class Moment(NamedTuple):
    event: Event
    game: Game
    version: int
    """The event's place in the stored stream."""
    update: int
    """The number of the last public update. Clients count by this, and never see a version."""
    is_public: bool
    """Whether the event made that update. A seat's hints after its first make none."""
    at: datetime
    created_at: datetime

    def then(self, event: Event, at: datetime) -> "Moment":
        created_at = self.created_at if self.version else at
        is_public = not (isinstance(event, HintGiven) and self.game.is_assisted(event.seat))
        game, update = evolve(self.game, event), self.update + is_public
        return Moment(event, game, self.version + 1, update, is_public, at, created_at)


_NEVER = datetime.fromtimestamp(0, UTC)
BEFORE_CREATION = Moment(GameCreated(), Game(), 0, 0, False, _NEVER, _NEVER)


def moments_after(moment: Moment, stream: Iterable[Stored]) -> list[Moment]:
    return [moment := moment.then(event, at) for event, at in stream]
