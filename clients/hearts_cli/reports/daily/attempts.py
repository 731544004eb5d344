"""An attempt at a day's deal, and how it stands on its day."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from hearts.v1.game_pb2 import ENDING_FINISHED, GameSummary, GameView
from hearts.v1.scoring_service_pb2 import DailyResult, GetDailyResponse, Streak
from hearts_client import Client, UnavailableError

SCORING_SECONDS = 1.0


class Attempt(NamedTuple):
    """One that was played to its end."""

    game_id: str
    points: int
    assisted: bool
    practice: bool
    by_program: bool = False

    @staticmethod
    def seen_in(view: GameView) -> Attempt | None:
        if view.outcome.ending != ENDING_FINISHED:
            return None
        by_program = any(occupant.by_program for occupant in view.occupants)
        return Attempt(view.game_id, view.totals[view.seat], view.assisted, view.daily.practice, by_program)

    @staticmethod
    def scored_as(result: DailyResult) -> Attempt | None:
        if result.ending != ENDING_FINISHED:
            return None
        return Attempt(result.game_id, result.points, result.assisted, result.practice, result.by_program)


class Standing(NamedTuple):
    figures: GetDailyResponse
    attempt: Attempt | None

    @staticmethod
    def of_the_first_attempt(figures: GetDailyResponse) -> Standing:
        return Standing(figures, Attempt.scored_as(figures.result))

    @property
    def par(self) -> int | None:
        return self.figures.par if self.figures.HasField("par") else None

    @property
    def to_par(self) -> int | None:
        return None if self.attempt is None or self.par is None else self.attempt.points - self.par

    @property
    def result(self) -> DailyResult | None:
        """The day's result, if this attempt is the one that made it."""
        result = self.figures.result
        return result if self.attempt and self.attempt.game_id == result.game_id else None

    @property
    def rank(self) -> int | None:
        return self.result.rank if self.result and self.result.HasField("rank") else None

    @property
    def counted(self) -> bool | None:
        """None while scoring has yet to say."""
        if self.attempt is None or self.attempt.practice or self.attempt.assisted or self.attempt.by_program:
            return False
        return self.result.counted if self.result else None

    @property
    def players(self) -> int:
        return sum(count.attempts for count in self.figures.spread)

    def as_json(self) -> dict[str, object]:
        figures = self.figures
        return {
            "date": figures.day.date,
            "par": self.par,
            "points": self.attempt.points if self.attempt else None,
            "to_par": self.to_par,
            "counted": self.counted,
            "rank": self.rank,
            "players": self.players,
            "spread": [{"points": count.points, "attempts": count.attempts} for count in figures.spread],
            **streak_as_json(figures.streak),
            "share_text": self.result.share_text if self.result else None,
            "share_link": (self.result.share_link or None) if self.result else None,
            "par_game_id": figures.par_game_id or None,
            "cutoff_time": figures.day.cutoff_time.ToJsonString(),
            "next_reset_time": figures.day.next_reset_time.ToJsonString(),
        }


def streak_as_json(streak: Streak) -> dict[str, object]:
    return {"streak": streak.current_days, "longest_streak": streak.longest_days}


async def figures_for(client: Client, view: GameView, wait: float = 0.0) -> GetDailyResponse:
    """While the scoring service is down this returns only the day, so that the game can still be played."""
    with suppress(TimeoutError, UnavailableError):
        async with asyncio.timeout(wait + SCORING_SECONDS):
            return await client.daily(view.daily.day.date, wait=wait)
    return GetDailyResponse(day=view.daily.day)


async def attempts_at(client: Client, date: str) -> list[GameSummary]:
    """The player's, newest first."""
    attempts = []
    async for game in client.games():
        if game.daily.day.date == date:
            attempts.append(game)
        # No time zone is a whole day ahead, so older games than this are of other days.
        elif game.create_time.ToDatetime().toordinal() < datetime.fromisoformat(date).toordinal() - 1:
            break
    return attempts
