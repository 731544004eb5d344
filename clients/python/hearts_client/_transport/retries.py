"""When to try again, and when to give up."""

import asyncio
import random
import time
from typing import Protocol

from hearts_client._errors import HeartsError, UnavailableError
from hearts_client._reasons import Reason
from hearts_client._settings import Settings

SHORTEST_PAUSE, LONGEST_PAUSE = 0.05, 1.0
OUTAGE_SECONDS = 0.6
"""A break that is mended within this many seconds, as when a replica is replaced, is no outage."""


class Caller(Protocol):
    settings: Settings
    token: str

    def require_open(self) -> None: ...
    def can_renew_after(self, error: HeartsError) -> bool: ...
    async def renew(self, stale: str) -> None: ...
    def report_outage(self, in_outage: bool) -> None: ...


class Retries:
    """The retries of one call or one watch."""

    def __init__(self, caller: Caller, waits_out_limits: bool = True) -> None:
        self._caller, self._waits_out_limits = caller, waits_out_limits
        self._token = caller.token
        self._last_response_at = time.monotonic()
        self._failing_since: float | None = None
        self._pause = SHORTEST_PAUSE

    def succeeded(self) -> None:
        self._last_response_at, self._failing_since, self._pause = time.monotonic(), None, SHORTEST_PAUSE
        self._caller.report_outage(False)

    async def recover_from(self, error: HeartsError) -> None:
        """Returns when it is time to try again. Raises the error if that is of no use."""
        caller = self._caller
        caller.require_open()
        if self._failing_since is None:
            self._failing_since = time.monotonic()
        if caller.can_renew_after(error):
            try:
                await caller.renew(self._token)
            except HeartsError as failure:
                error = failure
        is_outage = isinstance(error, UnavailableError)
        is_rate_limited = error.reason == Reason.RATE_LIMITED and self._waits_out_limits
        if not (is_outage or is_rate_limited or caller.can_renew_after(error)):
            caller.report_outage(False)
            raise error
        delay = error.retry_delay or 0.0
        waited = time.monotonic() + delay - self._failing_since
        if waited > caller.settings.patience:
            raise error
        if is_outage and (waited > OUTAGE_SECONDS or self._follows_a_timeout(error)):
            caller.report_outage(True)
        # The jitter keeps a restarted server's clients from all returning in the same instant.
        await asyncio.sleep(delay + random.uniform(self._pause / 2, self._pause))
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._token = caller.token

    def _follows_a_timeout(self, error: HeartsError) -> bool:
        """Then the caller has waited long enough. A quiet watch whose server shuts down has not waited."""
        silence = time.monotonic() - self._last_response_at
        return error.reason != Reason.SHUTTING_DOWN and silence >= self._caller.settings.timeout
