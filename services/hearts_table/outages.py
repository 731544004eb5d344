"""Whether players may have been unable to move, as far as this replica can tell."""

import time
from datetime import datetime
from uuid import uuid4

from hearts.internal.v1.bus_pb2 import Pulse
from hearts_runtime import clock
from hearts_runtime.bus import Bus

SILENCE_SECONDS = 2.5
"""Replicas sweep once a second. One that has not for this long has been stopped, or cut off."""
FAILOVER_SECONDS = 30
"""The clients of a replica that falls silent have given it up by then."""


class Outages:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._name = uuid4().hex
        self._last_pulses: dict[str, float] = {}
        self._last_trouble = clock.now()  # for all that it knows, it is the first replica back

    def any_since(self, start: datetime) -> bool:
        return start < self._last_trouble

    async def all_is_well(self) -> None:
        """To be called whenever this replica has just reached both PostgreSQL and NATS."""
        self._note(self._name)
        now = time.monotonic()
        for name, last in list(self._last_pulses.items()):
            if now - last > FAILOVER_SECONDS:
                del self._last_pulses[name]
            elif now - last > SILENCE_SECONDS:
                self._last_trouble = clock.now()
        await self._bus.publish(self._bus.pulses, Pulse(replica=self._name).SerializeToString())

    async def say_goodbye(self) -> None:
        await self._bus.publish(self._bus.pulses, Pulse(replica=self._name, leaving=True).SerializeToString())

    def hear(self, data: bytes) -> None:
        pulse = Pulse.FromString(data)
        self._note(pulse.replica)
        if pulse.leaving:
            del self._last_pulses[pulse.replica]

    def _note(self, name: str) -> None:
        now = time.monotonic()
        if now - self._last_pulses.get(name, now) > SILENCE_SECONDS:
            self._last_trouble = clock.now()
        self._last_pulses[name] = now
