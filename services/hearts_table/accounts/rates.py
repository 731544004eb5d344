"""How often something may be done, for each player or address."""

import time
from collections import OrderedDict
from collections.abc import Callable

MINUTE = 60


class Rate:
    """A whole minute's allowance may be spent at once, and it comes back evenly."""

    def __init__(self, per_minute: int, now: Callable[[], float] = time.monotonic) -> None:
        self.per_minute = per_minute
        self._cost = MINUTE / per_minute
        self._now = now
        self._whole_at: OrderedDict[str, float] = OrderedDict()
        """When each key's allowance will be whole again, and it can be forgotten. Last used last."""

    def wait(self, key: str) -> float:
        """The seconds until one more is allowed; 0 if it is now."""
        whole_at = self._whole_at.get(key)
        return 0 if whole_at is None else max(whole_at + self._cost - MINUTE - self._now() - 1e-6, 0)

    def spend(self, key: str) -> None:
        """It may overdraw: wrong guesses beyond the limit count against the next minute."""
        now = self._now()
        self._whole_at[key] = max(self._whole_at.pop(key, now), now) + self._cost
        while self._whole_at[oldest := next(iter(self._whole_at))] <= now:
            del self._whole_at[oldest]

    def __len__(self) -> int:
        return len(self._whole_at)
