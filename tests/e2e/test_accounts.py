"""`hearts login` and its neighbours, against a real identity provider."""

import json
import re
import signal
import subprocess

import pytest

from tests.e2e.conftest import HEARTS, environment
from tests.integration.cluster import Cluster
from tests.openid.provider import openid_provider


@pytest.fixture(scope="module")
def provider():
    with openid_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def studio(servers, tmp_path_factory, provider):
    """Its second replica takes no guests."""
    with Cluster(servers, tmp_path_factory.mktemp("cluster"), **provider.settings) as cluster:
        cluster.start("table", "scoring")
        cluster.start("table2", guests=False)
        yield cluster


class Device:
    def __init__(self, home, server, provider):
        self.home, self.server, self._provider = home, server, provider

    def start(self, *args):
        return subprocess.Popen(
            [HEARTS, *args],
            env=environment({"HEARTS_HOME": str(self.home), "HEARTS_SERVER": self.server}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def says(self, *args):
        return "".join(self.start(*args).communicate())

    def answers(self, *args):
        return json.loads(self.start(*args, "--json").communicate()[0])

    def logs_in(self, name, *, agree=True):
        """Gives the exit status, and what the command said after its code."""
        with self.start("login") as login:
            address = next(line.strip() for line in login.stdout if line.startswith("  http"))
            self._provider.sign_in(address, name, agree=agree)
            said = login.stdout.read() + login.stderr.read()
        return login.returncode, said

    @property
    def saved(self):
        return (self.home / "credentials/localhost.txt").read_text().split()


@pytest.fixture
def device(studio, provider, tmp_path):
    return lambda name: Device(tmp_path / name, studio.address, provider)


def test_one_guest_is_kept_by_the_account_and_another_is_set_aside(device, tmp_path):
    desk, laptop = device("desk"), device("laptop")
    game_id = desk.answers("play", "--name", "Ada")["game_id"]
    laptop.answers("play", "--name", "Lap")
    ada, lap = desk.answers("profile"), laptop.answers("profile")

    assert "are now your account's" in desk.logs_in("ada")[1]
    _, said = laptop.logs_in("ada")

    assert "both have games" in said
    assert f"profile --switch {lap['player_id']}" in said
    now = laptop.answers("profile")
    assert (now["player_id"], bool(now["account_id"])) == (ada["player_id"], True)
    assert [other["player_id"] for other in now["others"]] == [lap["player_id"]]
    assert laptop.answers("play", "--resume")["game_id"] == game_id
    assert 'You are the guest "Lap".' in laptop.says("logout")
    assert laptop.answers("logout")["error"]["code"] == "NO_ACCOUNT"

    data = tmp_path / "data.json"
    desk.answers("profile", "--download", data)
    assert (game_id in data.read_text(), data.stat().st_mode & 0o777) == (True, 0o600)
    assert desk.answers("profile", "--download", data)["error"]["code"] == "FILE_EXISTS"
    assert desk.answers("erase", "--yes")["erased"]
    assert desk.saved == []


def test_a_guest_who_was_kept_opens_nothing_after_logging_out_but_is_back_after_a_restore(device, studio):
    desk = device("desk")
    desk.answers("play")
    guest = desk.answers("name")
    desk.logs_in("dee")
    assert desk.answers("logout") == {"signed_out": True, "guest": None}
    assert desk.answers("profile", "--switch", guest["player_id"])["error"]["code"] == "NOT_SIGNED_IN"
    newcomer = desk.answers("profile")
    assert (newcomer["player_id"] != guest["player_id"], newcomer["others"]) == (True, [])

    # What a backup from before the sign-in lacks.
    studio.sql("DELETE FROM hearts.accounts WHERE player_id = %s RETURNING true", guest["player_id"])
    studio.sql("DELETE FROM hearts.players WHERE player_id = %s RETURNING true", newcomer["player_id"])

    assert desk.answers("name") == guest


def test_a_guest_without_games_is_not_listed_after_logging_in(device):
    desk = device("desk")
    desk.answers("name")
    desk.logs_in("eve")

    assert desk.answers("profile")["others"] == []


def test_without_guests_a_former_guest_is_told_to_log_in_and_then_plays_on(device, studio):
    desk = device("desk")
    game_id = desk.answers("play")["game_id"]
    newcomer = device("new")
    desk.server = newcomer.server = studio.addresses["table2"]

    assert re.search(r"Run `\S*hearts login`", newcomer.says("stats"))
    assert re.search(r"Run `\S*hearts login`", newcomer.says("erase"))
    assert re.search(r"Run `\S*hearts login`", desk.says("play"))
    assert desk.logs_in("bo")[0] == 0
    assert desk.answers("play", "--resume")["game_id"] == game_id


def test_a_sign_in_that_is_declined_or_interrupted_changes_nothing(device):
    desk = device("desk")
    desk.answers("name")
    before = desk.saved

    assert desk.logs_in("cy", agree=False)[0] == 1
    with desk.start("login", "--json") as login:
        next(line for line in login.stderr if "Your code is" in line)
        login.send_signal(signal.SIGINT)
        assert (login.communicate(), login.returncode) == (("", ""), 130)
    assert desk.saved == before


def test_a_link_code_works_once_and_the_second_devices_own_guest_is_kept(device):
    desk, laptop = device("desk"), device("laptop")
    ada, lap = desk.answers("name", "Ada"), laptop.answers("name", "Lap")
    code = desk.answers("link")["code"]

    linked = laptop.answers("login", "--code", code.lower())

    assert (linked["player_id"], linked["guest"]) == (ada["player_id"], "set_aside")
    assert laptop.answers("login", "--code", code)["error"]["code"] == "LINK_CODE_NOT_FOUND"
    laptop.answers("profile", "--switch", lap["player_id"])
    assert (laptop.answers("name"), len(laptop.saved)) == (lap, 2)
