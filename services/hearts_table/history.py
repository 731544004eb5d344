"""A game's stream as a run of moments: each event, with the game as it left it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from hearts_engine.events import (
    AlreadySo,
    CardPlayed,
    ClockExtended,
    DealStarted,
    EntropyAdded,
    Event,
    GameCreated,
    HintGiven,
    PlayerJoined,
    PlayerReturned,
)
from hearts_engine.game.evolve import evolve
from hearts_engine.game.state import Game
from hearts_engine.play.seats import BySeat, replacing
from hearts_runtime.store.reader import Stored


class Moment(NamedTuple):
    event: Event
    game: Game
    version: int
    """The event's place in the stored stream."""
    update: int
    """The number of the last public update. Clients count by this, and never see a version."""
    is_public: bool
    """Whether the event made that update. Some, such as a seat's hints after its first, make none."""
    at: datetime
    created_at: datetime
    clock_started_at: datetime
    asides: BySeat[int]
    """Each seat's events in this turn that it could repeat without end, and so bloat the stream with."""

    def then(self, event: Event, at: datetime) -> "Moment":
        game = evolve(self.game, event)
        if isinstance(event, CardPlayed):  # as below, without the questions whose answers are known
            return Moment(
                event, game, self.version + 1, self.update + 1, True, at, self.created_at, at, _NO_ASIDES
            )
        is_private = isinstance(event, EntropyAdded | AlreadySo) or (
            isinstance(event, HintGiven) and self.game.is_assisted(event.seat)
        )
        starts_the_clock = game.turn != self.game.turn or isinstance(event, (DealStarted, ClockExtended))
        return Moment(
            event,
            game,
            self.version + 1,
            self.update + (not is_private),
            not is_private,
            at,
            self.created_at if self.version else at,
            at if starts_the_clock else self.clock_started_at,
            _NO_ASIDES if game.turn != self.game.turn else self.asides_after(event),
        )

    def asides_after(self, event: Event) -> BySeat[int]:
        if not isinstance(event, AlreadySo | HintGiven | PlayerJoined | PlayerReturned):
            return self.asides
        is_among_strangers = self.game.lobby and not self.game.lobby.invite_code  # none may use up another's
        return replacing(self.asides, event.seat, self.asides[event.seat] + (not is_among_strangers))

    @property
    def deadline(self) -> datetime | None:
        """When a bot may move for the people that the game is waiting for."""
        game, table = self.game, self.game.table
        if not (table and table.clocked and table.turn_time):
            return None
        for seat in game.waiting_for:
            if not game.occupants[seat].bot:
                return self.clock_started_at + table.turn_time
        return None


_NO_ASIDES = (0, 0, 0, 0)
_NEVER = datetime.fromtimestamp(0, UTC)
BEFORE_CREATION = Moment(GameCreated(), Game(), 0, 0, False, _NEVER, _NEVER, _NEVER, _NO_ASIDES)


def moments_after(moment: Moment, stream: Iterable[Stored]) -> list[Moment]:
    return [moment := moment.then(event, at) for event, at in stream]
