"""`hearts arena`."""

import json
import signal
import subprocess

import psutil
import pytest

from tests.e2e.arena.test_engine import heard, outside, survivors
from tests.e2e.conftest import HEARTS, environment
from tests.servers import eventually


def match(hearts, *options):
    result = hearts("arena", *options, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def lines_of(text):
    return [json.loads(line) for line in text.splitlines()]


def test_each_deal_is_played_from_both_sides_and_the_result_is_that_of_the_records(hearts, tmp_path):
    saved = tmp_path / "match.jsonl"
    result = match(hearts, "medium", "random", "--pairs", 8, "--records", saved)

    records = lines_of(saved.read_text())
    deals = [record["deals"][0] for record in records]
    assert [deal["hands"] for deal in deals[::2]] == [deal["hands"] for deal in deals[1::2]]
    assert [deal["pass"] for deal in deals[::2]] == ["left", "right", "across", "none"] * 2
    assert [record["players"] for record in records[:2]] == [
        ["medium", "random"] * 2,
        ["random", "medium"] * 2,
    ]
    points = {"medium": 0, "random": 0}
    for record, game in zip(records, lines_of(hearts("replay", saved, "--json").stdout), strict=True):
        for name, total in zip(record["players"], game["totals"], strict=True):
            points[name] += total
    assert result["points_saved"] == pytest.approx((points["random"] - points["medium"]) / 2 / 16)
    assert result["a"]["decisions"] == 2 * (16 * 13 + 12)
    assert 0 < result["a"]["cpu_ms_mean"] <= result["a"]["cpu_ms_worst"]


def test_the_printed_seed_repeats_a_match_on_any_number_of_cores(hearts, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    shown = hearts("arena", "easy", "random", "--pairs", 6, "--jobs", 3, "--records", first).stdout
    seed = shown.split("--seed ")[1].split()[0]
    result = match(hearts, "easy", "random", "--pairs", 6, "--jobs", 1, "--records", second, "--seed", seed)
    assert first.read_text() == second.read_text()
    assert f"A saves {result['points_saved']:.2f} ± {result['standard_error']:.2f} points a deal" in shown


def test_a_lone_seat_moves_round_the_table_and_its_moons_are_counted(hearts, tmp_path):
    saved = tmp_path / "match.jsonl"
    result = match(hearts, "moon", "easy", "--alone", "--pairs", 8, "--seed", 1, "--records", saved)

    records, games = lines_of(saved.read_text()), lines_of(hearts("replay", saved, "--json").stdout)
    seats = [record["players"].index("moon") for record in records]
    assert seats == [0, 2] * 4 + [1, 3] * 4
    assert all(record["players"].count("easy") == 3 for record in records)
    own = [game["totals"][seat] for seat, game in zip(seats, games, strict=True)]
    whole = [sum(game["totals"]) for game in games]
    moons = list(zip(own, whole, strict=True)).count((0, 78))
    assert result["a"]["moon_share"] == moons / 16 > 0
    assert result["points_saved"] == pytest.approx(((sum(whole) - sum(own)) / 3 - sum(own)) / 16)


def test_a_match_is_played_and_recorded_under_house_rules(hearts, tmp_path):
    saved = tmp_path / "match.jsonl"
    house = ("--rules", "omnibus", "--deals", 3, "--moon", "shooter_chooses", "--no-passing")
    result = match(hearts, "moon", "easy", "--games", 8, "--seed", 1, "--records", saved, *house)

    records = lines_of(saved.read_text())
    deals = [deal for record in records for deal in record["deals"]]
    assert (len(deals), {deal["pass"] for deal in deals}) == (24, {"none"})
    assert result["rules"]["jack_of_diamonds"]
    assert all(record["rules"] == result["rules"] for record in records)
    assert sum("moon_choice" in deal for deal in deals) == result["a"]["moons"] + result["b"]["moons"] > 0
    assert result["a"]["habits"]["keeps_the_queen"] is None


def test_a_style_plays_the_same_through_the_protocol_as_it_does_directly(hearts):
    engine = f"cmd:'{HEARTS}' engine medium:shelly"
    result = match(hearts, "Medium:Shelly", engine, "--pairs", 4, "--seed", 5, "--jobs", 1)
    assert (result["points_saved"], result["a"]["habits"]) == (0, result["b"]["habits"])


def test_a_level_plays_the_same_through_the_protocol_as_it_does_directly(hearts):
    result = match(
        hearts, "easy", f"cmd:'{HEARTS}' engine easy --seed 5", "--pairs", 4, "--seed", 5, "--jobs", 1
    )
    assert (result["points_saved"], result["standard_error"]) == (0, 0)


def test_games_run_to_100_and_each_outside_seat_is_one_process_that_hears_the_totals(hearts, tmp_path):
    saved = tmp_path / "match.jsonl"
    result = match(hearts, "medium", outside(tmp_path), "--games", 2, "--records", saved)

    first, second = (game["winner"] for game in lines_of(hearts("replay", saved, "--json").stdout))
    assert (result["games"], result["a"]["wins"]) == (2, (first in (0, 2)) + (second in (1, 3)))
    assert result["b"]["cpu_ms_mean"] > 0
    for command, count in (("totals", result["deals"]), ("played", 52 * result["deals"]), ("quit", 1)):
        assert [sum(line.startswith(command) for line in lines) for lines in heard(tmp_path)] == [count] * 2


@pytest.mark.parametrize(
    ("fault", "complaint", "answer"),
    [
        ("hang", "gave no answer in 5 s", ""),
        ("die", "exited with status 3", ""),
        ("cheat", "chose 2C, which is illegal", "  < 2C\n"),
        ("refuse", "refused `play`", "  < error no idea\n"),
        ("babble", "did not answer `play` with a card", "  < hello\n"),
    ],
)
def test_a_failing_engine_is_reported_with_the_exchange_and_leaves_no_process(
    hearts, tmp_path, fault, complaint, answer
):
    result = hearts("arena", "easy", outside(tmp_path, fault), "--jobs", 1, "--timeout", 5, "--json")
    assert (result.returncode, json.loads(result.stdout)["error"]["code"]) == (1, "ENGINE_FAILED")
    assert all(each in result.stderr for each in (complaint, "> deal ", f"> play\n{answer}", "my last words"))
    eventually(lambda: not survivors(tmp_path))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_match_leaves_no_process(tmp_path, ending):
    command = [HEARTS, "arena", "easy", outside(tmp_path, "hang"), "--jobs", "1"]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, text=True) as arena:
        eventually((tmp_path / "hanging").exists)
        arena.send_signal(ending)
        assert (arena.stderr.read(), arena.wait()) == ("", 130)
    eventually(lambda: not survivors(tmp_path))


def test_a_worker_that_dies_ends_the_match_with_the_pair_that_it_was_playing(tmp_path):
    command = [HEARTS, "arena", "easy", outside(tmp_path, "hang"), "--jobs", "1", "--seed", "5", "--json"]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as arena:
        eventually((tmp_path / "hanging").exists)
        [worker] = [child for child in psutil.Process(arena.pid).children() if child.children()]
        for process in (worker, *worker.children(recursive=True)):
            process.kill()
        error = json.loads(arena.stdout.read())["error"]
    assert error == {"code": "WORKER_DIED", "message": "Pair 1 of --seed 5: the process that played it died."}
    eventually(lambda: not survivors(tmp_path))


@pytest.mark.parametrize(
    ("options", "status", "complaint"),
    [
        (["expert"], 2, "it must be random, easy"),
        (["medium:bold"], 2, "'bold' is not one of"),
        (["easy", "--deals", 4], 2, "need --games"),
        (["cmd:'open"], 2, "cannot be read"),
        (["easy", "--pairs", 1, "--games", 2], 2, "not both"),
        (["cmd:no-such-program"], 1, "cannot start"),
        (["easy", "--records", "."], 1, "cannot be written"),
    ],
)
def test_a_match_that_cannot_begin_says_why(hearts, options, status, complaint):
    result = hearts("arena", "easy", *options, "--json")
    assert (result.returncode, complaint in result.stderr) == (status, True)


def test_an_engine_that_cannot_start_leaves_the_old_records(hearts, tmp_path):
    (kept := tmp_path / "keep.jsonl").write_text("precious\n")
    result = hearts("arena", "easy", "cmd:./typo", "--jobs", 1, "--records", kept)
    assert (result.returncode, kept.read_text()) == (1, "precious\n")
