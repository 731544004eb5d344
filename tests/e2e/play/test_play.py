"""`hearts play`, through pipes and on a terminal."""

import json
import os
import pty
import re
import signal
import subprocess
import termios
import tty

import pytest

from tests.e2e.conftest import HEARTS, environment

pytestmark = pytest.mark.usefixtures("system")


class Player:
    """Sits at a running `hearts play`, and reads what it shows."""

    def __init__(self, process, shown, typed):
        self.process, self._shown, self._typed = process, shown, typed

    def reads_until(self, text):
        seen = b""
        while text.encode() not in seen:
            more = os.read(self._shown, 1)
            assert more, seen.decode()
            seen += more
        return seen.decode()

    def types(self, keys):
        os.write(self._typed, keys.encode())


@pytest.fixture
def sit_down(system, tmp_path):
    settings = {"HEARTS_HOME": str(tmp_path / "home"), "HEARTS_SERVER": system.address, "TERM": "xterm"}
    processes = []

    def start(*options, terminal=None, command=("play",), **more_settings):
        far_end = terminal[1] if terminal else subprocess.PIPE
        process = subprocess.Popen(
            [HEARTS, *command, *options],
            env=environment(settings | more_settings),
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            process_group=0,  # as in a shell, or it might not be stopped
        )
        processes.append(process)
        ends = [terminal[0]] * 2 if terminal else [process.stdout.fileno(), process.stdin.fileno()]
        return Player(process, *ends)

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture
def terminal():
    ends = pty.openpty()
    termios.tcsetwinsize(ends[1], (24, 80))
    yield ends
    for end in ends:
        os.close(end)


def hand_in(shown):
    """The last hand drawn, with brackets on the cards that may be played."""
    return shown.splitlines()[-3].split()


def test_a_bot_in_the_seat_plays_to_100_and_the_replay_and_the_export_agree(hearts):
    played = hearts("play", "--level", "medium", "--auto", "medium", "--json")
    game = json.loads(played.stdout)
    assert (played.returncode, played.stderr, game["seat"], game["assisted"]) == (0, "", 0, False)
    assert max(game["totals"]) >= 100

    by_id = json.loads(hearts("replay", game["game_id"], "--json").stdout)
    exported = hearts("export", game["game_id"]).stdout
    assert by_id == json.loads(hearts("replay", "-", "--json", input=exported).stdout)
    assert (by_id["totals"], by_id["winner"]) == (game["totals"], game["winner"])


def test_a_person_plays_a_deal_by_naming_cards_and_hears_why_the_dim_ones_are_forbidden(sit_down):
    player, transcript, objections = sit_down(), "", set()
    assert "Pass three cards to Hops" in player.reads_until("›")
    player.types("1 2 3\n")
    while "Deal 2" not in (shown := player.reads_until("›")):
        transcript += shown
        legal = [card.strip("[]") for card in hand_in(shown) if "[" in card]
        if dim := [card for card in hand_in(shown) if "[" not in card]:
            player.types(f"{dim[0]}\n")
            objections.add(player.reads_until("›").strip().splitlines()[0])
        player.types("\n" if len(legal) == 1 else f"{legal[0]}\n")
    transcript += shown

    assert objections
    assert all(re.match("Hops: .*(trick began|first trick|start a trick)", each) for each in objections)
    assert len(re.findall("takes? it", transcript)) == 13
    assert all(news in transcript for news in ("Shelly passed to you", "Hearts are broken.", "Total"))


def test_typing_mistakes_are_explained_and_change_nothing(hearts):
    shown = hearts("play", input="1 2\n1 1 2\n1 2 99\nbanana\n\nhelp\nscore\nquit\n").stdout
    assert re.findall("Hops: (.{20})", shown) == [
        "A pass is exactly th",
        "Pass three different",
        "Your cards are numbe",
        "I cannot read “banan",
        "Type three numbers o",
    ]
    assert all(each in shown for each in ("Follow suit if you can", "Total", "play --resume"))
    assert "You passed" not in shown


