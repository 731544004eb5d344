"""`hearts stats`, `name` and `erase`, and who the command signs in as."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

pytestmark = pytest.mark.usefixtures("system")


def stats(hearts):
    return json.loads(hearts("stats", "--json").stdout)


def test_a_newcomer_is_told_how_to_begin(hearts):
    assert "No finished games yet" in hearts("stats").stdout
    assert (stats(hearts)["games"], stats(hearts)["recent"]) == (0, [])


def test_a_game_counts_as_soon_as_it_is_over(hearts):
    game = json.loads(
        hearts("play", "--level", "easy", "--auto", "medium", "--name", "[b]Ada", "--json").stdout
    )
    counted = stats(hearts)
    assert (counted["games"], counted["points"]) == (1, game["totals"][0])
    assert counted["levels"]["easy"]["wins"] == 0, "a program's win is not the player's"
    assert [(each["game_id"], each["totals"]) for each in counted["recent"]] == [
        (game["game_id"], game["totals"])
    ]

    page = hearts("stats", "--lang", "tr").stdout
    assert all(each in page for each in ("[b]Ada", "Kolay", game["game_id"]))


def test_commands_that_start_together_are_one_player(hearts):
    with ThreadPoolExecutor(4) as pool:
        assert len({each["player_id"] for each in pool.map(stats, [hearts] * 4)}) == 1


def test_a_credential_that_this_server_does_not_know_is_kept_for_the_one_that_does(hearts, tmp_path):
    kept = tmp_path / "home" / "credentials" / "localhost.txt"
    kept.parent.mkdir(parents=True)
    kept.write_text(foreign := secrets.token_urlsafe(32))
    assert "you are a new guest here" in hearts("name").stderr
    assert stats(hearts)["player_id"] == stats(hearts)["player_id"]
    assert kept.read_text().split()[1:] == [foreign]


def test_a_sign_in_with_a_bom_is_read_and_a_damaged_one_is_named_and_kept(hearts, tmp_path):
    ada = hearts("name", "Ada", "--json").stdout
    kept = tmp_path / "home" / "credentials" / "localhost.txt"
    credential = kept.read_text()
    kept.write_text(credential, "utf-8-sig")
    assert hearts("name", "--json").stdout == ada

    kept.write_text(credential[:30])
    refused = hearts("name")
    assert (refused.returncode, kept.read_text()) == (1, credential[:30])
    assert refused.stderr.startswith(f"Your saved sign-in, {kept}, is damaged at line 1.")


def test_erasing_takes_a_yes_and_forgets_the_sign_in(hearts, tmp_path):
    ada = json.loads(hearts("name", "Ada", "--json").stdout)
    unsure = hearts("erase", "--json", input="no\n")
    assert "This erases Ada" in unsure.stderr
    assert (unsure.returncode, json.loads(unsure.stdout)["error"]["code"]) == (1, "NOT_CONFIRMED")

    erased = hearts("erase", "--json", "--lang", "tr", input="EVET\n")
    assert json.loads(erased.stdout) == {"player_id": ada["player_id"], "erased": True}
    assert "You have no sign-in" in hearts("erase", "--yes").stderr
    assert not (tmp_path / "home" / "credentials" / "localhost.txt").read_text().split()


def test_a_home_that_cannot_be_used_is_named(hearts, tmp_path):
    (tmp_path / "home").touch()
    result = hearts("stats")
    assert result.returncode == 1
    assert result.stderr.startswith(f"Your sign-in cannot be kept in {tmp_path}/home")
