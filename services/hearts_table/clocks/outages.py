"""Whether players may have been unable to move, at this replica or at any other."""

import socket
import time
from datetime import datetime, timedelta

from hearts_runtime import clock
from hearts_runtime.process.tasks import logging_failure
from hearts_runtime.store.database import Database
from hearts_table.accounts.limits import Limits

SILENCE = timedelta(seconds=2.5)
"""Replicas sweep once a second. One that has not for this long has been stopped, or cut off."""
FAILOVER = timedelta(seconds=30)
"""The clients of a replica that falls silent have given it up by then."""

# Gives the time, and that of the latest trouble at any replica. The last SELECT sees the rows as they were.
_HEARTBEAT = """
    WITH own AS (
        INSERT INTO hearts.replicas AS own VALUES (%(name)s, now(), now())
        ON CONFLICT (name) DO UPDATE SET
            seen_at = now(),
            troubled_at = CASE WHEN %(is_troubled)s OR own.seen_at < now() - %(silence)s
                THEN now() ELSE own.troubled_at END
        RETURNING troubled_at
    )
    SELECT now(), greatest(
        (SELECT troubled_at FROM own),
        max(troubled_at),
        max(least(now(), seen_at + %(failover)s)) FILTER (WHERE seen_at < now() - %(silence)s)
    )
    FROM hearts.replicas
"""
_GOODBYE = "DELETE FROM hearts.replicas WHERE name = %s OR seen_at < now() - interval '1 day' RETURNING name"


class Outages:
    def __init__(self, database: Database, address: str, limits: Limits) -> None:
        self._limits = limits
        self._database = database
        # A replica that takes a dead one's place takes its row too, and so ends its silence.
        self._name = f"{socket.gethostname()} {address}"
        self._last_heartbeat = time.monotonic()
        self._last_trouble = clock.now()
        self._last_reported: datetime | None = None
        """The same trouble by PostgreSQL's clock, which need not agree with ours."""

    def latest(self) -> datetime:
        """When the last outage ended; or now, during one."""
        is_cut_off = time.monotonic() - self._last_heartbeat > SILENCE.total_seconds()
        return clock.now() if is_cut_off or self._limits.has_shed else self._last_trouble

    async def heartbeat(self) -> None:
        """To be called whenever this replica has just reached NATS."""
        asked_at, is_troubled = time.monotonic(), self._last_reported is None or self._limits.has_shed
        values = {"name": self._name, "is_troubled": is_troubled, "silence": SILENCE, "failover": FAILOVER}
        [(now, trouble)] = await self._database.rows(_HEARTBEAT, values)
        if self._last_reported is None or trouble > self._last_reported:
            self._last_reported, self._last_trouble = trouble, clock.now() - (now - trouble)
        self._last_heartbeat = asked_at
        self._limits.has_shed &= not is_troubled

    async def say_goodbye(self) -> None:
        await logging_failure(self._database.rows(_GOODBYE, [self._name]))
