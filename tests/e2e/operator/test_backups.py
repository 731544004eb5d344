"""`hearts admin backup` and `hearts admin restore`."""

import asyncio
import json
import shutil
import stat
import subprocess
from types import SimpleNamespace

import httpx
import psycopg
import pytest

from hearts.v1.game_pb2 import ENDING_FINISHED, LEVEL_EASY
from hearts_client import Client
from tests.e2e.conftest import HEARTS, environment
from tests.integration.client.test_faults import SHORT, play_out
from tests.servers import eventually


def call(system, method, key="", **request):
    headers = {"authorization": f"Bearer {key}"} if key else {}
    url = f"{system.web_address}/hearts.v1.{method}"
    return httpx.post(url, json=request, headers=headers, trust_env=False).json()


def answer(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def database_of(folder):
    return folder / "postgres/global/pg_control"


@pytest.fixture(scope="module")
def taken(system, tmp_path_factory):
    """A backup of the running system with a game under way. After it, one guest is erased and one banned."""

    async def begin_a_game():
        async with Client(system.address) as client:
            game = await client.create_game(LEVEL_EASY, rules=SHORT)
            return client.credential, game.id

    credential, game_id = asyncio.run(begin_a_game())
    erased, banned, spared = (call(system, "PlayerService/SignInAsGuest") for _ in range(3))
    tokens = [each["accessToken"]["token"] for each in (erased, spared)]
    league = call(system, "LeagueService/CreateLeague", tokens[0], requestId="backups", name="Ours")["league"]
    call(system, "LeagueService/JoinLeague", tokens[1], requestId="backups", code=league["code"])
    file, key = (
        tmp_path_factory.mktemp("backup") / "backup",
        (system.data / "secrets/operator_key").read_text(),
    )
    subprocess.run([HEARTS, "admin", "backup", file, "--data", system.data], env=environment(), check=True)
    call(system, "AdminService/ErasePlayer", key, playerId=erased["player"]["playerId"])
    call(system, "AdminService/BanPlayer", key, requestId="backups", playerId=banned["player"]["playerId"])
    eventually(lambda: banned["player"]["playerId"] in (system.data / "erasures.jsonl").read_text())
    return SimpleNamespace(
        file=file, key=key, credential=credential, game_id=game_id, gone=(erased, banned), spared=spared
    )


def test_a_restored_system_plays_on_and_keeps_out_those_who_were_erased_or_banned_since(
    taken, hearts, system, up, tmp_path
):
    original, data = system, tmp_path / "data"
    restored = answer(done := hearts("admin", "restore", taken.file, "--data", data, "--json"))

    assert done.stderr == f"Creating a database in {data} ...\n"
    assert stat.S_IMODE(taken.file.stat().st_mode) == 0o600
    assert restored["repeated"] == {"erasures": 1, "bans": 1, "unbans": 0}
    assert (restored["newer_list_found"], restored["warnings"], restored["set_aside"]) == (True, [], None)

    async def play_on():
        async with Client(system.address, credential=taken.credential) as client:
            await play_out(game := await client.open_game(taken.game_id))
            return game.view.outcome.ending

    system = up().ready()
    assert asyncio.run(play_on()) == ENDING_FINISHED
    assert call(system, "AdminService/DescribeKey", taken.key)["actor"] == "ACTOR_OPERATOR"
    renewals = [
        call(system, "PlayerService/RenewToken", credential=each["credential"]) for each in taken.gone
    ]
    assert [each["code"] for each in renewals] == ["unauthenticated", "permission_denied"]
    [league] = call(system, "LeagueService/ListLeagues", taken.spared["accessToken"]["token"])["leagues"]
    assert (league.get("name", ""), [member["owner"] for member in league["members"]]) == ("", [True])
    assert answer(hearts("admin", "verify", "--data", data, "--json"))["ok"]

    refused = hearts("admin", "restore", taken.file, "--data", data)
    assert refused.stderr.startswith(f"A system is running in {data}")
    call(system, "AdminService/ErasePlayer", taken.key, playerId=taken.spared["player"]["playerId"])
    system.stop()

    # What was done in the restored system holds in the next restore, though its folder is no longer there.
    data = data.rename(tmp_path / "moved")
    third = answer(hearts("admin", "restore", taken.file, "--data", tmp_path / "third", "--json"))
    assert (third["repeated"]["erasures"], third["missed_lists"], third["warnings"]) == (2, [], [])
    assert taken.spared["player"]["playerId"] not in (original.data / "erasures.jsonl").read_text()

    # A restore that is killed leaves a folder that can still be backed up, stopped as it is.
    before = database_of(data).stat().st_ino
    with subprocess.Popen([HEARTS, "admin", "restore", taken.file, "--data", data], env=environment()) as cut:
        eventually((data / ".restoring/running.json").exists)
        cut.kill()
    (data / "secrets/support_key").write_text(changed := "a key that was changed after the backup")
    answer(hearts("admin", "backup", tmp_path / "second", "--data", data, "--json"))
    assert (database_of(data).stat().st_ino, list(data.glob(".*"))) == (before, [])

    again = answer(hearts("admin", "restore", taken.file, "--data", data, "--json"))
    assert database_of(data / again["set_aside"]).stat().st_ino == before
    assert (data / "secrets/support_key").read_text() == changed


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda whole: whole[:-30], "is damaged or cut short"),
        (lambda whole: whole[:5000] + bytes([whole[5000] ^ 1]) + whole[5001:], "is damaged or cut short"),
        (
            lambda whole: whole[whole.index(b"PGDMP") : whole.rindex(b"PK\3\4") - 100],
            "is damaged or cut short",
        ),
        (lambda _: b"-- PostgreSQL database dump", "is neither a Hearts backup"),
    ],
    ids=["cut short", "one bit", "a plain dump cut short", "foreign"],
)
def test_a_bad_file_is_refused_and_makes_no_folder(taken, hearts, tmp_path, spoil, said):
    (bad := tmp_path / "bad").write_bytes(spoil(taken.file.read_bytes()))
    refused = hearts("admin", "restore", bad, "--data", tmp_path / "new")
    assert (refused.returncode, refused.stderr.startswith(f"{bad} {said}")) == (1, True)
    assert not (tmp_path / "new").exists()


