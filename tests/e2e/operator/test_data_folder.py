"""Commands on a copy of a data folder, and on one that has lost a key."""

import json
import shutil

import pytest

from hearts_launcher.folder import ALL_KEYS, KEYS


@pytest.fixture
def copy(system, tmp_path):
    """Of the running system's folder, but for the database's own files."""
    shutil.copytree(system.data, tmp_path / "copy", ignore=lambda _, names: {"base", "pg_wal"} & set(names))
    return tmp_path / "copy"


def test_no_command_reaches_the_running_system_through_a_copy_of_its_folder(hearts, copy):
    ada = json.loads(hearts("name", "Ada", "--json").stdout)
    erase = ["admin", "erase", ada["player_id"]]
    key = (copy / "secrets" / "operator_key").read_text()
    settings = {"HEARTS_DATA": str(copy), "HEARTS_SERVER": "", "HEARTS_OPERATOR_KEY": key}

    attempts = [hearts(*each, "--data", copy) for each in (erase, ["admin", "rebuild"], ["bench", "idle"])]
    attempts += [hearts("status", env=settings), hearts(*erase, env=settings)]

    assert {each.stderr.partition(";")[0] for each in attempts} == {f"No `hearts up` is running in {copy}"}
    assert json.loads(hearts("name", "--json").stdout) == ada


@pytest.mark.parametrize("key", KEYS)
def test_a_lost_key_is_named_and_not_replaced(hearts, copy, key):
    (lost := copy / "secrets" / key).unlink()
    refused = hearts("up", "--data", copy, "--port", 0)
    assert (refused.returncode, lost.exists()) == (1, False)
    assert refused.stderr.startswith(f"The secret {lost} is missing")


def test_a_backup_without_its_keys_is_not_taken_for_a_first_start(up, hearts):
    system = up("--bots", 0).ready()
    system.stop()
    shutil.rmtree(system.data / "logs")
    for key in ALL_KEYS:
        (system.data / "secrets" / key).unlink()

    refused = hearts("up", "--data", system.data, "--port", 0)

    assert (refused.returncode, "game_key is missing" in refused.stderr) == (1, True)
    assert {path.name for path in (system.data / "secrets").iterdir()} == {"postgres", "nats"}
