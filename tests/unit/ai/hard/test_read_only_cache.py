"""An image's cache is read-only, and may have been compiled for another processor."""

import os
import subprocess
import sys

import pytest

CHILD = """
import os
from hearts_ai.hard.compiler import kernel

@kernel
def answer():
    return 42

assert answer() == 42
print("loaded" if answer.stats.cache_hits else "compiled", flush=True)
os._exit(0)  # as a worker's child ends, with no time to tidy up
"""
# Root would write to a read-only folder all the same.
WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.fixture
def child(tmp_path):
    """Runs a process on a processor unlike the one that filled the cache."""
    (tmp_path / "child.py").write_text(CHILD)
    (tmp_path / "tmp").mkdir()
    folders = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "TMPDIR": str(tmp_path / "tmp")}

    def run(**variables):
        command = [*WITHOUT_PRIVILEGE, sys.executable, tmp_path / "child.py"]
        return subprocess.check_output(command, env=os.environ | folders | variables, text=True).strip()

    run()
    for path in (tmp_path / "cache").rglob("*"):
        path.chmod(0o555)
    return lambda: run(NUMBA_CPU_NAME="generic")


def test_only_the_first_child_compiles_and_none_leaves_a_folder_of_its_own(child, tmp_path):
    assert [child(), child()] == ["compiled", "loaded"]
    assert len(list((tmp_path / "tmp").iterdir())) == 1


def test_code_is_not_loaded_from_a_folder_that_others_can_write_to(child, tmp_path):
    child()
    [folder] = (tmp_path / "tmp").iterdir()
    folder.chmod(0o777)

    assert child() == "compiled"