def test_a_game_left_at_the_end_of_input_is_resumed_where_it_stood_in_either_language(hearts):
    left = hearts("play", "--target-score", 27, "--json", input="1 2 3\n")
    resumed = hearts("play", "--resume", "--lang", "tr", input="çık\n")
    assert json.loads(left.stdout)["finished"] is False
    assert re.findall("passed to .*: (.*)", left.stderr) == re.findall("kartlar .*: (.*)", resumed.stdout)

    finished = json.loads(hearts("play", "--resume", "--auto", "easy", "--json").stdout)
    assert (finished["game_id"], finished["finished"]) == (json.loads(left.stdout)["game_id"], True)
    assert "no unfinished game" in hearts("play", "--resume").stderr


def test_a_question_is_withdrawn_when_another_device_answers_it(sit_down, hearts):
    player = sit_down()
    player.reads_until("›")
    hearts("play", "--resume", input="1 2 3\n")
    assert "You passed to Hops" in player.reads_until("›")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_on_a_terminal_a_line_can_be_edited_and_an_interrupt_leaves_all_in_order(sit_down, terminal, ending):
    before = termios.tcgetattr(terminal[1])
    player = sit_down(terminal=terminal)
    player.reads_until("Pass three cards")
    player.types("oops\x151 2 x\x7f\x1b[D3\n")
    player.reads_until("You passed to Hops")

    player.process.send_signal(ending)

    assert "\x1b[?25h" in player.reads_until("play --resume"), "the cursor is back"
    assert player.process.wait() == 130
    assert termios.tcgetattr(terminal[1]) == before


def test_ctrl_z_gives_back_the_cursor_and_the_echo_and_the_game_goes_on_afterwards(sit_down, terminal):
    before = termios.tcgetattr(terminal[1])
    player = sit_down(terminal=terminal)
    player.reads_until("Pass three cards")

    in_the_game = termios.tcgetattr(terminal[1])
    player.process.send_signal(signal.SIGTSTP)
    os.waitpid(player.process.pid, os.WUNTRACED)
    assert termios.tcgetattr(terminal[1]) == before
    player.reads_until("\x1b[?25h")

    tty.setraw(terminal[1], termios.TCSANOW)  # as a shell's line editor has it
    player.process.send_signal(signal.SIGCONT)
    player.reads_until("Pass three cards")
    assert termios.tcgetattr(terminal[1]) == in_the_game
    player.types("1 2 3\n")
    player.reads_until("You passed to Hops")


def test_on_a_terminal_resume_asks_which_of_several_games(hearts, sit_down, terminal):
    hearts("play", "--target-score", 77)
    hearts("play")
    player = sit_down("--resume", terminal=terminal)

    assert player.reads_until("›").count("Medium bots · your turn") == 2
    player.types("3\n")
    player.reads_until("Which one?")
    player.types("2\n")
    assert "77" in player.reads_until("Deal 1")


def test_a_script_reaches_any_unfinished_game_and_finds_teach_as_it_was_left(hearts):
    taught = json.loads(hearts("play", "--level", "easy", "--teach", "--json").stdout)["game_id"]
    hearts("play")

    listed = hearts("games").stdout

    assert re.search(f"Easy bots · practice · your turn\n.* play --game {taught}\n$", listed)
    assert "★ Hops" in hearts("play", "--game", taught).stdout


def test_on_a_terminal_a_tournaments_next_deal_waits_to_be_asked_for(hearts, sit_down, terminal):
    code = json.loads(hearts("tournament", "create", "--deals", 2, "--level", "easy", "--json").stdout)[
        "code"
    ]
    player = sit_down(code, terminal=terminal, command=("tournament", "play"))
    player.reads_until("Pass three cards")
    player.types("leave\nleave\n")
    player.reads_until("Enter for deal 2 of 2")
    player.types("quit\n")
    player.reads_until(f"tournament standings {code}")

    assert player.process.wait() == 0
    assert len(json.loads(hearts("tournament", "show", code, "--json").stdout)["game_ids"]) == 1
