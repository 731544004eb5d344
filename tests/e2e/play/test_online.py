"""`hearts play` at tables that people share, and `hearts admin` looking after them."""

import json
import os
import pty
import re
import signal
import subprocess
import termios

import pytest

from tests.e2e.conftest import HEARTS, environment
from tests.e2e.play.test_play import Player

pytestmark = pytest.mark.usefixtures("system")

HOUSE_RULES = ("--target-score", "1", "--queen-breaks-hearts", "--points-on-first-trick", "--no-passing")


@pytest.fixture
def sit_down(system, tmp_path):
    """Each name is a player of its own. The table is read from standard error, as with --json."""
    processes, terminals = [], []

    def start(name, *options, on_terminal=False):
        settings = {"HEARTS_HOME": str(tmp_path / name), "HEARTS_SERVER": system.address, "TERM": "xterm"}
        far_end = subprocess.PIPE
        if on_terminal:
            near_end, far_end = pty.openpty()
            terminals.extend((near_end, far_end))
            termios.tcsetwinsize(far_end, (24, 100))
        command = [HEARTS, "play", "--name", name, *options, *["--json"] * (not on_terminal)]
        process = subprocess.Popen(
            command, env=environment(settings), stdin=far_end, stdout=far_end, stderr=far_end
        )
        processes.append(process)
        ends = [near_end] * 2 if on_terminal else [process.stderr.fileno(), process.stdin.fileno()]
        return Player(process, *ends)

    yield start
    for process in processes:
        process.kill()
        process.communicate()
    for end in terminals:
        os.close(end)


def invitation(host):
    shown = host.reads_until("At the table")
    return re.search(r"hearts play --join (\w{8})", shown)[1], re.search(r"--watch ([-\w]{36})", shown)[1]


def summary(player):
    return json.loads(player.process.stdout.readline())


def test_two_bots_play_by_house_rules_before_a_spectator_and_the_replay_is_proved(sit_down, hearts):
    host = sit_down("Ada", "--host", "--players", "2", "--auto", "medium", *HOUSE_RULES)
    code, game_id = invitation(host)
    spectator = sit_down("Cem", "--watch", game_id)
    spectator.reads_until("Waiting for Ada to start")
    friend = sit_down("[red]Bo", "--join", code.lower(), "--auto", "easy")

    transcript = spectator.reads_until("wins with")
    games = [summary(player) for player in (host, friend, spectator)]

    assert all(news in transcript for news in ("[red]Bo sat down", "the Q♠ breaks hearts"))
    assert [(game["seat"], game["ending"]) for game in games] == [(seat, "finished") for seat in (0, 1, None)]
    replay = json.loads(hearts("replay", game_id, "--json").stdout)
    assert (replay["totals"], replay["proved"]) == (games[2]["totals"], True)


def test_a_seat_is_handed_to_a_bot_and_resumed_and_an_abort_is_told_and_replayed(sit_down, hearts, system):
    host = sit_down("Ada", "--host", "--no-clock")
    code, game_id = invitation(host)
    friend = sit_down("Bo", "--join", code, "--lang", "tr")
    host.reads_until("Bo sat down")
    host.types("\n")
    friend.types("ayrıl\nAYRIL\n")

    assert "yine ayrıl yaz" in friend.reads_until("Yerine bot oynuyor")
    host.types("1 2 3\n")
    host.reads_until("Bo has gone")
    sit_down("Bo", "--resume").reads_until("Hearts against")
    listed = hearts("admin", "games", "--data", system.data, "--limit", 1000).stdout
    aborted = hearts("admin", "abort", game_id, "--data", system.data)

    assert re.search(f"{game_id} +online +(passing|playing)", listed)
    assert "Aborted" in aborted.stdout
    host.reads_until("operator ended the game")
    assert summary(host)["ending"] == "aborted"
    replay = hearts("replay", game_id).stdout
    assert all(news in replay for news in ("not played to its end", "operator ended", "Proved"))


