"""`hearts admin` acting on players and games."""

import json
import secrets
import subprocess

from tests.e2e.conftest import HEARTS, environment
from tests.integration.cluster import Cluster
from tests.servers import eventually


def test_a_reported_player_is_found_renamed_and_banned_and_their_game_is_voided(hearts, system, tmp_path):
    def admin(*args):
        return json.loads(hearts("admin", *args, "--data", system.data, "--json").stdout)

    def as_player(*args):
        return json.loads(hearts(*args, "--json").stdout)

    name = f"Rude {secrets.token_hex(4)}"
    player = as_player("name", name)["player_id"]
    game = admin("seat", player, "--label", name, "--unrated", "--level", "easy", "--target-score", 1)[
        "game_id"
    ]
    (waiting,) = admin("games", "--label", name, "--unfinished")["games"]
    assert (waiting["seats"][0]["name"], 0 in waiting["turn"]) == (name, True)

    settings = environment({"HEARTS_HOME": str(tmp_path / "home"), "HEARTS_SERVER": system.address})
    with subprocess.Popen([HEARTS, "notifications", "--json"], env=settings, stdout=subprocess.PIPE) as told:
        turn = json.loads(told.stdout.readline())
        assert (turn["kind"], turn["game_id"]) == ("your_turn", game)
        as_player("play", "--resume", "--auto", "easy")
        hearts("report", "name", "--game", game, "--seat", 0, env={"HEARTS_HOME": str(tmp_path / "other")})
        assert [each["player_id"] for each in admin("players", name.upper())["players"]] == [player]
        assert admin("rename", player, "Polite", "--lock")["name_locked"]
        assert admin("ban", player, "--note", "Ticket 7")["banned"]
        assert json.loads(told.stdout.readlines()[-1])["error"]["code"] == "BANNED"

    refusal = as_player("profile")["error"]
    assert (refusal["code"], player in refusal["message"]) == ("BANNED", True)
    assert not admin("unban", player)["banned"]
    assert admin("void", game)["voided"]
    eventually(lambda: as_player("stats")["recent"][0]["voided"])
    acts = admin("log", "--player", player, "--limit", 3)["acts"]
    assert [(act["kind"], act["note"]) for act in acts] == [
        ("unban", ""),
        ("ban", "Ticket 7"),
        ("rename", ""),
    ]
    record = hearts("admin", "export", game, "--data", system.data).stdout
    replayed = json.loads(hearts("replay", "-", "--json", input=record).stdout)
    assert replayed == admin("replay", game)
    assert {move["by"] for move in replayed["deals"][0]["moved_for"]} == {"program"}


def test_without_the_operators_key_each_narrower_key_does_what_it_may(hearts, servers, tmp_path):
    keys = {"backend_key": secrets.token_hex(32), "support_key": secrets.token_hex(32)}
    with Cluster(servers, tmp_path, **keys) as cluster:
        cluster.start("table")
        server = {"HEARTS_SERVER": cluster.address}
        backend = server | {"HEARTS_BACKEND_KEY": keys["backend_key"]}
        support = server | {"HEARTS_SUPPORT_KEY": keys["support_key"]}
        player = json.loads(hearts("name", "--json", env=server).stdout)["player_id"]

        assert "NOT_OPERATOR" in hearts("admin", "ban", player, "--json", env=backend).stdout
        hearts("admin", "ban", player, env=backend | support)

        assert "ban, by support" in hearts("admin", "log", "--kind", "ban", env=support).stdout
