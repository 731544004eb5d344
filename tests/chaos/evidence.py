"""All that a campaign leaves for the checker."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from hearts_verify import Verdict
from tests.chaos.journal import Journal
from tests.chaos.plan import Episode, Harm
from tests.chaos.store import Stream


class Recovery(NamedTuple):
    episode: Episode
    seconds: float


@dataclass
class Evidence:
    journal: Journal
    streams: dict[str, Stream]
    verdict: Verdict
    """Of `hearts admin verify`."""
    recoveries: list[Recovery]
    proved_cuts: Counter[Harm]
    crashes: list[str]
    """Tracebacks, and processes that died unharmed."""
    seconds: float
    busy_percent: float
    """Of the whole machine's CPU, while faults were being made."""
