"""Seasons, which are the quarters of the year."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple, Self

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import scoring_service_pb2 as api
from hearts_locales import Message
from hearts_runtime.rpc.refusals import RefusedError

_NAME = re.compile(r"(2[0-9]{3})[- ]?Q([1-4])")
_NOT_BEGUN = Message("That season has not begun yet.")


class Season(NamedTuple):
    year: int
    quarter: int

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day.year, (day.month + 2) // 3)

    @classmethod
    def asked_for(cls, text: str, today: date) -> Self:
        """The season that a request names, by default the current one."""
        typed, current = text.strip().upper(), cls.of(today)
        if typed in ("", "CURRENT"):
            return current
        if not (name := _NAME.fullmatch(typed)):
            raise RefusedError(reasons.REASON_INVALID_SEASON)
        season = cls(int(name[1]), int(name[2]))
        if season > current:
            raise RefusedError(reasons.REASON_INVALID_SEASON, _NOT_BEGUN)
        return season

    @property
    def name(self) -> str:
        return f"{self.year}-Q{self.quarter}"

    @property
    def first_day(self) -> date:
        return date(self.year, 3 * self.quarter - 2, 1)

    @property
    def last_day(self) -> date:
        return self.of(self.first_day + timedelta(days=92)).first_day - timedelta(days=1)

    def back_to(self, first: Self) -> Iterator[Self]:
        season = self
        while season >= first:
            yield season
            season = self.of(season.first_day - timedelta(days=1))

    def message(self, today: date) -> api.Season:
        return api.Season(
            name=self.name,
            first_date=self.first_day.isoformat(),
            last_date=self.last_day.isoformat(),
            current=self == self.of(today),
        )
