"""The other table replicas, as their heartbeats show them."""

import asyncio
from collections.abc import Iterable
from uuid import UUID


class Peers:
    def __init__(self) -> None:
        self.arrival = asyncio.Event()
        """Set whenever one starts after this replica."""
        self._run_ids: set[UUID] | None = None

    @property
    def is_alone(self) -> bool:
        return self._run_ids == set()

    def note(self, run_ids: Iterable[UUID]) -> None:
        before, self._run_ids = self._run_ids, set(run_ids)
        if before is not None and self._run_ids - before:
            self.arrival.set()
