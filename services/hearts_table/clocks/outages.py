"""Whether players may have been unable to move, at any replica or gateway."""

import socket
import time
from datetime import datetime, timedelta
from uuid import uuid4

from hearts_runtime import clock
from hearts_runtime.process.tasks import logging_failure
from hearts_runtime.store.database import Database
from hearts_table.accounts.limits import Limits
from hearts_table.peers import Peers

SILENCE = timedelta(seconds=2.5)
"""Replicas sweep once a second. One that has not for this long has been stopped, or cut off."""
FAILOVER = timedelta(seconds=30)
"""The clients of a replica that falls silent have given it up by then."""
NO_GATEWAY = timedelta(hours=1)
"""With every gateway silent, browsers have nowhere else to go. After this long, none is coming back."""

_BEAT = """
    INSERT INTO hearts.replicas AS own VALUES (%(name)s, now(), now(), %(run_id)s, %(run_id)s::uuid IS NULL)
    ON CONFLICT (name) DO UPDATE SET
        seen_at = now(),
        run_id = excluded.run_id,
        troubled_at = CASE WHEN %(is_troubled)s OR own.seen_at < now() - %(silence)s
            THEN now() ELSE own.troubled_at END
    RETURNING troubled_at
"""
_GATEWAYS_UP = "SELECT FROM hearts.replicas WHERE is_gateway AND seen_at >= now() - %(silence)s"
# Gives the time, that of the latest trouble anywhere, and the peers. The last SELECT sees the old rows.
_HEARTBEAT = f"""
    WITH own AS ({_BEAT})
    SELECT now(), greatest(
        (SELECT troubled_at FROM own),
        max(troubled_at),
        max(least(now(), seen_at + longest)) FILTER (WHERE seen_at < now() - %(silence)s)
    ), array_agg(run_id) FILTER (WHERE NOT is_gateway AND name <> %(name)s AND seen_at > now() - %(failover)s)
    FROM (
        SELECT *, CASE WHEN is_gateway AND NOT EXISTS ({_GATEWAYS_UP})
            THEN %(no_gateway)s ELSE %(failover)s END AS longest
        FROM hearts.replicas
    ) AS replica
"""
# The last gateway to stop leaves its row, since browsers are cut off all the same.
_GATEWAY_GOODBYE = f"""
    DELETE FROM hearts.replicas WHERE name = %(name)s AND EXISTS ({_GATEWAYS_UP} AND name <> %(name)s)
    RETURNING name
"""
_TIMES = {"silence": SILENCE, "failover": FAILOVER, "no_gateway": NO_GATEWAY}
_GOODBYE = "DELETE FROM hearts.replicas WHERE name = %s OR seen_at < now() - interval '1 day' RETURNING name"


class Outages:
    def __init__(self, database: Database, address: str, limits: Limits, peers: Peers) -> None:
        self.run_id = uuid4()
        self._peers = peers
        self._gateways_beating: set[str] = set()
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
        asked_at, is_troubled = time.monotonic(), self._last_reported is None or self._limits.has_shed
        values = {"name": self._name, "run_id": self.run_id, "is_troubled": is_troubled, **_TIMES}
        [(now, trouble, peers)] = await self._database.rows(_HEARTBEAT, values)
        self._peers.note(peers or ())
        if self._last_reported is None or trouble > self._last_reported:
            self._last_reported, self._last_trouble = trouble, clock.now() - (now - trouble)
        self._last_heartbeat = asked_at
        self._limits.has_shed &= not is_troubled

    async def hear_from_gateway(self, name: str, *, is_stopping: bool) -> None:
        values = {"name": f"gateway {name}", "run_id": None, "is_troubled": False, **_TIMES}
        if is_stopping:
            await self._database.rows(_GATEWAY_GOODBYE, values)
        elif name not in self._gateways_beating:  # or, while commits wait, its beats would fill the pool
            self._gateways_beating.add(name)
            try:
                await self._database.rows(_BEAT, values)
            finally:
                self._gateways_beating.remove(name)

    async def say_goodbye(self) -> None:
        await logging_failure(self._database.rows(_GOODBYE, [self._name]))
