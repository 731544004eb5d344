"""A game's stream as a run of moments: each event, with the game as it left it and its public number."""

import asyncio
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from hearts_engine.events import AlreadySo, CardPlayed, EntropyAdded, Event, HintGiven
from hearts_engine.game.evolve import evolve
from hearts_engine.game.state import NO_GAME, UNTIMED, Game
from hearts_locales import Verbatim
from hearts_runtime.store.codec import UnreadableEventError, decode
from hearts_runtime.store.reader import Reader

STRIDE = 32
"""Long work on a game's history lets other games go on after this many events."""


class Moment(NamedTuple):
    event: Event | None
    """None only before the game is created."""
    game: Game
    version: int
    """The event's place in the stored stream."""
    update: int
    """The number of the last public update. Clients count by this, and never see a version."""
    updated_at: datetime
    """That update's time."""
    is_public: bool
    """Whether the event made that update."""
    at: datetime
    created_at: datetime

    def then(self, event: Event, at: datetime) -> "Moment":
        _, game, version, update, updated_at, _, _, created_at = self
        is_public = isinstance(event, CardPlayed) or not _is_private(event, game)
        if is_public:
            update, updated_at = update + 1, at
        game = evolve(game, event, at)
        return Moment(
            event, game, version + 1, update, updated_at, is_public, at, created_at if version else at
        )

    def is_same(self, other: "Moment") -> bool:
        """After a restore, one version can name two different events."""
        return (self.version, self.at) == (other.version, other.at)


BEFORE_CREATION = Moment(None, NO_GAME, 0, 0, UNTIMED, False, UNTIMED, UNTIMED)


def moments_after(moment: Moment, events: Iterable[Event], at: datetime) -> list[Moment]:
    return [moment := moment.then(event, at) for event in events]


async def read_after(reader: Reader, game_id: str, moment: Moment) -> list[Moment] | None:
    """What the store has after this moment; or None if it lacks the moment itself, as after a restore."""
    stream = await reader.events(game_id, after=moment.version - 1)
    moments = []
    try:
        if moment.version:
            if not stream or (stream[0].at, decode(stream[0].data)) != (moment.at, moment.event):
                return None
            del stream[0]
        for stored in stream:
            moments.append(moment := moment.then(decode(stored.data), stored.at))
            if len(moments) % STRIDE == 0:
                await asyncio.sleep(0)
    except UnreadableEventError as error:
        raise UnreadableEventError(Verbatim(f"game {game_id}: {error}")) from None  # for the log
    return moments


def _is_private(event: Event, before: Game) -> bool:
    """Others see that a seat has taken a hint, but not how many."""
    if isinstance(event, HintGiven):
        return before.is_assisted(event.seat)
    return isinstance(event, (EntropyAdded, AlreadySo))
