import json
import os
import shutil

import pytest

from hearts_launcher.folder import DataFolder
from hearts_launcher.running import Entry, RunningSystem
from hearts_launcher.supervision.process import Process


@pytest.fixture
def folder(tmp_path):
    folder, process = DataFolder(tmp_path / "data"), Process.of(os.getpid())
    with folder.claimed():
        table = Entry("table", "address", "target", str(folder.log("table")), 0, process)
        RunningSystem(process, "postgresql://db", [table], folder.identity()).write(folder)
        yield folder


def is_running_in(path):
    return RunningSystem.last_written(DataFolder(path)) is not None


@pytest.mark.parametrize("copy", [shutil.copy2, os.link])
def test_nothing_runs_in_a_copy(folder, tmp_path, copy):
    shutil.copytree(folder.path, tmp_path / "copy", copy_function=copy)
    assert (is_running_in(folder.path), is_running_in(tmp_path / "copy")) == (True, False)


def test_a_renamed_folder_is_still_running_and_a_copy_in_its_place_is_not(folder, tmp_path):
    shutil.copytree(moved := folder.path.rename(tmp_path / "moved"), folder.path)
    assert (is_running_in(moved), is_running_in(folder.path)) == (True, False)


def test_a_file_from_release_1_is_believed_only_where_it_was_written(folder, tmp_path):
    saved = json.loads(folder.running.read_text())
    del saved["folder_identity"]
    folder.running.write_text(json.dumps(saved))
    shutil.copytree(folder.path, tmp_path / "copy")
    assert (is_running_in(folder.path), is_running_in(tmp_path / "copy")) == (True, False)
