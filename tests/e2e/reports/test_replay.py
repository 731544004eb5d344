"""`hearts replay` of files, and what every command does about bad input. No server is running."""

import json
import socket
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.e2e.conftest import HEARTS, environment
from tests.stories import MOON, ONE_SUIT_EACH


def record(*plays, **more):
    deals = [{"pass": "none", "hands": list(map(str, ONE_SUIT_EACH)), "plays": each} for each in plays]
    return json.dumps({"format": "hearts-record/1", "rules": {"passing": False}, "deals": deals} | more)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def nobody():
    """An address of this test's own, where nothing listens."""
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{taken.getsockname()[1]}"


def test_a_file_is_shown_trick_by_trick(hearts, tmp_path):
    (tmp_path / "game.json").write_text(record(*[MOON] * 4), encoding="utf-16")
    shown = " ".join(hearts("replay", tmp_path / "game.json").stdout.split())
    assert "13 Seat 0 A♣ Seat 1 A♦ Seat 2 A♠ Seat 3 A♥ → Seat 0 takes it +1 ★ Seat 0 shot the moon!" in shown
    assert shown.endswith("Total 0 104 104 104 Seat 0 wins with 0. This record has no proof of its shuffles.")


def test_the_locale_picks_the_language_and_the_option_overrules_it(hearts):
    turkish = {"LANG": "tr_TR.UTF-8"}
    assert "Koltuk 0 ayı vurdu!" in hearts("replay", "-", input=record(MOON), env=turkish).stdout
    assert "shot the moon!" in hearts("replay", "-", "--lang", "en", input=record(MOON), env=turkish).stdout


def test_an_unfinished_deal_shows_its_points_but_is_not_in_the_totals(hearts):
    (game,) = lines(hearts("replay", "-", "--json", "--legal", input=record(MOON, "2C 2D 2S 2H 3C")))
    assert [deal["points"] for deal in game["deals"]] == [[0, 26, 26, 26], [1, 0, 0, 0]]
    assert (game["totals"], game["winner"]) == ([0, 26, 26, 26], None)
    assert game["deals"][1]["legal"][::4] == ["2C", "3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC"]


def test_at_describes_the_game_up_to_a_card(hearts):
    (game,) = lines(hearts("replay", "-", "--json", "--at", 52 + 49, input=record(*[MOON] * 4)))
    assert (len(game["deals"]), game["totals"], game["winner"]) == (2, [0, 26, 26, 26], None)
    assert game["position"] == {
        "hands": ["", "AD", "AS", "AH"],
        "trick": "AC",
        "to_play": 1,
        "legal": "AD",
        "hearts_broken": True,
    }
    assert "Seat 1 may play  A♦" in hearts("replay", "-", "--at", 49, input=record(MOON)).stdout


def test_at_past_the_end_says_how_long_the_game_is(hearts):
    result = hearts("replay", "-", "--at", 53, input=record(MOON))
    assert (result.returncode, result.stderr) == (1, "--at is 53, but the game has only 52 plays.\n")


def test_a_bad_record_names_its_line_deal_and_play_and_spoils_no_other(hearts):
    file = "\n".join([record(MOON), record(MOON, "2C 2S"), record(MOON)])
    result = hearts("replay", "-", "--json", input=file)
    before, bad, after = lines(result)
    assert (result.returncode, before["totals"], after["totals"]) == (1, [0, 26, 26, 26], [0, 26, 26, 26])
    assert bad["error"].items() >= {"code": "CARD_NOT_HELD", "line": 2, "deal": 2, "play": 2}.items()
    assert hearts("replay", "-", input=file).stderr.startswith("line 2, deal 2, play 2: Seat 1 plays 2S.")
    assert hearts("replay", "-", "--lang", "tr", input=file).stderr == (
        "satır 2, dağıtım 2, hamle 2: 1 numaralı koltuk 2S oynuyor. O kart sende yok.\n"
    )


def test_what_is_neither_a_file_nor_an_id_gets_one_sentence(hearts):
    result = hearts("replay", "nonsense")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "nonsense is neither a file nor a game's id.\n"


@pytest.mark.parametrize("command", [["play"], ["stats"], ["export", "id"], ["replay", "0" * 32]])
def test_a_server_that_is_not_there_gets_one_sentence(hearts, nobody, command):
    result = hearts(*command, "--server", nobody, "--json")
    (sentence,) = result.stderr.splitlines()
    assert sentence.startswith(f"No Hearts server answers at {nobody};")
    assert (result.returncode, lines(result)) == (
        1,
        [{"error": {"code": "UNAVAILABLE", "message": sentence}}],
    )


def test_a_mistyped_option_is_json_too(hearts):
    result = hearts("replay", "-", "--at", "soon", "--json")
    assert (result.returncode, lines(result)[0]["error"]["code"]) == (2, "USAGE")


def test_a_terminal_without_suit_symbols_gets_letters(hearts):
    shown = hearts(
        "replay", "-", "--lang", "tr", input=record(MOON), env={"PYTHONIOENCODING": "ascii"}
    ).stdout
    assert "Koltuk 2  QS" in shown
    assert "ayi vurdu" in shown


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_reader_that_goes_away_causes_no_complaint(options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([HEARTS, "replay", "-", *options], env=environment(), **pipes) as replay:
        replay.stdout.close()
        assert replay.communicate(record(MOON).encode())[1] == b""


def test_the_version_is_shown(hearts):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]

    assert hearts("--version").stdout == f"hearts {project['version']}\n"
