"""The server's days, which begin at midnight in the operator's time zone."""

import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import partial

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.game_pb2 import Day
from hearts_runtime.process.tasks import in_background, repeat
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_wire.times import timestamp

GRACE = timedelta(hours=1)
FIRST_DAY = date(2000, 1, 1)
REFRESH_SECONDS = 10

_WIDEST_ZONE_CHANGE = timedelta(days=2)
_LATEST_DAYS = "SELECT date, cutoff FROM hearts.tournaments WHERE kind = 'daily' ORDER BY date DESC LIMIT 2"
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


@dataclass
class Calendar:
    """A day that has been opened ends when it was meant to. A change of zone alters only later days."""

    zone: tzinfo = UTC
    opened: Mapping[date, datetime] = field(default_factory=dict)
    """The cut-offs of the latest days that have been opened."""

    async def refresh(self, database: Database) -> None:
        self.opened = dict(await database.rows(_LATEST_DAYS))

    def today(self, now: datetime) -> date:
        """A day that has closed stays closed, even where clocks go back across midnight."""
        day = now.astimezone(self.zone).date()
        latest = max(self.opened, default=day)
        # Any further from today, and it was opened by a wrong clock rather than in another zone.
        if abs(latest - day) <= _WIDEST_ZONE_CHANGE and (day < latest or now < self.close(latest)):
            day = latest
        return day if now < self.close(day) else day + timedelta(days=1)

    def close(self, day: date) -> datetime:
        """The next day's first instant, in UTC, where an hour is always an hour."""
        if day in self.opened:
            return self.opened[day].astimezone(UTC) - GRACE
        return datetime.combine(day + timedelta(days=1), time(), self.zone).astimezone(UTC)

    def cutoff(self, day: date) -> datetime:
        return self.close(day) + GRACE

    def asked_for(self, text: str, now: datetime) -> date:
        """The day that a request names, by default today."""
        if not text:
            return self.today(now)
        day = date_from(text)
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


def date_from(text: str) -> date:
    try:
        return date.fromisoformat(text if _DATE.fullmatch(text) else "")
    except ValueError:
        raise RefusedError(reasons.REASON_INVALID_DATE) from None


@asynccontextmanager
async def current_calendar(zone: tzinfo, database: Database) -> AsyncIterator[Calendar]:
    """It is kept up to date, since a replica that still has the old zone may open a day."""
    calendar = Calendar(zone)
    await calendar.refresh(database)
    async with in_background(repeat(partial(calendar.refresh, database), REFRESH_SECONDS)):
        yield calendar
