import pytest

from hearts.v1.scoring_service_pb2 import (
    SERIES_LEAGUE,
    ListRatingsResponse,
    ListSeasonRanksResponse,
    RatingRank,
)
from hearts_cli.reports.leaderboard import Leaderboard
from hearts_cli.reports.leaderboard_page import leaderboard_page
from hearts_locales import Language
from tests.unit.cli.drawing import drawn

LINES = [
    RatingRank(rank=rank, player_id=str(rank), display_name=f"[red]\x1b{rank}") for rank in range(1, 251)
]


class Server:
    """The player is 120th."""

    async def ratings(self, season, page_size, page_token):
        start = int(page_token or 0)
        end = start + min(page_size, 100)
        token = str(end) if end < len(LINES) else ""
        return ListRatingsResponse(
            ranks=LINES[start:end], own_rank=LINES[119], next_page_token=token, total_size=len(LINES)
        )


async def shown(page, limit):
    return drawn(leaderboard_page(await Leaderboard.by_rating(Server(), page, limit), Language.ENGLISH))


@pytest.mark.parametrize(
    ("page", "ranks"),
    [(1, "1 2 … 120"), (60, "119 120"), (125, "120 … 249 250")],
    ids=["above", "own", "last"],
)
async def test_the_players_line_is_marked_on_every_page(page, ranks):
    _, _, _, *rows, footer = (await shown(page, limit=2)).splitlines()
    assert [row.split()[0] for row in rows] == ranks.split()
    assert [row.split()[:2] for row in rows if "← you" in row] == [["120", "[red]120"]]
    assert footer.startswith(f"Page {page} of 125")


async def test_a_page_past_the_end_names_the_last():
    assert "There is no page 126; the last is 125." in await shown(126, limit=2)


def test_a_seasons_table_names_its_league_and_season_and_marks_a_program():
    ranks = [
        {
            "rank": 1,
            "display_name": "Ada",
            "total": 150,
            "tournaments": 2,
            "mean_percent": 75,
            "by_program": True,
        },
        {"rank": 2, "display_name": "Ben"},
    ]
    table = ListSeasonRanksResponse(season={"name": "2026-Q4"}, ranks=ranks, total_size=2)

    page = leaderboard_page(Leaderboard(table, 1, 20, series=SERIES_LEAGUE), Language.ENGLISH, "[b]Pond")

    heading, _, _, *rows = drawn(page).splitlines()
    assert "[b]Pond · League table · 2026-Q4" in heading
    assert [" ".join(row.split()) for row in rows] == ["1 Ada 150.0 2 75.0 program", "2 Ben 0.0 0 -"]
