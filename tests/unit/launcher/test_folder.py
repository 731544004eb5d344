import os
import stat

import pytest

from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_secrets_are_kept_between_runs_and_differ_between_folders(tmp_path):
    def key_of(name):
        folder = DataFolder(tmp_path / name)
        with folder.claimed():
            return folder.secret("token_key")

    assert key_of("one") == key_of("one") != key_of("other")


def test_a_folder_that_was_open_to_others_is_closed(tmp_path):
    tmp_path.chmod(0o777)
    folder = DataFolder(tmp_path)
    with folder.claimed():
        folder.secret("nats")
    assert (mode(tmp_path), mode(folder.secrets), mode(folder.secrets / "nats")) == (0o700, 0o700, 0o600)


def test_a_shared_folder_like_tmp_is_refused_and_left_as_it_is(tmp_path):
    tmp_path.chmod(0o1777)
    with pytest.raises(LaunchError, match="is shared"), DataFolder(tmp_path).claimed():
        pass
    assert (mode(tmp_path), list(tmp_path.iterdir())) == (0o1777, [])


def test_a_folder_in_use_names_its_user(tmp_path):
    in_use = pytest.raises(LaunchError, match=rf"in use by another `hearts up` \(pid {os.getpid()}\)")
    with DataFolder(tmp_path).claimed(), in_use, DataFolder(tmp_path).claimed():
        pass


def test_hearts_data_names_the_default_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTS_DATA", str(tmp_path / "default"))
    assert DataFolder().path == tmp_path / "default"
    assert DataFolder(tmp_path / "named").path == tmp_path / "named"


def filled(folder, files):
    """A name that ends in a slash is a folder."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).mkdir() if name.endswith("/") else (folder / name).write_text(text)
    return DataFolder(folder)


def contents(folder):
    return {path: (mode(path), path.is_file() and path.read_text()) for path in (folder, *folder.rglob("*"))}


@pytest.mark.parametrize(
    "name",
    [
        "thesis.txt",
        ".bashrc",
        "photos/",
        "lock",
        "logs",
        "running.json",
        "logs/table.log",
        "nats/server.conf",
        "secrets/bank",
        "postgres/notes.sql",
        "postgres/PG_VERSION",
    ],
)
def test_a_folder_of_the_users_own_files_is_refused_and_left_as_it_is(tmp_path, name):
    folder = filled(tmp_path, {name: "mine"})
    tmp_path.chmod(0o755)
    before = contents(tmp_path)
    with pytest.raises(LaunchError, match=name.partition("/")[0]), folder.claimed():
        pass
    assert contents(tmp_path) == before


CLAIMED = {"lock": "123", "nats/": "", "secrets/": "", "logs/": ""}
BACKUP = {"postgres/PG_VERSION": "16", "secrets/postgres": "p", "secrets/game_key": "g"}


@pytest.mark.parametrize(
    "files",
    [
        {"lost+found/": ""},
        {"lock": ""},
        {"lock": "123", "nats/": ""},
        CLAIMED | {".postgres-x/base/": "", "logs/postgres.log": "", "secrets/.postgres-y": ""},
        CLAIMED | {"notes.txt": "mine"},
        BACKUP | {"dump.sql": "mine"},
        {"secrets/game_key": "g", "logs/table.log": ""},
    ],
    ids=" ".join,
)
def test_a_new_disk_a_start_cut_short_a_backup_and_a_used_folder_with_notes_are_taken(tmp_path, files):
    with filled(tmp_path, files).claimed():
        assert (tmp_path / "lock").read_text() == str(os.getpid())


@pytest.mark.parametrize("damage", [b"", b"\n", b"\0" * 64, b"\xff\xfe"])
def test_a_damaged_secret_is_named_and_kept(tmp_path, damage):
    folder = filled(tmp_path, CLAIMED)
    (folder.secrets / "game_key").write_bytes(damage)
    with pytest.raises(LaunchError, match="game_key is missing or damaged"):
        folder.secret("game_key")
    assert (folder.secrets / "game_key").read_bytes() == damage


def test_an_editor_does_not_change_a_secret(tmp_path):
    assert filled(tmp_path, {"secrets/game_key": "\ufeffabc\r\n"}).secret("game_key") == "abc"