def test_on_a_terminal_the_clock_moves_for_an_absent_player_and_enter_takes_the_seat_back(sit_down):
    host = sit_down("Ada", "--host", "--players", "2", "--turn-time", "1", on_terminal=True)
    sit_down("Bo", "--join", invitation(host)[0], "--auto", "easy")

    assert "s left]" in host.reads_until("Your time ran out")
    host.reads_until("Press Enter to take your seat back")
    host.types("\n")
    host.reads_until("Your seat is yours again")


def test_a_dead_code_is_refused_before_a_guest_is_made(hearts, tmp_path):
    refused = hearts("play", "--join", "https://hearts.example/#/join/AAAAAAAA", "--json")
    assert json.loads(refused.stdout)["error"]["code"] == "INVITE_NOT_FOUND"
    assert not (tmp_path / "home").exists()


def test_a_host_arranges_the_table_and_plays_on_without_a_latecomer_who_has_gone(sit_down):
    host = sit_down("Ada", "--host", "--no-clock", "--late-seats", on_terminal=True)
    code, game_id = invitation(host)
    unwanted = sit_down("Cem", "--join", code)
    host.reads_until("Cem sat down")
    host.types("move ada 1\nremove cem\nremove cem\n\n")
    told = host.reads_until("Hearts against")
    assert all(news in told for news in ("You now have seat 1", "The host removed Cem"))
    assert summary(unwanted)["error"]["code"] == "REMOVED"
    assert f"play --watch {game_id}" in summary(sit_down("Cem", "--join", code))["error"]["message"]

    late = sit_down("Bo", "--join", code, "--lang", "tr")
    late.reads_until("bir botun yerine geçiyorsun")
    host.types("say thanks\n")
    late.reads_until("Ada: Teşekkürler!")
    late.process.kill()

    host.reads_until("Bo is away")
    host.types("bot bo\n")
    host.reads_until("Bo has gone, and a bot keeps the seat")


def test_a_rematch_that_a_friend_asks_for_is_shown_and_can_be_declined(sit_down):
    host = sit_down("Ada", "--host", "--players", "2", "--auto", "easy", *HOUSE_RULES)
    code, game_id = invitation(host)
    friend = sit_down("Bo", "--join", code, on_terminal=True)
    friend.reads_until("♥ Your turn\x1b\\\a")
    sit_down("Bo", "--game", game_id, "--auto", "easy")
    friend.reads_until("A rematch? Type yes")

    asking = sit_down("Ada", "--rematch", game_id)
    friend.reads_until("Asked for a rematch: Ada")
    friend.types("\n")

    asking.reads_until("Gone: Bo")
    assert friend.process.wait() == 0


def test_an_interrupt_cancels_a_quick_match(sit_down, hearts, tmp_path):
    player = sit_down("Ada", "--quick")
    player.reads_until("Ctrl-C")

    player.process.send_signal(signal.SIGINT)

    player.reads_until("given up your seat")
    assert player.process.wait() == 130
    assert (
        "no unfinished game" in hearts("play", "--resume", env={"HEARTS_HOME": str(tmp_path / "Ada")}).stderr
    )


def test_an_operator_seats_finds_inspects_and_erases_a_player(hearts, system):
    key = {"HEARTS_OPERATOR_KEY": (system.data / "secrets" / "operator_key").read_text()}
    player_id = json.loads(hearts("name", "--json").stdout)["player_id"]

    def admin(*args):
        return json.loads(hearts("admin", *args, "--json", env=key).stdout)

    game_id = admin("seat", "bot", player_id, "--no-passing")["game_id"]

    assert [(game["game_id"], game["seat"]) for game in admin("games", "--player", player_id)["games"]] == [
        (game_id, 1)
    ]
    assert "game_created" in admin("events", game_id)["events"][0]["event"]
    assert admin("erase", player_id)["erased"]
    assert "Set HEARTS_OPERATOR_KEY" in hearts("admin", "games").stderr
