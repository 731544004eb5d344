import itertools
import os

from hearts_launcher.backups import swap
from hearts_launcher.folder import DataFolder
from hearts_launcher.holding import held

FILES = ("postgres/PG_VERSION", "secrets/game_key", "erasures.jsonl")


class Killed(BaseException):
    pass


def fill(folder, text):
    with folder.claimed():
        folder.postgres.mkdir()
        for name in FILES:
            (folder.path / name).write_text(text)


def contents(path):
    return {(path / name).read_text() for name in FILES}


def test_wherever_a_restore_is_cut_short_the_folder_has_all_of_the_old_or_all_of_the_new(
    tmp_path, monkeypatch
):
    def commits_within(folder, renames):
        left = iter(range(renames))

        def rename(source, target, really=os.replace):
            if next(left, None) is None:
                raise Killed
            really(source, target)

        with monkeypatch.context() as patched:
            patched.setattr(os, "rename", rename)
            patched.setattr(os, "replace", rename)
            try:
                return swap.commit(folder)
            except Killed:
                return None

    for renames in itertools.count():
        fill(folder := DataFolder(tmp_path / str(renames)), "old")
        fill(swap.draft_in(folder), "new")
        finished = commits_within(folder, renames)
        with held(folder):
            assert contents(folder.path) == {"new" if renames else "old"}
            assert [contents(aside) for aside in folder.path.glob("before-*")] == (
                [{"old"}] if renames else []
            )
            assert not list(folder.path.glob(".*"))
        if finished:
            break
    assert renames == 1 + 2 * len(FILES)
