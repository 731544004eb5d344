"""A bot author's program at a friends' table, all from one home folder."""

import json
import re
import shlex
import signal
import sys

import httpx
import pytest

from tests.e2e.arena.test_engine import outside, survivors
from tests.e2e.play import test_play
from tests.e2e.play.test_online import invitation, summary
from tests.e2e.play.test_play import Player

pytestmark = pytest.mark.usefixtures("system")

SHORT = ("--deals", "1", "--level", "easy", "--no-clock")

sit_down = test_play.sit_down


@pytest.fixture
def program(sit_down):
    """With --json, and so read from standard error."""

    def start(name, engine, *options):
        process = sit_down("--as", name, "--auto", engine, "--json", *options).process
        return Player(process, process.stderr.fileno(), process.stdin.fileno())

    return start


def test_an_author_sits_beside_two_programs_that_are_marked_and_are_not_them(sit_down, program, hearts):
    ada = sit_down("--name", "Ada", "--host", *SHORT)
    code, game_id = invitation(ada)

    careless = hearts("play", "--join", code, "--auto", "easy", "--name", "Robo", "--json")
    robo = program("Robo", "random", "--join", f" https://hearts.example/#/join/{code.lower()} ")
    news = ada.reads_until("Robo is played by a program.")
    program("Hal", "moon", "--join", code)
    ada.reads_until("Hal is played by a program.")
    ada.types("who\n")
    seats = ada.reads_until("Hal (program)")
    ada.types("\n")
    ada.reads_until("Hearts against Robo (program), Hal (program)")
    ada.types("leave\nleave\n")

    assert json.loads(careless.stdout)["error"]["code"] == "ALREADY_SEATED"
    assert "Robo sat down" in news
    assert re.search(r"0  You \(host\)\s+1  Robo \(program\)", seats)
    played = summary(robo)
    assert [played[key] for key in ("seat", "programs", "rated", "ending")] == [1, [1, 2], False, "finished"]
    assert "Robo (program)" in hearts("replay", game_id).stdout
    assert json.loads(hearts("export", game_id).stdout)["game"]["programs"] == [1, 2]
    own, its = (json.loads(hearts(*who, "name", "--json").stdout) for who in ((), ("--as", " robo")))
    assert (own["name"], its["name"]) == ("Ada", "Robo")


def test_an_engine_that_cheats_is_reported_and_holds_nobody_up(sit_down, program, tmp_path):
    ada = sit_down("--host", "--players", "2", "--no-passing", *SHORT)
    code, _ = invitation(ada)
    ada.types("".join(f"{number}\n" for number in range(1, 14)) * 3)  # three cards at least, and not all
    robo = program("Robo", outside(tmp_path, "cheat"), "--join", code)

    failure = summary(robo)["error"]
    ada.reads_until("Robo has gone, and a bot keeps the seat")

    assert (failure["code"], robo.process.wait(), survivors(tmp_path)) == ("ENGINE_FAILED", 1, set())
    assert "which is illegal" in failure["message"]


def test_an_engine_that_cannot_play_at_the_table_is_found_out_before_it_takes_a_seat(sit_down, program):
    ada = sit_down("--host", "--jack-of-diamonds", *SHORT)
    code, _ = invitation(ada)
    faults = {
        "cannot start": ["no-such-engine"],
        "exited with status 3": ["sh", "-c", "read line; exit 3"],
        "gave no answer in 0.2 s": ["sed", "s/.*/ok/"],  # it does not flush
        "refused `rules`": ["sed", "--unbuffered", "s/.*jack_of_diamonds=true.*/error/"],
    }

    for told, command in faults.items():
        timeout = "0.2" if "no answer" in told else "60"
        robo = program("Robo", f"cmd:{shlex.join(command)}", "--join", code, "--timeout", timeout)
        assert told in summary(robo)["error"]["message"]

    program("Hal", "easy", "--join", code)
    assert "Robo" not in ada.reads_until("Hal sat down")


def test_a_program_that_is_stopped_leaves_its_seat_to_a_bot_until_it_is_run_again(sit_down, program):
    ada = sit_down("--host", "--players", "1", "--late-seats", *SHORT)
    code, _ = invitation(ada)
    ada.reads_until("Hearts against")
    robo = sit_down("--as", "Robo", "--auto", "easy", "--join", code)
    robo.reads_until("Hearts against")
    robo.process.send_signal(signal.SIGTERM)
    ada.reads_until("Robo has gone, and a bot keeps the seat")

    robo = program("Robo", f"cmd:{sys.executable} -m hearts_cli engine easy", "--join", code)

    ada.reads_until("Robo is back")
    ada.types("leave\nleave\n")
    assert summary(robo)["ending"] == "finished"


def test_a_program_cannot_share_the_seat_of_another_but_takes_over_from_a_killed_one(sit_down, program):
    code, _ = invitation(sit_down("--host", "--players", "2", *SHORT))
    first = sit_down("--as", "Robo", "--auto", "easy", "--join", code)
    first.reads_until("Hearts against")

    second = summary(program("Robo", "random", "--join", code))
    first.process.kill()
    first.process.wait()

    assert second["error"]["code"] == "ALREADY_SEATED"
    sit_down("--as", "Robo", "--auto", "random", "--join", code).reads_until("Hearts against")


def test_a_program_cannot_share_the_seat_of_another_by_resuming_its_game(sit_down, program):
    code, game_id = invitation(sit_down("--host", "--players", "2", *SHORT))
    sit_down("--as", "Robo", "--auto", "easy", "--join", code).reads_until("Hearts against")

    second = summary(program("Robo", "random", "--game", game_id))

    assert second["error"]["code"] == "ALREADY_SEATED"


def test_programs_with_tokens_of_their_own_share_a_home_and_a_table(sit_down, system):
    code, _ = invitation(sit_down("--host", *SHORT))
    sign_in = f"{system.web_address}/hearts.v1.PlayerService/SignInAsGuest"

    for _ in range(2):
        token = httpx.post(sign_in, json={}, trust_env=False, timeout=30).json()["accessToken"]["token"]
        sit_down("--auto", "easy", "--join", code, HEARTS_TOKEN=token).reads_until("At the table")


def test_programs_that_are_left_with_a_table_wait_for_a_person(sit_down, program):
    ada = sit_down("--host", *SHORT)
    code, _ = invitation(ada)
    robo = sit_down("--as", "Robo", "--auto", "easy", "--join", code)
    robo.reads_until("At the table")
    ada.types("leave\n")
    robo.reads_until("The game starts once 4 people sit")

    sit_down("--as", "Bo", "--join", code)

    robo.reads_until("Bo is the host now")


def test_a_program_stays_for_a_rematch(program):
    host = program("Hal", "easy", "--host", *SHORT)
    code, game_id = invitation(host)
    robo = program("Robo", "easy", "--join", code, "--stay")
    first = summary(robo)

    again = summary(program("Hal", "easy", "--rematch", game_id))

    assert (first["game_id"], summary(robo)["game_id"]) == (game_id, again["game_id"])
    assert (again["programs"], again["ending"]) == ([0, 1], "finished")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (("--as", " "), "it is empty"),
        (("--stay",), "it needs --auto"),
        (("--auto", "hard:nobody"), "'nobody' is not one of"),
    ],
)
def test_a_mistyped_option_is_explained(hearts, options, told):
    refused = hearts("play", *options, "--json")

    assert (refused.returncode, told in json.loads(refused.stdout)["error"]["message"]) == (2, True)
