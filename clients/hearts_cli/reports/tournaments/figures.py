"""A tournament's standings and the results on its deals, as scoring gives them."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from hearts.v1.scoring_service_pb2 import DealResult, ListDealResultsResponse, ListStandingsResponse, Standing
from hearts.v1.tournament_service_pb2 import Tournament
from hearts_cli.display.text import api_name
from hearts_cli.reports.pages import LARGEST_PAGE, read_from
from hearts_client import Client

MOST_READINGS = 4


class Standings(NamedTuple):
    tournament: Tournament
    figures: ListStandingsResponse
    lines: list[Standing]
    is_complete: bool = True

    @staticmethod
    async def of(client: Client, tournament: Tournament, limit: int | None, wait: float) -> Standings:
        fetch = partial(client.standings, tournament.tournament_id)
        for _ in range(MOST_READINGS):
            first = await fetch(page_size=min(limit or LARGEST_PAGE, LARGEST_PAGE), wait=wait)
            lines, is_steady = await read_from(first, fetch, lambda page: page.standings, limit)
            if is_steady:
                break
        return Standings(tournament, first, lines, is_steady)

    @property
    def own(self) -> Standing | None:
        return self.figures.own_standing if self.figures.HasField("own_standing") else None

    @property
    def pars(self) -> list[int | None]:
        """Of each deal, if it has one that the player may see."""
        known = {each.deal: each.points for each in self.figures.pars}
        return [known.get(deal + 1) for deal in range(self.tournament.deal_count)]

    def as_json(self) -> dict[str, object]:
        figures = self.figures
        return {
            "code": self.tournament.code,
            "closed": self.tournament.closed,
            "standings": [standing_as_json(line) for line in self.lines],
            "complete": self.is_complete,
            "own_standing": self.own and standing_as_json(self.own),
            "entrants": figures.total_size,
            "possible_matchpoints": figures.possible_matchpoints,
            "own_results": [_result_as_json(result) for result in figures.own_results],
            "pars": self.pars,
        }


class Results(NamedTuple):
    """Everyone's, on one deal."""

    tournament: Tournament
    deal: int
    figures: ListDealResultsResponse
    lines: list[DealResult]

    @staticmethod
    async def of(
        client: Client, tournament: Tournament, deal: int, limit: int | None, wait: float
    ) -> Results:
        fetch = partial(client.deal_results, tournament.tournament_id, deal)
        first = await fetch(page_size=min(limit or LARGEST_PAGE, LARGEST_PAGE), wait=wait)
        lines, _ = await read_from(first, fetch, lambda page: page.results, limit)
        return Results(tournament, deal, first, lines)

    @property
    def own(self) -> DealResult | None:
        return self.figures.own_result if self.figures.HasField("own_result") else None

    @property
    def par(self) -> int | None:
        return self.figures.par.points if self.figures.HasField("par") else None

    @property
    def has_no_par(self) -> bool:
        """Nor is one on its way: nobody has begun the deal, or the operator has aborted par's game."""
        return self.par is None and not self.figures.pending

    @property
    def is_unplayed(self) -> bool:
        return self.has_no_par and not self.lines and self.own is None

    def as_json(self) -> dict[str, object]:
        return {
            "code": self.tournament.code,
            "deal": self.deal,
            "results": [_result_as_json(line) for line in self.lines],
            "own_result": self.own and _result_as_json(self.own),
            "players": self.figures.total_size,
            "entrants": self.figures.entrants,
            "par": self.par,
            "par_game_id": self.figures.par.game_id or None,
        }


def standing_as_json(line: Standing) -> dict[str, object]:
    return {
        "rank": line.rank,
        "player_id": line.player_id,
        "name": line.display_name,
        "percent": line.percent,
        "matchpoints": line.matchpoints,
        "finished_deals": line.finished_deals,
        "by_program": line.by_program,
    }


def _result_as_json(result: DealResult) -> dict[str, object]:
    return {
        "deal": result.deal,
        "rank": result.rank if result.HasField("rank") else None,
        "player_id": result.player_id,
        "name": result.display_name,
        "game_id": result.game_id,
        "points": result.points if result.HasField("points") else None,
        "matchpoints": result.matchpoints,
        "percent": result.percent,
        "by_program": result.by_program,
        "counted": result.counted,
        "ending": api_name(result, "ending"),
        "late": result.late,
        "voided": result.voided,
    }
