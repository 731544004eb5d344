"""Checks the whole store, while the system runs. It writes only temporary tables."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from hearts_runtime.store.database import connect
from hearts_scoring.scratch import Progress, quietly
from hearts_scoring.verify.acts import act_faults
from hearts_scoring.verify.findings import Fault
from hearts_scoring.verify.lists import list_faults
from hearts_scoring.verify.scores import ScoreCheck
from hearts_scoring.verify.streams import StreamCheck

__all__ = ["Fault", "Verdict", "verify"]

MOST_LISTED = 100


@dataclass
class Verdict:
    games: int = 0
    events: int = 0
    checkpoint: int = 0
    """How many finished games scoring was checked on."""
    fault_count: int = 0
    faults: list[Fault] = field(default_factory=list)
    """The first hundred of each of the checks: streams, lists, acts and scoring."""

    async def note(self, faults: AsyncIterator[Fault]) -> None:
        room = len(self.faults) + MOST_LISTED
        async for fault in faults:
            self.fault_count += 1
            if len(self.faults) < room:
                self.faults.append(fault)


async def verify(database_url: str, progress: Progress = quietly) -> Verdict:
    verdict = Verdict()
    async with await connect(database_url) as connection:
        streams, scores = StreamCheck(connection, progress), ScoreCheck(connection, progress)
        await verdict.note(streams.faults())
        await verdict.note(list_faults(connection))
        await verdict.note(act_faults(connection))
        await verdict.note(scores.faults())
    verdict.games, verdict.events, verdict.checkpoint = streams.games, streams.events, scores.checkpoint
    return verdict
