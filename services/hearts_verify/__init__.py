"""Checks the whole store, while the system runs. It writes only to a schema of its own."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from hearts_locales import Message
from hearts_runtime.store.database import connect
from hearts_scoring.scratch import Progress, quietly, turn_at
from hearts_verify.acts import act_faults
from hearts_verify.findings import Fault
from hearts_verify.leagues import league_faults
from hearts_verify.lists import list_faults
from hearts_verify.scores import FRESH, ScoreCheck
from hearts_verify.streams import StreamCheck
from hearts_verify.tournaments import tournament_faults

__all__ = ["Fault", "Verdict", "verify"]

MOST_LISTED = 100

_AFRESH = f"DROP SCHEMA IF EXISTS {FRESH} CASCADE; CREATE SCHEMA {FRESH}"
_OTHER_CHECK = Message("Waiting for another check")


@dataclass
class Verdict:
    games: int = 0
    events: int = 0
    checkpoint: int = 0
    """How many finished games scoring was checked on."""
    fault_count: int = 0
    faults: list[Fault] = field(default_factory=list)
    """The first hundred of each of the checks, which `verify` lists."""

    async def note(self, faults: AsyncIterator[Fault]) -> None:
        room = len(self.faults) + MOST_LISTED
        async for fault in faults:
            self.fault_count += 1
            if len(self.faults) < room:
                self.faults.append(fault)


async def verify(database_url: str, progress: Progress = quietly) -> Verdict:
    verdict = Verdict()
    async with (
        turn_at(database_url, "verify", lambda: progress(_OTHER_CHECK, 0, 0)),
        await connect(database_url) as connection,
    ):
        await connection.execute(_AFRESH)
        streams, scores = StreamCheck(connection, progress), ScoreCheck(connection, progress)
        await verdict.note(streams.faults())
        await verdict.note(list_faults(connection))
        await verdict.note(act_faults(connection))
        await verdict.note(tournament_faults(connection))
        await verdict.note(league_faults(connection))
        await connection.execute(_AFRESH)
        await verdict.note(scores.faults())
        await connection.execute(f"DROP SCHEMA {FRESH} CASCADE")
    verdict.games, verdict.events, verdict.checkpoint = streams.games, streams.events, scores.checkpoint
    return verdict