def test_a_backup_replaces_only_a_backup_and_only_if_it_succeeds(system, taken, hearts, tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    shutil.copy(taken.file, earlier := tmp_path / "earlier")
    before = files_in(tmp_path)
    on_a_full_disk = ["sh", "-c", 'ulimit -f 4; exec "$@"', "-", HEARTS, "admin", "backup", earlier]

    assert "is not a Hearts backup" in hearts("admin", "backup", notes, "--data", system.data).stderr
    failed = subprocess.run([*on_a_full_disk, "--data", system.data], env=environment(), capture_output=True)
    assert failed.stderr.decode() == f"Cannot write {earlier}: File too large.\n"
    assert files_in(tmp_path) == before

    answer(hearts("admin", "backup", earlier, "--data", system.data, "--json"))
    assert earlier.read_bytes() != taken.file.read_bytes()


def test_release_1s_dump_is_migrated_into_an_empty_database_of_ones_own(
    servers, hearts, tmp_path, pytestconfig
):
    old, new = servers.new_database(), {"HEARTS_DATABASE_URL": servers.new_database()}
    with psycopg.connect(old) as database:
        database.execute((pytestconfig.rootpath / "tests/release/store-1.sql").read_text("utf-8"))
    servers.run_client("pg_dump", old, "--format=custom", f"--file={(dump := tmp_path / 'hearts.dump')}")
    restore = "admin", "restore", dump, "--data", tmp_path / "keys", "--json"

    restored = answer(hearts(*restore, env=new))

    assert (restored["migrations"][0], restored["newer_list_found"]) == ("0003_streams", False)
    assert (restored["new_keys"], len(restored["warnings"])) == (["game_key", "token_key", "operator_key"], 2)
    verdict = answer(hearts("admin", "verify", "--json", env=new))
    assert verdict["ok"]
    assert verdict["games"] > 0
    assert "holds Hearts's data already" in hearts(*restore, env=new).stderr
    backup = answer(hearts("admin", "backup", tmp_path / "b", "--data", tmp_path / "keys", "--json", env=new))
    assert "game_key" in backup["keys"]
