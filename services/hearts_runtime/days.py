"""The server's days, which begin at midnight in the operator's time zone."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.game_pb2 import Day
from hearts_runtime.rpc.refusals import RefusedError
from hearts_wire.times import timestamp

GRACE = timedelta(hours=1)
FIRST_DAY = date(2000, 1, 1)

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


@dataclass(frozen=True)
class Calendar:
    zone: tzinfo = UTC

    def today(self, now: datetime) -> date:
        """A day that has closed stays closed, even where clocks go back across midnight."""
        day = now.astimezone(self.zone).date()
        return day if now < self.close(day) else day + timedelta(days=1)

    def close(self, day: date) -> datetime:
        """The next day's first instant, in UTC, where an hour is always an hour."""
        return datetime.combine(day + timedelta(days=1), time(), self.zone).astimezone(UTC)

    def cutoff(self, day: date) -> datetime:
        return self.close(day) + GRACE

    def asked_for(self, text: str, now: datetime) -> date:
        """The day that a request names, by default today."""
        if not text:
            return self.today(now)
        try:
            day = date.fromisoformat(text if _DATE.fullmatch(text) else "")
        except ValueError:
            raise RefusedError(reasons.REASON_INVALID_DATE) from None
        if day < FIRST_DAY:
            raise RefusedError(reasons.REASON_INVALID_DATE)
        if day > self.today(now):
            raise RefusedError(reasons.REASON_DAY_NOT_REACHED)
        return day

    def message(self, day: date, now: datetime, cutoff: datetime | None = None) -> Day:
        """A day that has been opened keeps the `cutoff` that it was opened with, whatever the zone is now."""
        return Day(
            date=day.isoformat(),
            cutoff_time=timestamp(cutoff or self.cutoff(day)),
            next_reset_time=timestamp(self.close(self.today(now))),
        )
