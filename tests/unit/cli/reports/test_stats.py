"""The page of `hearts stats`."""

import pytest

from hearts.v1 import game_pb2
from hearts.v1.player_service_pb2 import Player
from hearts.v1.scoring_service_pb2 import GameResult, GetStatisticsResponse
from hearts_cli.reports.stats import Stats
from hearts_cli.reports.stats_page import stats_page
from hearts_locales import Language
from tests.unit.cli.drawing import drawn

DEAL = {"deal": 2, "deal_count": 4}
LEFT_AT_10 = {"mode": "MODE_TOURNAMENT", "ending": "ENDING_ABANDONED", "end_time": {"seconds": 10}}


@pytest.mark.parametrize(
    ("result", "own", "told"),
    [
        ({"mode": "MODE_ONLINE"}, {"rank": 2}, "Online 2nd with 7"),
        ({"mode": "MODE_ONLINE"}, {"rank": 2, "rating_change": {"change": 1.26}}, "2nd with 7, rating +1.3"),
        ({"mode": "MODE_ONLINE", "voided": True}, {"rank": 1}, "Online voided"),
        ({"mode": "MODE_ONLINE"}, {"rank": 4, "left": True}, "Online you left"),
        ({"mode": "MODE_ONLINE", "ending": "ENDING_ABORTED"}, {}, "Online called off"),
        ({"mode": "MODE_ONLINE", "ending": "ENDING_ABANDONED"}, {}, "Online abandoned"),
        ({"mode": "MODE_DAILY", "counted": True}, {"rank": 1}, "Daily counted, 7"),
        ({"mode": "MODE_DAILY", "practice": True}, {"rank": 1}, "Daily practice, 7"),
        ({"practice": True, "origin": {"totals": [5, 0, 0, 0]}}, {"rank": 1}, "tried again, 2"),
        ({"mode": "MODE_DAILY"}, {"rank": 1}, "Daily too late, 7"),
        ({"mode": "MODE_TOURNAMENT", "tournament": DEAL, "counted": True}, {}, "Tournament 2/4 counted, 7"),
        ({"mode": "MODE_TOURNAMENT", "tournament": DEAL | {"weekly": True}}, {}, "Weekly 2/4 too late, 7"),
        (LEFT_AT_10 | {"tournament": DEAL | {"close_time": {"seconds": 11}}}, {"left": True}, "you left"),
        (
            LEFT_AT_10 | {"tournament": DEAL | {"close_time": {"seconds": 9}}},
            {"left": True},
            "closed before you finished",
        ),
    ],
)
def test_the_history_gives_a_place_only_where_one_was_played_for(result, own, told):
    seats = [{"player_id": "ada", "total": 7} | own]
    recent = [GameResult(**{"ending": game_pb2.ENDING_FINISHED} | result, seats=seats)]
    stats = Stats(Player(player_id="ada"), GetStatisticsResponse(), recent)
    assert " ".join(drawn(stats_page(stats, Language.ENGLISH)).split()).endswith(told)


@pytest.mark.parametrize(("rate", "shown"), [(0.5, "50%"), (None, "-")])
def test_the_win_rate_is_the_servers_and_there_is_none_after_only_practice(rate, shown):
    statistics = GetStatisticsResponse(overall={"games": 3, "practice_games": 1, "win_rate": rate})
    stats = Stats(Player(player_id="ada"), statistics, [GameResult(seats=[{"player_id": "ada"}])])
    assert f"Win rate {shown} " in " ".join(drawn(stats_page(stats, Language.ENGLISH)).split())
    assert stats.as_json()["win_rate"] == rate


def test_games_that_are_scored_otherwise_are_said_to_be_left_out_of_the_points():
    statistics = GetStatisticsResponse(overall={"games": 2, "other_scoring_games": 2})
    stats = Stats(Player(player_id="ada"), statistics, [GameResult(seats=[{"player_id": "ada"}])])
    shown = " ".join(drawn(stats_page(stats, Language.ENGLISH)).split())
    assert "Points a deal - " in shown
    assert "leave out 2 games" in shown
