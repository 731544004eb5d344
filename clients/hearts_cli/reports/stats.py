"""A player's statistics and latest results."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from typing import NamedTuple, TypeVar

from hearts.v1 import game_pb2
from hearts.v1.player_service_pb2 import Player
from hearts.v1.scoring_service_pb2 import GameResult, GetStatisticsResponse, Rating, Tally
from hearts_cli.display.endings import was_ended_by_closing
from hearts_cli.display.house_rules import rules_as_json
from hearts_cli.reports.daily.attempts import streak_as_json
from hearts_client import Client

T = TypeVar("T")

RECENT = 10
SCORING_PAUSES = (0.1, 0.2, 0.4, 0.8, 1.5)


class Stats(NamedTuple):
    player: Player
    statistics: GetStatisticsResponse
    recent: list[GameResult]

    @staticmethod
    async def of(client: Client) -> Stats:
        """Scoring runs a moment behind the table, so this waits a little for a game that has just ended."""
        ended = [game for game in await _latest(client.games()) if game.HasField("outcome")]
        last = max(ended, key=lambda game: game.update_time.ToNanoseconds(), default=None)
        recent = await _latest(client.results())
        for pause in SCORING_PAUSES:
            if last is None or any(result.game_id == last.game_id for result in recent):
                break
            await asyncio.sleep(pause)
            recent = await _latest(client.results())
        return Stats(client.player, await client.statistics(), recent)

    def seat_in(self, result: GameResult) -> int:
        return [seat.player_id for seat in result.seats].index(self.player.player_id)

    def as_json(self) -> dict[str, object]:
        statistics = self.statistics
        return {
            "player_id": self.player.player_id,
            "name": self.player.display_name,
            **_counts(statistics.overall),
            "levels": {level_code(each.level): _counts(each.tally) for each in statistics.levels},
            "online": _counts(statistics.online),
            **streak_as_json(statistics.streak),
            "rating": rating_as_json(statistics.rating) if statistics.HasField("rating") else None,
            "season_ratings": [
                {"season": each.season, **rating_as_json(each.rating)} for each in statistics.season_ratings
            ],
            "recent": [self._result_as_json(result) for result in self.recent],
        }

    def _result_as_json(self, result: GameResult) -> dict[str, object]:
        seat = self.seat_in(result)
        own = result.seats[seat]
        return {
            "game_id": result.game_id,
            "end_time": result.end_time.ToJsonString(),
            "mode": game_pb2.Mode.Name(result.mode).removeprefix("MODE_").lower(),
            "ending": game_pb2.Ending.Name(result.ending).removeprefix("ENDING_").lower(),
            "level": level_code(level) if (level := level_in(result)) else None,
            "deals": result.deals,
            "seat": seat,
            "totals": [each.total for each in result.seats],
            "rank": own.rank or None,
            "won": own.won,
            "assisted": own.assisted,
            "left": own.left and not was_ended_by_closing(result),
            "rated": result.rated,
            "rating_change": own.rating_change.change if own.HasField("rating_change") else None,
            "voided": result.voided,
            "rules": rules_as_json(result.rules),
            "tried_again": result.HasField("origin"),
            "label": result.label or None,
            **({"date": result.date, "counted": result.counted} if result.date else {}),
            **(_tournament_as_json(result) if result.HasField("tournament") else {}),
        }


def level_in(result: GameResult) -> game_pb2.Level.ValueType:
    return max(seat.bot_level for seat in result.seats)


def level_code(level: game_pb2.Level.ValueType) -> str:
    return game_pb2.Level.Name(level).removeprefix("LEVEL_").lower()


def rating_as_json(rating: Rating) -> dict[str, object]:
    return {"value": rating.value, "mu": rating.mu, "sigma": rating.sigma, "games": rating.games}


def _tournament_as_json(result: GameResult) -> dict[str, object]:
    deal = result.tournament
    return {"tournament_id": deal.tournament_id, "tournament_deal": deal.deal, "counted": result.counted}


def _counts(tally: Tally) -> dict[str, object]:
    counts = {field.name: getattr(tally, field.name) for field in Tally.DESCRIPTOR.fields}
    return counts | {"win_rate": tally.win_rate if tally.HasField("win_rate") else None}


async def _latest(newest_first: AsyncIterator[T]) -> list[T]:
    latest = []
    async for item in newest_first:
        latest.append(item)
        if len(latest) == RECENT:
            break
    return latest
