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
