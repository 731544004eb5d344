"""Which lists a restore finds, in folders that have keys and lists but no database."""

import os
import shutil
from datetime import UTC, datetime
from uuid import uuid4

import pytest

from hearts_launcher.backups import erasure_lists, register, swap
from hearts_launcher.backups.archive import Backup, Manifest
from hearts_launcher.folder import DataFolder
from hearts_launcher.running import RunningSystem
from hearts_launcher.supervision.process import Process
from hearts_runtime.erasure_file import Entry, append_entries, read_entries


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("HEARTS_ERASURE_LIST", raising=False)
    monkeypatch.chdir(tmp_path)


def started(name, game_key="ours"):
    with (folder := DataFolder(name)).claimed():
        (folder.secrets / "game_key").write_text(game_key)
    append_entries(folder.choose_erasure_list(), [])
    register.note_start(folder)
    return folder


def erase_in(folder):
    entry = Entry(act="erase", player_id=uuid4(), time=datetime.now(UTC))
    append_entries(folder.erasure_list(), [entry])
    return entry


def backup_of(folder):
    manifest = Manifest(
        time=datetime.now(UTC),
        keys={"game_key": "ours"},
        erasure_list=folder.erasure_list(),
        folder=folder.path,
        folder_identity="another machine's",
    )
    return Backup(None, 16, manifest, set(), manifest.time)


def restored(backup, name):
    with (folder := DataFolder(name)).claimed(), (draft := swap.draft_in(folder)).claimed():
        found = erasure_lists.find(backup, folder, [])
        erasure_lists.keep(found, folder, draft)
        (draft.secrets / "game_key").write_text("ours")
        swap.commit(folder)
    erasure_lists.remember(found, folder)
    return found


def test_every_running_system_of_the_installation_is_read_and_no_other():
    backup = backup_of(one := started("one"))
    new, grandchild, stranger = started("new"), started("grandchild"), started("stranger", "theirs")
    erased = {erase_in(folder) for folder in (one, new, grandchild)}
    erase_in(stranger)

    found = restored(backup, "third")

    assert (found.entries, found.missed) == (erased, [])
    assert set(found.paths) == {folder.own_erasure_list for folder in (one, new, grandchild)}


def test_a_stopped_folder_can_be_deleted_or_given_to_another_installation():
    backup = backup_of(one := started("one"))
    erased = erase_in(new := started("new"))
    for folder in (one, new):
        register.note_stop(folder)
        shutil.rmtree(folder.path)
    erase_in(started("new", "theirs"))

    found = restored(backup, "third")

    assert (found.entries, found.missed, found.is_newer) == ({erased}, [], True)


def test_a_list_that_was_lost_while_in_use_is_reported_for_every_backup_from_before():
    backup = backup_of(started("one"))
    shutil.rmtree((new := started("new")).path)

    assert restored(backup, "new").missed == [new.own_erasure_list]
    later = backup_of(started("new"))
    assert restored(backup, "third").missed == [new.own_erasure_list]
    assert restored(later, "fourth").missed == []


def test_on_a_new_machine_a_list_in_the_old_ones_place_does_not_pass_for_it():
    backup = backup_of(one := DataFolder("one"))
    restored(backup, "one")
    register.note_stop(started("one"))

    found = restored(backup, "third")

    assert (found.missed, found.is_newer) == ([one.own_erasure_list], False)


def test_the_list_of_a_running_original_does_not_get_what_a_copy_did(tmp_path, monkeypatch):
    erased = erase_in(started("new"))
    monkeypatch.setenv("HEARTS_ERASURE_LIST", str(named := tmp_path / "named"))
    backup = backup_of(one := started("one"))
    RunningSystem(Process.of(os.getpid()), "", [], one.identity()).write(one)

    assert (restored(backup, "third").entries, read_entries(named)) == ({erased}, set())
    one.running.unlink()
    restored(backup, "fourth")
    assert read_entries(named) == {erased}


def test_a_system_runs_without_a_register_and_says_so(tmp_path, capsys):
    (tmp_path / "state").write_text("not a folder")

    register.note_stop(started("one"))

    assert capsys.readouterr().err.count("WARNING: cannot keep the register") == 2
