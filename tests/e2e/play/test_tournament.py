"""`hearts tournament`."""

import json
import shutil

import pytest

from tests.e2e.conftest import HEARTS
from tests.e2e.reports.test_daily import EVERY_CARD_IN_TURN, answer

pytestmark = pytest.mark.usefixtures("system")


def test_a_script_creates_a_tournament_enters_a_bot_twice_and_reads_the_standings(hearts, tmp_path):
    def as_a_newcomer(home, *line):
        done = hearts("tournament", *line, "--json", env={"HEARTS_HOME": str(tmp_path / home)})
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    code = as_a_newcomer("maker", "create", "--deals", 2, "--level", "easy")["code"]
    ada, bo = (as_a_newcomer(home, "play", code, "--auto", "easy") for home in ("ada", "bo"))
    standings = as_a_newcomer("reader", "standings", code)["standings"]

    assert len({*ada["game_ids"], *bo["game_ids"]}) == 4
    assert [type(points) for points in ada["points"]] == [int, int]
    assert ada["points"] == bo["points"]
    assert [(line["rank"], line["percent"], line["by_program"]) for line in standings] == [(1, 50, True)] * 2
    assert answer(hearts, "tournament", "results", code, 1)["error"]["code"] == "DEAL_NOT_PLAYED"


def test_a_person_gives_a_deal_up_stops_resumes_and_compares_lines_with_an_engine(hearts, tmp_path):
    options = ("--deals", 2, "--level", "easy", "--no-passing", "--closes", "2h")
    code = answer(hearts, "tournament", "create", *options)["code"]
    engine = ("--auto", f"cmd:{HEARTS} engine easy", "--name", "[b]Engine")
    rival = answer(hearts, "tournament", "play", code, *engine, env={"HEARTS_HOME": str(tmp_path / "bo")})

    stopped = hearts("tournament", "play", code.lower(), input="leave\nleave\nquit\n").stdout
    told = ("Deal 1 of 2", "cannot play it again", "You did not finish", "Deal 2 of 2")
    assert all(each in stopped for each in told)
    assert f"tournament play {code}" in answer(hearts, "play", "--resume")["error"]["message"]

    link = f"https://hearts.example/#/tournament/{code}"
    resumed = answer(hearts, "tournament", "play", link, input=EVERY_CARD_IN_TURN)
    lines = answer(hearts, "tournament", "compare", code, 2, "[b]eng")

    assert resumed["points"] == [None, lines["attempt"]["points"]]
    assert (lines["other"]["game_id"], lines["other"]["points"]) == (rival["game_ids"][1], rival["points"][1])
    assert (resumed["finished"], resumed["entrants"], resumed["own_standing"]["finished_deals"]) == (
        True,
        2,
        1,
    )
    assert "[b]Engine" in hearts("tournament", "compare", code, 1, "--step").stdout
    reviewed = answer(hearts, "review", resumed["game_ids"][1], "--deal", 2)
    assert {decision["deal"] for decision in reviewed["decisions"]} == {1}
    assert answer(hearts, "tournament", "play", code)["error"]["code"] == "ALREADY_PLAYED"


def test_a_weekly_deal_that_another_player_has_seen_here_is_practice(hearts, tmp_path):
    first = hearts("tournament", "play", "weekly", "--json")
    shutil.rmtree(tmp_path / "home" / "credentials")

    second = hearts("tournament", "play", "weekly", "--json")

    is_the_same_week = json.loads(first.stdout)["code"] == json.loads(second.stdout)["code"]
    assert "This is practice" not in first.stderr
    assert ("This is practice" in second.stderr) is is_the_same_week


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("play ZZZZ2222", 1, "No tournament has that code"),
        ("play weekly --auto hints", 2, "no hints"),
        ("create --target-score 100", 2, "no target score"),
        ("create --rules short", 2, "length is set by --deals"),
        ("create --league=", 2, "it is empty"),
    ],
)
def test_what_makes_no_sense_is_refused_in_a_sentence(hearts, line, status, said):
    done = hearts("tournament", *line.split(), "--json")
    assert done.returncode == status
    assert said in json.loads(done.stdout)["error"]["message"]
